// Installs what is missing and builds what is stale, so that plain `npm start` and `npm test` work in
// a fresh clone. It writes only to stderr and leaves stdin alone, because both may be a game's pipes.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function node(args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (Object.keys({ ...dependencies, ...devDependencies }).some((name) => !changedAt(`node_modules/${name}`))) {
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down to this install.
  const flags = ['--ignore-scripts', '--include=dev', '--no-global', '--no-dry-run', '--prefix=.'];
  node([process.env.npm_execpath, 'ci', ...flags]);
}

const sources = ['src', 'scripts', 'examples'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
const builtAt = changedAt('dist/tallgrass.cjs');
if (['package.json', ...sources].some((path) => changedAt(path) > builtAt)) node(['scripts/build.js']);
