import { groupBy } from '../../assignment/group.js';
import type { Value } from '../../assignment/steps.js';
import type { ExpectedLine, Transcript } from '../../assignment/transcript.js';

const MOST_CHECKS = 8;

/** One use of a rule: it passes if the expected lines from `from` up to `to` are printed right. */
export interface Check {
  readonly transcript: Transcript;
  readonly from: number;
  readonly to: number;
  /** Whether it is the rule's first use in its input. */
  readonly first: boolean;
}

export interface RuleChecks {
  readonly checks: readonly Check[];
  /** How many inputs apply the rule, and the rules that come before it in every one. */
  readonly inputs: number;
  readonly needs: ReadonlySet<string>;
}

export type Checks = ReadonlyMap<string, RuleChecks>;

interface Use extends Check {
  readonly rule: string;
  /** The rules that must work for it to pass. */
  readonly needs: readonly string[];
  /** How many of those are not applied by every input. */
  readonly size: number;
  /** The last answer before it, unless every input applies the rule. */
  readonly answer?: string;
}

const isMessage = ({ kind, text }: ExpectedLine): boolean => kind === 'say' && text.trim() !== '';

/** A rule shows in the next messages after it. One that is followed by none shows in nothing more being printed. */
function usesIn(transcript: Transcript, everywhere: readonly string[]): Use[] {
  const { lines, rules } = transcript.outline();
  const distinct = [...new Set(rules)];
  const firstSteps = distinct.map((rule) => rules.indexOf(rule));
  let needs: readonly string[] = [];
  let [from, size] = [0, 0];
  return rules.map((rule, step) => {
    for (let line = lines[from]; line && !(line.applied > step && isMessage(line)); ) line = lines[++from];
    const { applied = rules.length, asked = transcript.answers.length } = lines[from] ?? {};
    let to = from;
    while (lines[to]?.kind === 'say' && lines[to]?.applied === applied) to += 1;
    while ((firstSteps[needs.length] ?? Infinity) < applied) {
      if (!everywhere.includes(distinct[needs.length] as string)) size += 1;
      needs = distinct.slice(0, needs.length + 1);
    }
    const answer = everywhere.includes(rule) ? undefined : transcript.answers[asked - 1];
    const first = firstSteps.includes(step);
    return { rule, transcript, from, to, first, needs, size, answer };
  });
}

/** The lines that show a use, without the answers that they repeat. */
function outcomeOf({ transcript, from, to }: Use): string {
  const isOwn = (value: Value): boolean => typeof value !== 'string' || !transcript.answers.includes(value);
  const lines = transcript.outline().lines.slice(from, to);
  return lines.map(({ parts, values }) => `${parts}${values.filter(isOwn)}`).join('\n');
}

/** For each rule, a few different uses that need as little else as possible, so that other faults hide few of them. */
export function checksOf(inputs: readonly Transcript[]): Checks {
  const applied = inputs.map((each) => each.outline().rules);
  const everywhere = [...new Set(applied[0])].filter((rule) => applied.every((each) => each.includes(rule)));
  const all = inputs.flatMap((each) => usesIn(each, everywhere));
  const chosen = (uses: Use[]): RuleChecks => {
    uses.sort((a, b) => a.size - b.size || a.from - b.from);
    const { needs, size } = uses[0] as Use;
    const checks = new Map<string, Check>();
    for (const use of uses) {
      if (checks.size === MOST_CHECKS || use.size > size + 1) break;
      const key = `${use.answer}\n${outcomeOf(use)}`;
      if (!checks.has(key)) checks.set(key, use);
    }
    return {
      checks: [...checks.values()],
      inputs: new Set(uses.map(({ transcript }) => transcript)).size,
      needs: new Set(needs.filter((other) => uses.every((use) => use.needs.includes(other)))),
    };
  };
  return new Map([...groupBy(all, ({ rule }) => rule)].map(([rule, uses]) => [rule, chosen(uses)]));
}
