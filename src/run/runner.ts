import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { harness, type Send } from '../check/execute/harness.js';
import type { Run, Runner } from '../check/execute/runner.js';
import type { Ability } from '../languages/language.js';
import { runOrdinary } from './ordinary.js';
import type { Launch } from './process.js';
import type { Located } from './program.js';
import { Scratch } from './scratch.js';
import { startWorkers } from './workers.js';

/** In milliseconds. A program that is known to hang gets a multiple of the longest run that did end. */
const LIMITS = { work: 3000, idle: 10_000, leastHurried: 100, hurriedFactor: 3 };
/** More would cost more to start than they save. */
const MOST_WORKERS = 4;
/** The sandbox caps a file's size, so a loop that writes for ever meets that before its time is up. */
const FILE_CAPPED = /\[Errno 27\]|\bEFBIG\b|IOException: File too large|SIGXFSZ/;

export interface RunnerOptions {
  /** How many processes may run at once. */
  readonly width: number;
  /** Ends every process of this runner, and removes its files. */
  readonly signal: AbortSignal;
  /** Puts a process in the sandbox, which makes its own copy of the folder. */
  readonly confine?: (how: Launch) => Launch;
}

/** A stack trace may name a file that is not the learner's. */
function linesOf(folder: string, file: string): string[] | undefined {
  const path = join(folder, file);
  if (file.includes('..') || !lstatSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  return new TextDecoder().decode(readFileSync(path)).split(/\r\n?|\n/);
}

export function nodeRunner(located: Located, { width, signal, confine }: RunnerOptions): Runner {
  const { program, folder, file, env, built } = located;
  const { version, notes, notation, failure, startsSlowly } = program;
  const sources = new Map<string, string[] | undefined>();
  const source = (name: string): string[] | undefined =>
    sources.get(name) ?? sources.set(name, linesOf(folder, name)).get(name);
  if (failure) return { width, version, source, run: async () => ({ output: '', ...failure }) };

  const scratch = file && !confine ? new Scratch(folder, file) : undefined;
  const how = (command: readonly string[], cwd: string): Launch =>
    (confine ?? ((it) => it))({ command, cwd, env, built: built ? { folder: built } : undefined });

  const turn = pLimit(width);
  let longest = 0;
  const run: Runner['run'] = (trial, settings) =>
    turn(() => {
      const soon = Math.max(LIMITS.leastHurried, LIMITS.hurriedFactor * longest);
      const limits = settings.hurried
        ? {
            work: Math.min(soon, LIMITS.work),
            idle: Math.max(soon, 1200 * Number(settings.paced ?? typeof trial.answers === 'function')),
          }
        : LIMITS;
      const once = async (cwd: string): ReturnType<Runner['run']> => {
        const started = Date.now();
        const result = await runOrdinary(how(program.command, cwd), program, trial, settings, limits, signal);
        if (result.end !== 'time' && result.end !== 'output')
          longest = Math.max(longest, Date.now() - started);
        return result;
      };
      return scratch ? scratch.lend(once) : once(folder);
    });

  const can = (ability: Ability): true | undefined =>
    program.harness?.abilities.includes(ability) || undefined;
  const pool = (size: number, ready: number): Send =>
    startWorkers(
      () => how(program.harness?.command ?? [], scratch?.copy() ?? folder),
      size,
      program.harness ? ready : 0,
      signal,
    );
  const workers = Math.min(width, MOST_WORKERS);
  const fast = pool(workers, workers);
  // As a rule, a process that has run a batch is no longer fit for anything that must start afresh.
  const fresh = program.harness?.reusable ? fast : pool(width, 1);
  const abilities = harness((request, ask) => (request.do === 'batch' ? fast : fresh)(request, ask));
  signal.addEventListener('abort', () => scratch?.close());
  const understood = (run: Run): Run => {
    const { message, place } = run;
    if (FILE_CAPPED.test(message ?? '')) return { ...run, end: 'time', message: undefined };
    const lack = message && place && program.lacks?.(message, source(place.file)?.[place.line - 1] ?? '');
    return lack ? { ...run, end: 'lacking', message: lack } : run;
  };
  return {
    width,
    version,
    notes,
    notation,
    startsSlowly,
    run: (...args) => (can('run') ? abilities.run : run)(...args).then(understood),
    batch: can('batch') && (async (...args) => (await abilities.batch(...args)).map(understood)),
    call: can('call') && abilities.call,
    seeds: can('seed'),
    trace: can('trace') && abilities.trace,
    vary: can('vary') && abilities.vary,
    syntax: can('syntax') && abilities.syntax,
    source,
  };
}
