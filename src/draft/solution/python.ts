import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { chunk } from 'es-toolkit';
import { CannotCheck } from '../../assignment/model.js';
import { harness, type Request } from '../../check/execute/harness.js';
import { locate } from '../../run/program.js';
import { Scratch } from '../../run/scratch.js';
import { startWorkers } from '../../run/workers.js';
import { type Bounds, type Facts, type Feed, lingering, type Played, type Solution } from './solution.js';

const BATCH = 250;

/** A solution in Python, which `languages/python/solution.py` watches from the inside. */
export async function pythonSolution(path: string): Promise<Solution> {
  const using = lingering(async (closed) => {
    const { program, folder, env, file = '' } = await locate(path, closed);
    const scratch = new Scratch(folder, file);
    const how = () => ({ command: program.harness?.command ?? [], cwd: scratch.copy(), env });
    const send = startWorkers(how, Math.min(availableParallelism(), 4), 1, closed);
    closed.addEventListener('abort', () => scratch.close());
    return send;
  });
  const ask = (request: object): Promise<unknown[]> =>
    using((send) => send({ do: 'solution', ...request } as unknown as Request));

  const [facts] = (await ask({})) as [Facts & { unreadable?: string }];
  if (facts.unreadable) throw new CannotCheck(`${basename(path)}, ${facts.unreadable}`);
  const runAll = async (items: readonly Feed[], bounds: Bounds): Promise<Played[]> => {
    const played = (await ask({ items, ...bounds })) as Played[];
    // The harness stops early only when a run is stuck where no probe counts, as in a huge power.
    if (played.length === items.length) return played;
    if (!played[0]?.taken) throw new CannotCheck(`${basename(path)} does not end`);
    const stuck = played.at(-1) as Played;
    return items.map((_, i) => played[i] ?? stuck);
  };
  return {
    facts,
    probed: true,
    run: async (feeds, bounds) =>
      (await Promise.all(chunk(feeds, BATCH).map((items) => runAll(items, bounds)))).flat(),
    call: (name, calls, opening) => using((send) => harness(send).call(name, calls, opening, {})),
  };
}
