import { Comparer } from './compare.js';
import type { Flaw } from './flaw.js';
import type { Plan } from './plan.js';
import type { Care, Run, Runner } from './runner.js';
import type { Script } from './script.js';
import { all, demandSame, fastWay, ordinaryWay, type Way } from './ways.js';

/** How one program is run on scripts: the way that suits it, and ordinary runs to hold that way to. */
export class Rig {
  private readonly ordinary = new Map<string, Promise<Run>>();
  private care: Care = {};

  constructor(
    private readonly plan: Plan,
    private readonly runner: Runner,
    private readonly fast: boolean,
  ) {}

  /** `retry` gives a time-out a second try, where that is not left to `confirm`. */
  way(retry: boolean): Way {
    return this.fast ? fastWay(this.runner) : ordinaryWay(this.runner, this.care, retry);
  }

  /** One run alone finds a program that always hangs, or that needs its answers one at a time. */
  async open(script: Script): Promise<Run> {
    const run = await this.runTwice(script);
    const reach = (each: Run): number => {
      const { flaws, held } = new Comparer(this.plan).compare(script, each);
      return held ? (flaws.at(-1) as Flaw).asked : Infinity;
    };
    if (this.runner.python || run.limit || reach(run) === Infinity) return run;
    // Node's readline, and a second Scanner in Java, lose the lines that arrive early.
    const paced = await this.runner.run(script, { paced: true, patient: true });
    if (reach(paced) <= reach(run)) return run;
    this.care = { paced: true };
    return paced;
  }

  /** Starts the ordinary runs of the sample. Gives a function that holds the fast runs to them. */
  control(): (sample: readonly Run[]) => Promise<void> {
    const controls = this.fast ? this.runSample() : Promise.resolve([]);
    controls.catch(() => {}); // It is awaited after the search, which may throw first.
    return async (sample) => {
      for (const [i, run] of (await controls).entries()) demandSame(sample[i] ?? run, run);
    };
  }

  /** The same run from an ordinary process, or `undefined` if it was only our haste that spoiled it. */
  async confirm(script: Script, run: Run): Promise<Run | undefined> {
    if (!this.fast && !run.limit && !this.care.paced) return run;
    const patient = run.limit === 'time' || this.care.paced;
    const again = await (patient ? this.runOnce(script, true) : this.runTwice(script));
    if (this.fast) demandSame(run, again);
    return (run.limit ? again.limit : again.output === run.output) ? again : undefined;
  }

  private async runSample(): Promise<Run[]> {
    const [first, ...rest] = this.plan.sample as [Script, ...Script[]];
    const series = await this.runner.series?.(rest.map(({ answers }) => answers));
    if (series) return [await this.runOnce(first), ...series];
    const runner = { ...this.runner, run: (script: Script) => this.runOnce(script) } as Runner;
    return (await all(ordinaryWay(runner, {}, false), this.plan.sample)).map(([, run]) => run);
  }

  private async runTwice(script: Script): Promise<Run> {
    const run = await this.runOnce(script);
    return run.limit === 'time' ? this.runOnce(script, true) : run;
  }

  private runOnce(script: Script, patient = false): Promise<Run> {
    const key = [patient, this.care.paced, ...script.answers].join('\n');
    if (!this.ordinary.has(key)) this.ordinary.set(key, this.runner.run(script, { ...this.care, patient }));
    return this.ordinary.get(key) as Promise<Run>;
  }
}
