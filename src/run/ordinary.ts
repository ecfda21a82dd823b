import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CannotCheck, OurFailure } from '../assignment/model.js';
import { stdinOf } from '../check/execute/harness.js';
import { PAUSE, withLf } from '../check/execute/marks.js';
import { MOST_OUTPUT, type Run, type Settings, type Trial } from '../check/execute/runner.js';
import type { Program } from '../languages/language.js';
import { type Limits, watchLimits } from './activity.js';
import { Pacer } from './pacing.js';
import { kill, type Launch, launch } from './process.js';

const MOST_ERROR = 16 * 1024;
const MOST_PAUSES = 60;
const UNFLUSHED =
  'the program shows nothing until its input ends, so its questions cannot be answered: flush the output before each question (in C, fflush(stdout))';
/** What a shell, an interpreter or the sandbox says when the program was never started. */
const NOT_STARTED =
  /^(bwrap|prlimit|setpriv): .*|.*can't open file.*|.*Could not find or load main class.*|.*Unable to access jarfile.*|^npm (error|ERR!) .*|^Error: Cannot find module.*(?=[\s\S]*requireStack: \[\])/m;
/** Node's pipes are sockets, which cannot be opened again by name. */
const REOPENED = /(ENXIO|No such device or address).*\/dev\/std(in|out)/;

/** A file, not a pipe, so that a program may open `/dev/stdin`. It has no name once it is open. */
function inputFile(answers: readonly string[]): number {
  const path = join(tmpdir(), `tallgrass-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  fchmodSync(file, 0o644); // The sandbox may run as another user.
  writeSync(file, stdinOf(answers), 0);
  return file;
}

/** A shell and the sandbox pass a signal on as 128 more than its number, and C's `void main` may leave any status at all. */
function endingOf(
  status: number | null,
  killedBy: string | null,
  stderr: string,
): Pick<Run, 'end' | 'message'> {
  const signal =
    killedBy ??
    (['SIGSEGV', 'SIGABRT', 'SIGFPE', 'SIGBUS', 'SIGILL', 'SIGXFSZ'] as const).find(
      (name) => status === 128 + constants.signals[name],
    );
  return {
    end: 'status',
    message: signal
      ? `stopped by the signal ${signal}`
      : stderr.trim().split('\n').at(-1) || `exit status ${status}`,
  };
}

/** One process for one trial. */
export function runOrdinary(
  how: Launch,
  { readError }: Program,
  { answers }: Trial,
  { paced, pauses }: Settings,
  limits: Limits,
  signal: AbortSignal,
): Promise<Run> {
  signal.throwIfAborted();
  const file = paced || typeof answers === 'function' ? undefined : inputFile(answers);
  const child = launch(how, [file ?? 'pipe', 'pipe', 'pipe']);
  if (file !== undefined) closeSync(file);

  let [output, stderr] = ['', ''];
  let limit: 'time' | 'output' | undefined;
  const end = (reason?: typeof limit): void => {
    limit ??= reason;
    kill(child);
  };
  const abort = (): void => end();
  signal.addEventListener('abort', abort);
  const watch = watchLimits(child.pid, limits, () => end('time'));
  const markPause = (): void => {
    output += PAUSE;
  };
  const pacer = file === undefined ? new Pacer(child, answers, pauses ? markPause : undefined) : undefined;
  let prints = 0;
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    if (limit) return;
    output += text;
    if (output.length > MOST_OUTPUT) end('output');
    // A loop that prints and pauses for ever must come to an end too.
    if (++prints < MOST_PAUSES + (typeof answers === 'function' ? 0 : 3 * answers.length)) watch.heard();
    pacer?.hear(output);
  });
  let errorSize = 0;
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-MOST_ERROR);
    errorSize += text.length;
    if (errorSize > 8 * MOST_OUTPUT) end('output');
  });

  return new Promise<Run>((resolve, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'ENOENT' ? 'there is no such command' : error.message;
      reject(new OurFailure(`${how.command[0]} could not be started: ${cause}`));
    });
    child.on('close', (status, killedBy) => {
      const failed = status !== 0 && !limit;
      const ours = failed && ((output ? null : stderr.match(NOT_STARTED)) ?? stderr.match(REOPENED));
      if (ours || (failed && !output && status === 127)) {
        reject(new CannotCheck(`the program could not be run: ${ours ? ours[0] : stderr.trim()}`));
      } else if (pacer?.unheard && output && !limit) {
        reject(new CannotCheck(UNFLUSHED));
      }
      const ending = failed
        ? (readError(withLf(stderr)) ?? endingOf(status, killedBy, stderr))
        : { end: limit };
      resolve({
        output: withLf(limit ? output.slice(0, 32 * 1024) : output),
        chosen: pacer?.chosen,
        ...ending,
      });
    });
  }).finally(() => {
    watch.stop();
    pacer?.stop();
    signal.removeEventListener('abort', abort);
  });
}
