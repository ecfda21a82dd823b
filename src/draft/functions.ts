import type { Call } from '../assignment/assignment.js';
import { quoted } from '../assignment/text.js';
import type { Opened } from './open.js';
import { failureOf } from './solution/open.js';
import { linesOf, type Played } from './solution/solution.js';

const MOST_CALLS = 20;

/** Each function's calls: the teacher's own, or else those that the solution makes. The solution gives the results. */
export async function functionsOf(
  { file, inputs }: Opened,
  runs: readonly Played[],
): Promise<Record<string, Call[]>> {
  const { solution, samples } = inputs;
  const functions: Record<string, Call[]> = {};
  for (const [name, given] of Object.entries(file.functions)) {
    const fault = (cause: string): Error => file.fault(['functions', name], cause);
    if (!solution.call) throw fault('functions can be called only in a Python solution');
    if (!Object.hasOwn(solution.facts.functions, name))
      throw fault(`the solution has no function ${quoted(name)}`);
    const own = given.calls?.map((call): Call => ({ call }));
    const seen = new Map(
      runs
        .flatMap(({ calls }) => calls.filter(([call]) => call.startsWith(`${name}(`)))
        .map((each) => [`${each}`, each]),
    );
    const calls =
      own ?? [...seen.values()].slice(0, MOST_CALLS).map(([call, answers]) => ({ call, answers }));
    if (!calls.length) throw fault(`the solution never calls ${name}: list some calls`);
    const results = await solution.call(name, calls, linesOf(samples[0] as Played));
    functions[name] = calls.map((call, i) => {
      const result = results[i];
      if (result?.made && !result.end) return { ...call, returns: result.value, shown: result.shown };
      throw fault(
        `on ${call.call}, the solution ${result ? failureOf({ ...(samples[0] as Played), ...result }) : 'does not end'}`,
      );
    });
  }
  return functions;
}
