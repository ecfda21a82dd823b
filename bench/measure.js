import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { saved } from './programs.js';

// These would slow the baselines, and flatter us.
const { NODE_EXTRA_CA_CERTS, PYTHONUNBUFFERED, ...env } = process.env;
export const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], {
  encoding: 'utf8',
});
export const NODE = process.execPath;
export const CLI = [NODE, resolve('dist/tallgrass.cjs')];
/** A new seed each time, so that nothing can be tuned to the inputs. */
const SEED = `${Date.now() % 1_000_000}`;
const sink = saved('output');

let paths = 0;
/** A path at which there is nothing yet. */
export const fresh = (name = 'out') => `${dirname(sink)}/${paths++}-${name}`;

/** The median milliseconds of a command that reads one file and writes another. A function gives each run its own command. */
export function time(command, { input = saved('empty'), runs = 5, status = 0 } = {}) {
  const times = Array.from({ length: runs }, () => {
    const [file, ...args] = typeof command === 'function' ? command() : command;
    const stdio = [openSync(input, 'r'), openSync(sink, 'w'), 'pipe'];
    const start = performance.now();
    const result = spawnSync(file, args, { stdio, env });
    const elapsed = performance.now() - start;
    for (const descriptor of stdio.slice(0, 2)) closeSync(descriptor);
    if (![status].flat().includes(result.status))
      throw new Error(`${args.join(' ')} ended with ${result.status}: ${result.stderr}`);
    return elapsed;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

export const check = (game, path, { seed = SEED, ...options } = {}) =>
  time([...CLI, 'check', game, path, '--seed', seed, '--json'], options);

/** Runs a command that takes `--out`, and gives what it wrote. */
export function made(...args) {
  const out = fresh();
  time([...CLI, ...args, '--out', out], { runs: 1 });
  return out;
}

/** Gives a way to time a serial shell loop over a game's exported cases, scaled to a count of inputs. */
export function shellLoop(command, game) {
  const folder = made('cases', game);
  const loop = 'folder=$1; shift; for input in "$folder"/*.in; do "$@" < "$input" || exit; done';
  const files = readdirSync(folder).filter((name) => name.endsWith('.in')).length;
  return (count, runs = 1) => (time(['sh', '-c', loop, 'sh', folder, ...command], { runs }) / files) * count;
}

/** Times a check and a plain loop over as many inputs by turns, as a machine's speed drifts. Gives the round with the median ratio. */
export function againstLoop(game, path, command, { rounds = 15, cases = game, ...options } = {}) {
  const loop = shellLoop(command, cases);
  const times = Array.from({ length: rounds }, () => {
    const ours = check(game, path, { ...options, runs: 1 });
    return [ours, loop(JSON.parse(readFileSync(sink, 'utf8')).inputsTried)];
  });
  return times.sort(([a, b], [c, d]) => b / a - d / c)[rounds >> 1];
}
