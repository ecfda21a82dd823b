import { once } from 'node:events';
import { chunk } from 'es-toolkit';
import { READ } from '../../assignment/transcript.js';
import { READ_ALL, unmarked } from '../../check/execute/marks.js';
import type { Run, Runner } from '../../check/execute/runner.js';
import { searching } from '../../check/execute/search.js';
import { withRunner } from '../../run/check.js';
import { Phrases } from '../phrases.js';
import {
  type Bounds,
  type Feed,
  linesOf,
  lingering,
  type Played,
  type Solution,
  type Taken,
  UNANSWERED,
} from './solution.js';
import { factsIn } from './text.js';

/** The one question of a solution that does not prompt for each line. Its answer is the whole input. */
const WHOLE_INPUT = 'input';
const MOST_TRIES = 4;
const UNSEEN = { branches: [], lines: [], idle: [], outcomes: [], edges: [], ties: [], calls: [], work: 0 };

async function runAll(runner: Runner, inputs: readonly (readonly string[])[]): Promise<Run[]> {
  const shares = chunk(inputs, Math.ceil(inputs.length / runner.width) || 1);
  const runShare = async (share: typeof inputs): Promise<Run[]> => {
    const runs = await searching(runner, {}, (search) => search.run(share.map((answers) => ({ answers }))));
    // The search gives up on a solution that hangs again and again.
    return share.map((_, i) => runs[i]?.[1] ?? { output: '', end: 'time' });
  };
  return (await Promise.all(shares.map(runShare))).flat();
}

function playedOf(run: Run, taken: readonly Taken[]): Played {
  // A `main` that returns nothing leaves any status.
  const end = run.end === 'status' && /^exit status/.test(run.message ?? '') ? undefined : run.end;
  const at = Math.max(run.output.indexOf(READ_ALL), 0);
  const output = run.watched
    ? run.output
    : unmarked(run.output.slice(0, at)) + READ + unmarked(run.output.slice(at));
  return { ...run, ...UNSEEN, end, output, taken };
}

/** Gives each question its own answers, though a program must have all its input at the start: it guesses their order, and checks. */
class Questioner {
  private readonly following = new Map<string, string>();

  constructor(private readonly phrases: Phrases) {}

  /** The question at each read: the fixed words of the last line before it. */
  askedIn({ output }: Run): string[] {
    const turns = output.split(READ).slice(0, -1);
    return turns.map((turn) => this.phrases.longestIn(turn.trimEnd().replace(/^.*\n/s, '')) ?? '');
  }

  /** The answers to the questions that are `known` to come first, and to those that are likely to follow. */
  private guess({ opening = [], queues }: Feed, { fill, reads }: Bounds, known: readonly string[]): Taken[] {
    const taken: Taken[] = [];
    for (let i = 0; i < reads && taken.at(-1)?.[1] !== null; i++) {
      const [last = '', answer] = taken.at(-1) ?? [];
      const question = known[i] ?? this.following.get(`${last}\n${answer}`) ?? this.following.get(last);
      if (question === undefined && i >= opening.length) break;
      const queue = queues?.[question ?? ''] ?? [];
      const at = taken.slice(opening.length).filter(([each]) => each === question).length;
      const queued = at < queue.length ? queue[at] : fill[question ?? ''];
      taken.push([question ?? '', opening[i] ?? (queues && queued) ?? null, false]);
    }
    return taken;
  }

  async run(runner: Runner, feeds: readonly Feed[], bounds: Bounds): Promise<Played[]> {
    const played: Played[] = feeds.map(() => playedOf({ output: '', end: 'time' }, []));
    let left = feeds.map((feed, i) => ({ feed, i, known: [] as string[] }));
    for (let tries = 0; tries < MOST_TRIES && left.length; tries++) {
      const guesses = left.map(({ feed, known }) => this.guess(feed, bounds, known));
      const runs = await runAll(
        runner,
        guesses.map((taken) => linesOf({ taken })),
      );
      left = left.flatMap(({ feed, i }, j) => {
        const [run, guess] = [runs[j] as Run, guesses[j] as Taken[]];
        const asked = this.askedIn(run);
        const taken = this.guess(feed, bounds, asked).slice(0, asked.length);
        const wrong = taken.findIndex(([, answer], k) => answer !== (guess[k]?.[1] ?? null));
        const sure = wrong < 0 ? taken : taken.slice(0, wrong + 1);
        for (const [k, [question]] of sure.entries()) {
          const [last = '', answer] = sure[k - 1] ?? [];
          this.following.set(last, question).set(`${last}\n${answer}`, question);
        }
        const [question = '', answer] = sure.at(-1) ?? [];
        const isStray =
          feed.queues && answer === null && !(question in bounds.fill) && !feed.queues[question];
        if (isStray) played[i] = playedOf({ ...run, end: 'time', message: UNANSWERED }, sure);
        else if (wrong >= 0) return { feed, i, known: asked.slice(0, wrong + 1) };
        else if (taken.length < bounds.reads) played[i] = playedOf(run, taken);
        return [];
      });
    }
    return played;
  }
}

async function runWhole(runner: Runner, feeds: readonly Feed[], { fill }: Bounds): Promise<Played[]> {
  const inputs = feeds.map(({ opening = [], queues }) =>
    opening.length || !queues
      ? opening
      : ((queues[WHOLE_INPUT]?.[0] ?? fill[WHOLE_INPUT])?.split('\n') ?? []),
  );
  return (await runAll(runner, inputs)).map((run, i) => {
    // What comes after an ending word is never read.
    const lines = inputs[i]?.slice(0, run.watched ? run.output.split(READ).length - 1 : undefined) ?? [];
    return playedOf(run, [[WHOLE_INPUT, lines.length ? lines.join('\n') : null, true]]);
  });
}

/** A solution in any other language that we run. Only its output and its reads are seen. */
export function opaqueSolution(path: string, source: string): Solution {
  const facts = factsIn(source);
  const questioner = new Questioner(new Phrases(facts.strings));
  const using = lingering(
    (closed) =>
      new Promise<Runner>((resolve, reject) => {
        const lend = (runner: Runner): Promise<unknown> => {
          resolve(runner);
          return once(closed, 'abort');
        };
        withRunner(path, {}, lend).catch(reject);
      }),
  );
  let prompts: boolean | undefined;
  return {
    facts,
    run: (feeds, bounds) =>
      using(async (runner) => {
        // The samples are run first.
        prompts ??= (
          await runAll(
            runner,
            feeds.map(({ opening = [] }) => opening),
          )
        ).every((run) => run.watched && questioner.askedIn(run).every(Boolean));
        return prompts ? questioner.run(runner, feeds, bounds) : runWhole(runner, feeds, bounds);
      }),
  };
}
