import type { Report, RuleResult } from '../check/report.js';

export interface Mark extends RuleResult {
  readonly worth: number;
  readonly earned: number;
}

/** The rules share what these leave. */
const SHARES: Readonly<Record<string, number>> = { wording: 0.1, functions: 0.1 };

/**
 * A rule that a fault elsewhere kept out of sight earns its points, so that one cause costs once,
 * unless the program does not play the game at all.
 */
export function marksOf({ rules, plays }: Report, points: number): Mark[] {
  const fixed = rules.flatMap(({ rule }) => SHARES[rule] ?? []);
  const each = (1 - fixed.reduce((sum, share) => sum + share, 0)) / (rules.length - fixed.length);
  let share = 0;
  return rules.map((result) => {
    // Rounding the running total keeps the parts adding up to the whole.
    const before = cents(share * points);
    share += SHARES[result.rule] ?? each;
    const worth = cents(cents(share * points) - before);
    const earns = result.status === 'held' || (result.status === 'unseen' && plays);
    return { ...result, worth, earned: earns ? worth : 0 };
  });
}

export function scoreOf(report: Report, points: number): number | undefined {
  if (report.verdict === 'unchecked') return undefined;
  return cents(marksOf(report, points).reduce((sum, { earned }) => sum + earned, 0));
}

function cents(number: number): number {
  return Math.round(number * 100) / 100;
}
