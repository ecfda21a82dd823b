import { spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { inject } from 'vitest';

export const CLI = resolve('dist/tallgrass.cjs');
export const PYTHON = process.platform === 'win32' ? 'py' : 'python3';

export const example = (name) => readFileSync(`test/examples/${name}`, 'utf8');
export const lines = (text) => text.replace(/\n$/, '').split('\n');

/** Extra certificates can take Node longer to load than a command takes to run, and only npm needs them. */
const offline = () => ({ ...process.env, NODE_EXTRA_CA_CERTS: undefined });

export function run(command, args, { input = '', env = offline(), ...options } = {}) {
  const result = spawnSync(command, args, { input, env, encoding: 'utf8', maxBuffer: 2 ** 30, ...options });
  return { status: result.status, stdout: result.stdout, stderr: result.stderr };
}

export const tallgrass = (args, options = {}) => run(process.execPath, [CLI, ...args], options);

/** Starts the command with its stdin left open. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: offline(), ...options });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (seen[name] += chunk));
  const ended = new Promise((done) =>
    child.on('close', (status, signal) => done({ status, signal, ...seen })),
  );
  return { child, seen, ended };
}

/** A new folder that holds `files`, by their relative paths. */
export function folder(files = {}) {
  const path = mkdtempSync(join(inject('root'), 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** The example of a teacher's folder, where a check may leave its cache. */
export function copyOfTicket() {
  const path = folder();
  cpSync('examples/ticket', path, { recursive: true });
  return path;
}
