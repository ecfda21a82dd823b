import { chunk } from 'es-toolkit';
import type { Assignment } from '../../assignment/assignment.js';
import { dialogueModel } from '../../assignment/dialogue-model.js';
import type { Model } from '../../assignment/model.js';
import { seeded } from '../../assignment/random.js';
import type { Random } from '../../assignment/steps.js';
import type { Transcript } from '../../assignment/transcript.js';
import { Templates } from '../compare/templates.js';
import { type Batch, CONTROLS } from '../execute/search.js';
import { type Checks, checksOf } from './checks.js';

export const WIDE_INPUTS = 5000;
export const DEFAULT_SEED = 1;
const GENERATED_FOR_CORE = 60;
const BATCH = { core: 24, wide: 250 };

/** The inputs to try. One plan serves any number of programs. */
export class Plan {
  /** The inputs that the marks rest on. They are the same for every seed, and the most varied come first. */
  readonly core: readonly Transcript[];
  private readonly seen = new Set<string>();
  private readonly wide: Promise<Transcript[]>[] = [];
  private readonly random: Random;
  private made: { templates?: Templates; rules?: ReadonlySet<string>; checks?: Checks } = {};

  constructor(
    readonly assignment: Assignment,
    readonly model: Model,
    fixed: readonly Transcript[],
    seed: number,
  ) {
    this.random = seeded(seed);
    const core = this.fresh(fixed);
    const features = (each: Transcript): string[] => {
      const { rules, lines } = each.outline();
      return rules.concat(lines.map(({ parts }) => parts.join()));
    };
    this.core = [
      ...new Set([...core.slice(0, 1), ...covering(core.slice(0, 3 * CONTROLS), features), ...core]),
    ];
  }

  get templates(): Templates {
    this.made.templates ??= new Templates(this.core);
    return this.made.templates;
  }

  /** The rules that the core applies. */
  get rules(): ReadonlySet<string> {
    this.made.rules ??= new Set(this.core.flatMap((each) => each.outline().rules));
    return this.made.rules;
  }

  get checks(): Checks {
    this.made.checks ??= checksOf(this.core);
    return this.made.checks;
  }

  /** The core, then the seed's own inputs, which are made while the program runs on the earlier ones. */
  async *batches(count: number): AsyncGenerator<Batch<Transcript>> {
    for (const trials of chunk(this.core, BATCH.core)) yield { trials, required: true };
    for (let i = 0, given = this.core.length; given < count; i++) {
      this.wide[i] ??= this.model.generate(BATCH.wide, this.random).then((made) => this.fresh(made));
      const trials = (await (this.wide[i] as Promise<Transcript[]>)).slice(0, count - given);
      // A batch of nothing but repeats means that the assignment has few other inputs.
      if (!trials.length) return;
      given += trials.length;
      yield { trials, required: false };
    }
  }

  async inputs(count: number): Promise<Transcript[]> {
    const inputs: Transcript[] = [];
    for await (const { trials } of this.batches(count)) inputs.push(...trials);
    return inputs;
  }

  private fresh(transcripts: readonly Transcript[]): Transcript[] {
    return transcripts.filter(({ answers }) => this.seen.size < this.seen.add(answers.join('\n')).size);
  }
}

async function newPlan(assignment: Assignment, seed: number): Promise<Plan> {
  const own = assignment.model?.(seed);
  if (own) return new Plan(assignment, own, await own.directed(), seed);
  const model = dialogueModel(assignment);
  // A game of chance has no inputs of its own: one game of the model shows what its text is like.
  const fixed = assignment.chance
    ? [await model.play([])]
    : [...(await model.directed()), ...(await model.generate(GENERATED_FOR_CORE, seeded(0)))];
  return new Plan(assignment, model, fixed, seed);
}

const plans = new WeakMap<Assignment, { seed: number; plan: Promise<Plan> }>();

/** The last plan is kept, so that a class, or a file being watched, pays for its inputs once. */
export function planFor(assignment: Assignment, seed = DEFAULT_SEED): Promise<Plan> {
  if (plans.get(assignment)?.seed !== seed) plans.set(assignment, { seed, plan: newPlan(assignment, seed) });
  return plans.get(assignment)?.plan as Promise<Plan>;
}

/** Few items that between them show every feature, chosen greedily. The earlier wins a tie. */
export function covering<T>(items: readonly T[], features: (item: T) => readonly string[]): T[] {
  const left = items.map((item) => ({ item, unshown: new Set(features(item)) }));
  const chosen: T[] = [];
  while (left.some(({ unshown }) => unshown.size)) {
    const best = left.reduce((a, b) => (b.unshown.size > a.unshown.size ? b : a));
    chosen.push(best.item);
    for (const feature of [...best.unshown]) for (const { unshown } of left) unshown.delete(feature);
  }
  return chosen;
}
