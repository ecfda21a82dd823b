import { CannotCheck, OurFailure } from '../assignment/model.js';
import { withLf } from '../check/execute/marks.js';
import type { Compiled, Workshop } from '../languages/language.js';
import { watchLimits } from './activity.js';
import { kill, type Launch, launch } from './process.js';
import { temporaryFolder } from './temporary.js';

const LIMITS = { work: 60_000, idle: 60_000 };
/** The first error is the one that matters. */
const MOST_SAID = 64 * 1024;

function compile(how: Launch, name: string, signal: AbortSignal): Promise<Compiled> {
  const child = launch(how, ['ignore', 'pipe', 'pipe']);
  const end = (): void => kill(child);
  signal.addEventListener('abort', end);
  const watch = watchLimits(child.pid, LIMITS, end);
  let said = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      if (said.length < MOST_SAID) said += text;
    });
  }
  return new Promise<Compiled>((resolve, reject) => {
    child.on('error', (error) => reject(new OurFailure(`${name} could not be started: ${error.message}`)));
    child.on('close', (status) =>
      status === null
        ? reject(new CannotCheck(`${name} did not finish compiling the program`))
        : resolve({ ok: status === 0, said: withLf(said) }),
    );
  }).finally(() => watch.stop());
}

/** `built` is unset until a language has asked for a place to build in. The signal removes that folder. */
export function openWorkshop(
  folder: string,
  env: Launch['env'],
  signal: AbortSignal,
  confine = (how: Launch): Launch => how,
): Workshop & { readonly built?: string } {
  let built: string | undefined;
  const products = (): string => {
    if (built) return built;
    const { path, close } = temporaryFolder();
    // After the processes that use it, which the same signal ends.
    signal.addEventListener('abort', () => queueMicrotask(close));
    built = path;
    return path;
  };
  return {
    folder,
    products,
    get built() {
      return built;
    },
    compile: async (command) =>
      compile(
        confine({ command, cwd: folder, env, built: { folder: products(), writable: true } }),
        command[0] as string,
        signal,
      ),
  };
}
