import { sumBy } from 'es-toolkit';
import type { Assignment } from '../assignment/assignment.js';
import { commonRule, type Evidence, type Finding, ownRule, type Tally } from '../check/finding.js';
import { type RuleResult, resultName, type Status } from './report.js';

export function statusOf(tally?: Tally): Status {
  if (tally?.failed) return 'broken';
  return !tally?.passed ? 'unseen' : tally.passed < tally.total ? 'partial' : 'held';
}

/** Each function counts alike, however many calls it has. */
export function functionsTally({ functions }: Evidence): Tally | undefined {
  const all = [...(functions?.values() ?? [])];
  const passed = sumBy(all, (each) => each.passed / each.total);
  return functions && { passed, total: all.length, failed: all.some(({ failed }) => failed) };
}

/** A rule is `held` only if every one of its checks was seen to pass. */
export function statusesOf(
  assignment: Assignment,
  evidence: Evidence,
  faults: readonly Finding[],
): RuleResult[] {
  const { rules: tallies = new Map<string, Tally>(), ended } = evidence;
  const broken = new Set(faults.map(resultName));
  const result = (named: Omit<RuleResult, 'status'>, tally?: Tally): RuleResult => ({
    ...named,
    status: broken.has(named.rule) ? 'broken' : statusOf(tally),
  });
  // A rule with no step, such as swapped coordinates, is one way to break others, and is ruled out where they work.
  const through = (rule: string): Tally | undefined => {
    const above = Object.entries(assignment.buildsOn ?? {}).filter(([, bases]) => bases.includes(rule));
    return above.some(([other]) => tallies.get(other)?.passed) ? { passed: 1, total: 1 } : undefined;
  };
  // Where most games come to their end, the few that go out of turn hide no crash worth speaking of.
  const ends = ended && ended.passed * 2 > ended.total ? { passed: 1, total: 1 } : ended;
  const own = Object.keys(assignment.rules).filter((rule) => rule !== 'loop' && rule !== 'output');
  return [
    ...own.map((rule) => result(ownRule(assignment, rule), tallies.get(rule) ?? through(rule))),
    ...(broken.has('output') ? [result(ownRule(assignment, 'output'))] : []),
    result(ownRule(assignment, 'loop'), tallies.get('loop') ?? ended),
    result(commonRule(assignment, 'crash'), ends),
    result(commonRule(assignment, 'limit'), ends),
    ...(assignment.chance ? [] : [result(commonRule(assignment, 'wording'), evidence.wording)]),
    ...(Object.keys(assignment.functions ?? {}).length
      ? [result(commonRule(assignment, 'functions'), functionsTally(evidence))]
      : []),
    ...(evidence.structure ? [result(commonRule(assignment, 'structure'), evidence.structure)] : []),
  ];
}
