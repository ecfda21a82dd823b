import { sum } from 'es-toolkit';
import type { Assignment } from '../assignment/assignment.js';
import type { Evidence, Tally } from '../check/finding.js';
import type { Mark, Report, RuleResult } from './report.js';
import { functionsTally } from './status.js';

/** Points out of 100, unless the assignment weighs them otherwise. The behaviour gets the rest. */
const SHARES = { wording: 8, functions: 8, structure: 3 };
/** Of the points for behaviour, these parts are for the program as a whole, and the rest for its rules. */
const WHOLE = { games: 0.24, flawless: 0.06 };

/**
 * Every share is a fixed number of points, earned in proportion to a fixed set of checks that were seen to pass.
 * So nothing unseen earns anything, and mending a fault cannot lower the score.
 */
export function marksOf(
  { weights = {} }: Assignment,
  evidence: Evidence,
  results: readonly RuleResult[],
): Mark[] {
  const mark = ({ rule, says, status }: RuleResult, worth: number, { passed, total }: Tally): Mark => {
    // A fault that only the wide search found fails one check, so that no broken rule has full marks.
    const share = (status === 'broken' && passed === total ? total - 1 : passed) / total;
    return { name: rule, says, worth, earned: worth * share };
  };

  const shared = new Map(
    Object.entries({
      wording: evidence.wording,
      functions: functionsTally(evidence),
      structure: evidence.structure,
    }),
  );
  const others = results.flatMap((result) => {
    const tally = shared.get(result.rule);
    return tally
      ? mark(result, weights[result.rule] ?? SHARES[result.rule as keyof typeof SHARES], tally)
      : [];
  });
  const behaviour = 100 - sum(others.map(({ worth }) => worth));

  const weightOf = ({ rule }: RuleResult): number =>
    Object.hasOwn(weights, rule) ? (weights[rule] as number) : 1;
  const weighed = results.filter((result) => evidence.rules?.has(result.rule) && weightOf(result) > 0);
  const forRules = weighed.length ? behaviour * (1 - WHOLE.games - WHOLE.flawless) : 0;
  const rules = weighed.map((result) =>
    mark(
      result,
      (forRules * weightOf(result)) / sum(weighed.map(weightOf)),
      evidence.rules?.get(result.rule) as Tally,
    ),
  );

  const { games = { passed: 0, total: 1 }, inputsTried } = evidence;
  const faulty = results.some(
    ({ rule, status }) => status === 'broken' && rule !== 'wording' && rule !== 'structure',
  );
  const flawless = behaviour * WHOLE.flawless;
  const forGames = behaviour - forRules - flawless;
  return [
    ...rules,
    {
      name: 'whole-runs',
      says: `Whole runs come out right: ${games.passed} of ${games.total} did.`,
      worth: forGames,
      earned: (forGames * games.passed) / games.total,
    },
    {
      name: 'no-fault',
      says: 'No input, however rare, shows wrong behaviour.',
      worth: flawless,
      earned: faulty || !inputsTried ? 0 : flawless,
    },
    ...others,
  ];
}

export function scoreOf({ score, verdict }: Report, points: number): number | undefined {
  if (score === undefined) return undefined;
  // Rounding must not give full marks to a wrong program.
  return Math.min(
    rounded((score * points) / 100, 2),
    verdict === 'right' ? points : rounded(points - 0.01, 2),
  );
}

/** The report with its score and marks out of `points`, for printing. */
export function inPoints(report: Report, points: number): Report & { points: number } {
  const scaled = (value: number): number => rounded((value * points) / 100, 4);
  const marks = report.marks.map((mark) => ({
    ...mark,
    worth: scaled(mark.worth),
    earned: scaled(mark.earned),
  }));
  return { ...report, score: scoreOf(report, points), points, marks };
}

export function rounded(number: number, digits: number): number {
  return Number(number.toFixed(digits));
}
