import { Comparer, type Comparison } from './compare.js';
import type { Flaw } from './flaw.js';
import { overlap } from './likeness.js';
import { FAST_INPUTS, type Plan } from './plan.js';
import { explained, type Finding, findingOf, type Search, sentence } from './report.js';
import { type Care, type Run, type Runner, Unfaithful } from './runner.js';
import { outlineOf, type Script } from './script.js';
import { bySize, smaller } from './shrink.js';
import { all, demandSame, fastWay, ordinaryWay, type Way } from './ways.js';

export interface SearchOptions {
  readonly fast: boolean;
  readonly progress?: (done: number, total: number) => void;
}

interface Failure {
  readonly script: Script;
  readonly flaw: Flaw;
}

/** A cause is shrunk at most so often, however many inputs show it. */
const MOST_SHRINKS = 30;

/** A line that goes missing whichever rule applied is no one rule's fault. */
function isGeneral({ symptom, suspects = [] }: Flaw, failures: readonly Failure[]): boolean {
  const alike = failures.filter(({ flaw }) => symptom && flaw.symptom === symptom);
  const without = alike.filter(({ flaw }) => !flaw.suspects?.some((rule) => suspects.includes(rule)));
  return new Set(without.map(({ flaw }) => flaw.rule)).size > 2;
}

/** Tries a program on a plan's inputs, or on `only`, and boils what fails down to one finding a cause. */
export class ScriptSearch {
  private readonly comparer: Comparer;
  private readonly ordinary = new Map<string, Promise<Run>>();
  private care: Care = {};
  private way: Way;

  constructor(
    private readonly plan: Plan,
    private readonly runner: Runner,
    private readonly options: SearchOptions,
    private readonly only?: Script,
  ) {
    this.comparer = new Comparer(plan);
    this.way = options.fast ? fastWay(runner) : ordinaryWay(runner, {}, true);
  }

  async run(): Promise<Search> {
    const { plan, only } = this;
    const { fast, progress } = this.options;
    const first = plan.sample[0] as Script;
    const opening = await this.open(first);
    const total = only ? plan.sample.length + 1 : fast ? FAST_INPUTS : plan.core.length;
    // The sample goes first even for one input, because it teaches the comparer the program's wording.
    const inputs = only ? [...plan.sample, only] : plan.inputs(total);
    const controls = fast && !opening.limit ? this.controls() : undefined;

    const failures: Failure[] = [];
    const seen: [Script, Comparison][] = [];
    const sample: [Script, Run][] = [];
    let tried = 0;
    for await (const [script, run] of opening.limit ? [[first, opening] as const] : this.way(inputs)) {
      const comparison = this.comparer.compare(script, run);
      if (!only || script === only || run.limit)
        for (const flaw of comparison.flaws) failures.push({ script, flaw });
      if (tried < plan.sample.length) sample.push([script, run]);
      if (tried < plan.core.length) seen.push([script, comparison]);
      tried += 1;
      progress?.(tried, total);
    }
    for (const [i, [, run]] of ((await controls) ?? []).entries()) demandSame(sample[i]?.[1] ?? run, run);

    const findings = await this.explain(failures, !only && !opening.limit);
    const responds = !failures.length || new Set(sample.map(([, run]) => run.output)).size > 1;
    const words = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
    const plays = responds && overlap(words(first.text), words(opening.output)) >= 0.5;
    return {
      inputsTried: only ? 1 : tried,
      findings,
      notes: [],
      held: new Set(responds ? this.held(seen) : []),
      plays,
    };
  }

  private held(seen: readonly [Script, Comparison][]): string[] {
    const { assignment } = this.plan;
    const every = [...Object.keys(assignment.rules), 'loop', 'crash', 'limit', 'wording'];
    if (seen.every(([, { held }]) => !held)) return every;
    // A rule with no step of its own, such as the loop, has held in any run that was right to its end.
    const stepless = every.filter((rule) => !this.plan.templates.applied.has(rule));
    return seen.flatMap(
      ([script, { held }]) => held ?? [...outlineOf(assignment, script).rules, ...stepless],
    );
  }

  /** One run alone finds a program that always hangs, or that needs its answers one at a time. */
  private async open(script: Script): Promise<Run> {
    let run = await this.runOnce(script);
    if (run.limit === 'time') run = await this.runOnce(script, true);
    const reach = (each: Run): number => {
      const last = new Comparer(this.plan).compare(script, each);
      return last.held ? (last.flaws.at(-1) as Flaw).asked : Infinity;
    };
    if (this.runner.python || run.limit || reach(run) === Infinity) return run;
    // Node's readline, and a second Scanner in Java, lose the lines that arrive early.
    const paced = await this.runner.run(script, { paced: true, patient: true });
    if (reach(paced) <= reach(run)) return run;
    this.care = { paced: true };
    this.way = ordinaryWay(this.runner, this.care, true);
    return paced;
  }

  private controls(): Promise<[Script, Run][]> {
    const runner = { ...this.runner, run: (script: Script) => this.runOnce(script) } as Runner;
    const controls = all(ordinaryWay(runner, {}, false), this.plan.sample);
    controls.catch(() => {}); // It is awaited after the search, which may throw first.
    return controls;
  }

  private runOnce(script: Script, patient = false): Promise<Run> {
    const key = [patient, ...script.answers].join('\n');
    if (!this.ordinary.has(key)) this.ordinary.set(key, this.runner.run(script, { ...this.care, patient }));
    return this.ordinary.get(key) as Promise<Run>;
  }

  /** General rules go first, so that a special case is blamed only where the general rule holds. */
  private async explain(failures: readonly Failure[], shrink: boolean): Promise<Finding[]> {
    const { assignment } = this.plan;
    const order = [...Object.keys(assignment.rules), 'loop'];
    const findings: Finding[] = [];
    const done = new Set<string>();
    const isNew = ({ key, rule, suspects, symptom = key }: Flaw): boolean =>
      !done.has(key) && !done.has(symptom) && !explained(assignment, suspects ?? [rule], findings);
    const before = (a: Failure, b: Failure): number =>
      order.indexOf(a.flaw.rule) - order.indexOf(b.flaw.rule) || bySize(assignment, a.script, b.script);

    let left = failures;
    for (let round = 0; left.length && round < MOST_SHRINKS; round++) {
      const start = left.reduce((a, b) => (before(b, a) < 0 ? b : a));
      const named = ({ kind, rule }: Flaw): boolean => kind === 'rule' && rule !== 'loop';
      // While shrinking, the suspects thin out, so a rule's name may change.
      const alike = (flaw: Flaw): boolean =>
        flaw.key === start.flaw.key || (named(flaw) && named(start.flaw) && isNew(flaw));
      const { script, flaw } = shrink ? await this.shrink(start, alike) : start;
      const finding = await this.confirm(script, flaw);
      if (finding)
        findings.push(
          isGeneral(flaw, failures)
            ? { ...finding, rule: 'output', says: sentence(assignment, 'output') }
            : finding,
        );
      done.add(flaw.key).add(flaw.symptom ?? flaw.key);
      left = left.filter(
        (failure) => isNew(failure.flaw) && (failure !== start || flaw.key !== start.flaw.key),
      );
    }
    return findings;
  }

  private async shrink(start: Failure, alike: (flaw: Flaw) => boolean): Promise<Failure> {
    const way =
      this.options.fast || start.flaw.kind !== 'limit'
        ? this.way
        : ordinaryWay(this.runner, this.care, false);
    const tried = new Set<string>();
    let best = start;
    for (let again = true, hangs = 0; again; ) {
      again = false;
      for await (const [script, run] of way(smaller(this.plan.assignment, best.script, tried))) {
        tried.add(script.answers.join('\n'));
        const flaw = this.comparer.compare(script, run).flaws.find(alike);
        if (flaw) best = { script, flaw };
        // A limit ends the way's runs, so the remaining candidates need another round.
        again = flaw !== undefined || (run.limit !== undefined && ++hangs < 3);
        if (flaw) break;
      }
    }
    return best;
  }

  /** Only what an ordinary run shows is reported. */
  private async confirm(script: Script, flaw: Flaw): Promise<Finding | undefined> {
    let run = await this.runOnce(script, flaw.kind === 'limit' || this.care.paced);
    if (run.limit === 'time') run = await this.runOnce(script, true);
    const seen = this.comparer.compare(script, run).flaws.find(({ key }) => key === flaw.key);
    if (!seen && this.options.fast) throw new Unfaithful();
    if (!seen && (this.care.paced || flaw.kind === 'limit')) return undefined;
    // A program that errs only now and then has still erred, in an ordinary run.
    const finding = findingOf(this.plan.assignment, seen ?? flaw, script.answers, seen ? run.output : '');
    return { ...finding, questions: script.questions };
  }
}
