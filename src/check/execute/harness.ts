import { PRESS_ENTER, READ_ALL, withLf, withoutCodes } from './marks.js';
import type { CallResult, Run, Runner, Scope, Settings, Trace, Trial } from './runner.js';

/** What a harness is asked to do. It answers with a list, which has an entry for each trial or call that it made. */
export interface Request {
  readonly do: 'run' | 'batch' | 'call' | 'trace' | 'vary' | 'syntax';
  readonly [member: string]: unknown;
}

/** Sends one request to a harness. `ask` answers each run that waits for its input to be chosen. */
export type Send = (request: Request, ask?: (trial: number, output: string) => string) => Promise<unknown[]>;

export function stdinOf(answers: readonly string[]): string {
  return answers.length ? `${answers.join('\n')}\n` : '';
}

function settingsOf({ pauses, watch, hurried = false, timeouts = 1 }: Settings): object {
  return { pauses: pauses ? PRESS_ENTER.source : null, watch: watch ?? null, hurried, timeouts };
}

/** The abilities of a language's harness, over any way of reaching it: a process, or Pyodide. */
export function harness(send: Send): Required<Pick<Runner, Request['do']>> {
  const play = async (request: Request, trials: readonly Trial[], settings: Settings): Promise<unknown[]> => {
    const chosen: (readonly string[])[] = [];
    // A number in place of the input tells the harness to ask for it.
    const items = trials.map(({ answers, seed }, i) => [
      typeof answers === 'function' ? i : stdinOf(answers),
      seed,
    ]);
    const results = await send({ ...request, items, ...settingsOf(settings) }, (i, output) => {
      const { answers } = trials[i] as Trial;
      chosen[i] = (typeof answers === 'function' && answers(withLf(output))) || [];
      return stdinOf(chosen[i]);
    });
    for (const runs of request.do === 'vary' ? results : [results]) {
      for (const [i, run] of (runs as Run[]).entries()) {
        Object.assign(run, {
          output: withLf(run.output),
          chosen: chosen[i],
          watched: !run.output.includes(READ_ALL),
        });
      }
    }
    return results;
  };
  return {
    run: async (trial, settings) => (await play({ do: 'run' }, [trial], settings))[0] as Run,
    batch: (trials, settings) => play({ do: 'batch' }, trials, settings) as Promise<Run[]>,
    trace: (trials, settings, detailed) =>
      play({ do: 'trace', detailed }, trials, settings) as Promise<Trace[]>,
    vary: (edits, trials, settings) => play({ do: 'vary', edits }, trials, settings) as Promise<Run[][]>,
    syntax: () => send({ do: 'syntax' }) as Promise<Scope[]>,
    async call(name, calls, opening, settings, detailed = false) {
      const items = calls.map(({ call, or, answers = [] }) => [or ? [call, or] : [call], stdinOf(answers)]);
      const request = {
        do: 'call',
        name,
        detailed,
        items,
        opening: stdinOf(opening),
        ...settingsOf(settings),
      } as const;
      const results = (await send(request)) as CallResult[];
      return results.map((result) => ({ ...result, output: withoutCodes(result.output) }));
    },
  };
}
