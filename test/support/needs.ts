import { spawnSync } from 'node:child_process';
export const needs = (name, _package) => (spawnSync(name, ['--version']).error ? undefined : name);
