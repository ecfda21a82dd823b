import { Lacking, metLimit, type Run, type Runner, type Settings, type Trial, Unfaithful } from './runner.js';

/** How many of the first trials hold the fast path to ordinary runs. */
export const CONTROLS = 10;
const SLOW_CONTROLS = 4;
/** A batch that the marks do not rest on is given up after so many timeouts. */
const MOST_TIMEOUTS = 2;
/** Searching on past a hang is no longer cheap once less than this share of a batch gets tried. */
const LEAST_TRIED = 0.1;

export interface Batch<T> {
  readonly trials: readonly T[];
  /** Set if every trial must be run, however many of them hang. */
  readonly required: boolean;
}

/** For work that is awaited later, or never if something else fails first. */
function meanwhile<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => {});
  return work;
}

/** Gives the runs of the oldest batches until only `keep` are going. Returns whether to search on. */
async function* drained<Runs extends readonly unknown[]>(
  going: [size: number, runs: Promise<Runs>][],
  keep: number,
): AsyncGenerator<Runs, boolean> {
  for (const [size, pending] of going.splice(0, going.length - keep)) {
    const runs = await pending;
    yield runs;
    if (runs.length < LEAST_TRIED * size) return false;
  }
  return true;
}

/** Runs the trials that a judge gives it. All retrying, and all checking of the fast path, happens here. */
export class Search {
  private hangs = false;
  private retrying: Promise<unknown> = Promise.resolve();

  constructor(
    readonly runner: Runner,
    public settings: Settings,
    readonly fast: boolean,
  ) {}

  /** Gives each batch with its runs, in order, keeping every core busy meanwhile. */
  async *survey<T extends Trial>(
    batches: AsyncIterable<Batch<T>> | Iterable<Batch<T>>,
  ): AsyncGenerator<[T, Run][]> {
    const going: [size: number, runs: Promise<[T, Run][]>][] = [];
    let controls: Promise<unknown> | undefined;
    let faithful = true;
    try {
      for await (const { trials, required } of batches) {
        if (!faithful) break;
        const runs = meanwhile(this.run(trials, required ? Infinity : MOST_TIMEOUTS));
        if (!controls) {
          controls = runs.then(async (first) => {
            for (const [trial, run] of first.slice(0, this.runner.startsSlowly ? SLOW_CONTROLS : CONTROLS))
              await this.confirm(trial, run);
          });
          controls.catch(() => (faithful = false));
        }
        going.push([trials.length, runs]);
        if (!(yield* drained(going, 2 * this.runner.width - 1))) return;
      }
      yield* drained(going, 0);
    } finally {
      // A judge that has seen enough must not rest on runs that were never checked.
      await controls;
    }
  }

  /** Runs trials one after another. What they show may be reported only after `confirm`. */
  async run<T extends Trial>(trials: readonly T[], mostTimeouts = MOST_TIMEOUTS): Promise<[T, Run][]> {
    const done: [T, Run][] = [];
    for (let timeouts = 0; done.length < trials.length && timeouts < mostTimeouts; ) {
      const left = trials.slice(done.length);
      const allowed = this.hangs ? Math.min(mostTimeouts - timeouts, left.length) : 1;
      const settings = { ...this.settings, hurried: this.hangs, timeouts: allowed };
      const runs = await ((this.fast && this.runner.batch?.(left, settings)) ||
        Promise.all([this.runner.run(left[0] as T, settings)]));
      for (const [i, first] of runs.entries()) {
        const trial = left[i] as T;
        const run = metLimit(first) ? await this.retry(trial, first) : first;
        if (metLimit(first)) timeouts += 1;
        if (run.end === 'lacking') throw new Lacking(await this.confirm(trial, run));
        done.push([trial, run]);
      }
    }
    return done;
  }

  /** Throws unless an ordinary run does the same as this one did on the fast path, byte for byte. */
  async confirm(trial: Trial, run: Run): Promise<Run> {
    if (!this.fast || metLimit(run)) return run;
    const ordinary = await this.runner.run(trial, this.settings);
    if (ordinary.output !== run.output || ordinary.end !== run.end) throw new Unfaithful();
    return run;
  }

  /** The fast path allows little time, so a timeout counts only once an ordinary run has had one. */
  private retry(trial: Trial, run: Run): Promise<Run> {
    const retried = this.retrying.then(async () => {
      const again = this.fast && !this.hangs ? await this.runner.run(trial, this.settings) : run;
      this.hangs ||= metLimit(again);
      // The fast path's output ends sooner, and a flood's length tells nothing.
      return metLimit(again) ? { ...again, output: run.output } : again;
    });
    this.retrying = meanwhile(retried);
    return retried;
  }
}

/** Lends a judge a search on the fast path, and starts it again on ordinary runs if that path proves unfaithful. */
export async function searching<Result>(
  runner: Runner,
  settings: Settings,
  judge: (search: Search) => Promise<Result>,
): Promise<Result> {
  try {
    return await judge(new Search(runner, settings, runner.batch !== undefined));
  } catch (error) {
    if (!(error instanceof Unfaithful)) throw error;
    // A program that starts slowly then gets the smaller search of one that has no fast path at all.
    return judge(new Search(runner.startsSlowly ? { ...runner, batch: undefined } : runner, settings, false));
  }
}
