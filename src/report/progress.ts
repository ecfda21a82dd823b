import type { Assignment } from '../assignment/assignment.js';
import { spelt } from '../assignment/notation.js';
import type { Evidence } from '../check/finding.js';
import type { Report, RuleResult, Status, Step } from './report.js';
import { statusOf } from './status.js';

/** The handout's steps, or else one for each function and rule, with how far the program has got in each. */
export function checklistOf(
  { handout, functions = {}, rules }: Assignment,
  evidence: Evidence,
  results: readonly RuleResult[],
): Step[] {
  const steps = handout?.steps ?? [
    ...Object.keys(functions).map((name) => ({ does: `write \`${name}\``, rules: [name] })),
    ...Object.keys(rules).flatMap((rule) =>
      evidence.rules?.has(rule) ? { does: rules[rule] as string, rules: [rule] } : [],
    ),
  ];
  const ofRule = (name: string): Status | [] => results.find(({ rule }) => rule === name)?.status ?? [];
  const own = steps.flatMap(({ does, rules: names }): Step | [] => {
    const isFunction = names.every((name) => Object.hasOwn(functions, name));
    if (isFunction && !evidence.functions) return [];
    const statuses = names.flatMap((name) =>
      isFunction ? statusOf(evidence.functions?.get(name)) : ofRule(name),
    );
    const status = statuses.includes('broken')
      ? 'broken'
      : new Set(statuses).size > 1
        ? 'partial'
        : statuses[0];
    const isBegun = status === 'broken' && names.some((name) => evidence.functions?.get(name)?.passed);
    const says = isFunction
      ? spelt(isBegun ? does.replace(/^write\b/, 'mend') : does, evidence.notation)
      : does;
    return status ? { says, status } : [];
  });
  const isLoopBroken = ofRule('loop') === 'broken' && steps.every((step) => !step.rules.includes('loop'));
  const last = {
    ...(isLoopBroken && { loop: 'ask just the questions that the handout asks' }),
    structure: 'write the code as the handout asks',
    wording: "match the handout's text exactly",
  };
  return [
    ...own,
    ...Object.entries(last).flatMap(([rule, says]) =>
      [ofRule(rule)].flat().map((status) => ({ says, status })),
    ),
  ];
}

/** The checklist, and the one thing to do next. */
export function progressOf({ steps, findings, verdict }: Report): { steps: readonly Step[]; next?: string } {
  if (verdict !== 'wrong' || !steps.length) return { steps };
  const [first] = findings;
  const line = first?.source?.match(/line \d+/)?.[0];
  if (first?.kind === 'crash') return { steps, next: `mend the error${line ? ` on ${line}` : ''}` };
  if (first?.kind === 'limit') return { steps, next: 'find the loop that never ends' };
  // Until the questions are all there, what is not reached is what is not written yet.
  const unwritten = findings.some(({ rule }) => rule === 'loop')
    ? steps.find(({ status }) => status === 'unseen' || status === 'broken')
    : undefined;
  const next =
    unwritten ??
    steps.find(({ status }) => status === 'broken') ??
    steps.find(({ status }) => status !== 'held');
  return { steps, next: next?.says };
}
