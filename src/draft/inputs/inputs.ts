import { sumBy } from 'es-toolkit';
import { seeded } from '../../assignment/random.js';
import { END } from '../../assignment/recorded-model.js';
import type { Random } from '../../assignment/steps.js';
import { unmarked } from '../../check/execute/marks.js';
import { type Bounds, type Feed, linesOf, type Played, type Solution } from '../solution/solution.js';
import { Drawer } from './draw.js';
import { matches } from './match.js';
import type { Pattern } from './pattern.js';

type Questions = ReadonlyMap<string, readonly Pattern[]>;

const LEAST = { reads: 30, work: 5000, repeats: 8, runs: 20 };
/** A solution that works hard gets fewer inputs. This many turns of loops and calls take about half a second. */
const WORK_AT_ONCE = 500_000;
const NEGATIVE = /(?<![\p{L}\d-])-\d/u;

const meanWorkOf = (runs: readonly Played[]): number => (1 + sumBy(runs, ({ work }) => work)) / runs.length;
const answersTo = ({ taken }: Played, question: string): (string | null)[] =>
  taken.flatMap(([each, answer]) => (each === question ? [answer] : []));

/** For each question that a sample asks again and again, the answer that ends that. */
export function endingsOf(samples: readonly Played[]): Map<string, string | null> {
  const repeated = samples.flatMap((sample) =>
    sample.taken.filter(([question]) => answersTo(sample, question).length > 1),
  );
  return new Map(repeated.map(([question, answer]) => [question, answer]));
}

/** Room for runs like these samples. The last answer that they gave to a question is the likeliest to end a loop. */
export function boundsFor(samples: readonly Played[]): Bounds {
  return {
    fill: Object.fromEntries(samples.flatMap(({ taken }) => taken)),
    reads: Math.max(LEAST.reads, ...samples.map(({ taken }) => 2 * taken.length)),
    work: Math.max(LEAST.work, ...samples.map(({ work }) => 3 * work)),
  };
}

/** The inputs that an assignment's patterns stand for. */
export class Inputs {
  readonly bounds: Bounds;
  /** How many answers to have ready for each question. */
  private readonly needed = new Map<string, number>();
  private meanWork: number;
  private readonly endings: ReadonlyMap<string, string | null>;
  private readonly sampled: ReadonlySet<string>;
  private readonly plainLines = new Set<number>();

  constructor(
    readonly solution: Solution,
    readonly questions: Questions,
    readonly samples: readonly Played[],
  ) {
    const drawer = new Drawer([], seeded(0));
    const usual = boundsFor(samples);
    const fill = [...questions].map(([question, patterns]) => {
      const answer = usual.fill[question];
      const fits = answer !== undefined && patterns.some((pattern) => matches(pattern, answer ?? END));
      const text = fits ? answer : drawer.text(patterns[0] as Pattern);
      return [question, text === END ? null : text];
    });
    this.bounds = { ...usual, fill: Object.fromEntries(fill) };
    this.meanWork = meanWorkOf(samples);
    this.endings = endingsOf(samples);
    this.sampled = new Set(samples.flatMap((sample) => this.oddities(sample)));
    this.learn(samples);
  }

  private learn(runs: readonly Played[]): void {
    for (const run of runs) {
      for (const question of this.questions.keys()) {
        const times = answersTo(run, question).length;
        const wanted = times > 1 ? Math.max(LEAST.repeats, this.samples.includes(run) ? times : 0) : 1;
        this.needed.set(question, Math.max(wanted, this.needed.get(question) ?? 1));
      }
      if (!this.isOdd(run)) for (const line of run.lines) this.plainLines.add(line);
    }
  }

  /** Signs of an input that the assignment may never have meant, though each of its answers is in range. */
  private oddities(run: Played): string[] {
    const output = unmarked(run.output);
    const endsAtOnce = [...this.endings].filter(
      ([question, ending]) =>
        answersTo(run, question).indexOf(ending) === 0 && answersTo(run, question).length === 1,
    );
    return [
      ...(NEGATIVE.test(output) && !NEGATIVE.test(linesOf(run).join(' ')) ? ['negative'] : []),
      ...(output.match(/\b(None|nan|NaN|inf|Infinity)\b|(?<=\d)(e[-+]|E-?)(?=\d)|-0\.0+\b/g) ?? []),
      ...run.idle.map((loop) => `idle ${loop}`),
      ...endsAtOnce.map(([question]) => `ends ${question}`),
    ];
  }

  private isOdd(run: Played): boolean {
    return this.oddities(run).some((oddity) => !this.sampled.has(oddity));
  }

  /** Whether a run can be held against a learner. An odd one counts if the solution has a branch just for its like. */
  accepts(run: Played): boolean {
    if (run.end || run.fragile) return false;
    return !this.isOdd(run) || run.lines.some((line) => !this.plainLines.has(line));
  }

  /** Whether the patterns could have made a run's input. */
  covers({ taken }: Played): boolean {
    const counts = new Map<string, number>();
    return taken.every(([question, answer]) =>
      this.questions.get(question)?.some((pattern) => matches(pattern, answer ?? END, counts)),
    );
  }

  private feed(drawer: Drawer): Feed {
    drawer.reset();
    const queues = [...this.questions].map(([question, patterns]) => [
      question,
      drawer
        .queue(patterns, this.needed.get(question) ?? 1)
        .map((answer) => (answer === END ? null : answer)),
    ]);
    return { queues: Object.fromEntries(queues) };
  }

  /** At most `count` random inputs, each different. */
  feeds(count: number, random: Random): Feed[] {
    const drawer = new Drawer(this.solution.facts.numbers, random);
    const feeds = Array.from({ length: count }, () => this.feed(drawer));
    return [...new Map(feeds.map((feed) => [JSON.stringify(feed), feed])).values()];
  }

  /** Runs the solution on random inputs. Only those that it `accepts` are fit for use. */
  async tryOut(count: number, random: Random, more: Partial<Bounds> = {}): Promise<Played[]> {
    const affordable = Math.max(LEAST.runs, Math.floor(WORK_AT_ONCE / this.meanWork));
    const runs = await this.solution.run(this.feeds(count, random).slice(0, affordable), {
      ...this.bounds,
      ...more,
    });
    this.meanWork = meanWorkOf(runs);
    this.learn(runs.filter(({ end }) => !end));
    return runs;
  }
}
