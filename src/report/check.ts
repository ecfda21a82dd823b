import { sumBy } from 'es-toolkit';
import type { Assignment } from '../assignment/assignment.js';
import { CannotCheck } from '../assignment/model.js';
import { messageOf } from '../assignment/text.js';
import { type CheckOptions, examine } from '../check/check.js';
import { Lacking, type Runner } from '../check/execute/runner.js';
import type { Evidence, Finding, Kind } from '../check/finding.js';
import { checklistOf } from './progress.js';
import { counts, type Report, type Step, stoppedBy } from './report.js';
import { marksOf, rounded } from './score.js';
import { statusesOf } from './status.js';

const IMPORTANCE: readonly Kind[] = ['crash', 'limit', 'rule', 'function', 'structure', 'wording', 'spacing'];

/** The most important first. A function that is the next thing to write comes before the rules, which may need it. */
function ordered({ rules }: Assignment, findings: readonly Finding[], steps: readonly Step[]): Finding[] {
  const order = Object.keys(rules);
  const next = steps.find(({ status }) => status !== 'held')?.says ?? '';
  const rank = ({ kind, function: name }: Finding): number =>
    kind === 'function' && next.includes(`\`${name}\``)
      ? IMPORTANCE.indexOf('rule') - 0.5
      : IMPORTANCE.indexOf(kind);
  return findings.toSorted((a, b) => rank(a) - rank(b) || order.indexOf(a.rule) - order.indexOf(b.rule));
}

function reportOf(
  assignment: Assignment,
  evidence: Evidence,
  { exact = false, input }: CheckOptions,
): Report {
  const faults = evidence.findings.filter((finding) => counts(finding, exact));
  const rules = statusesOf(assignment, evidence, faults);
  const steps = input ? [] : checklistOf(assignment, evidence, rules);
  // One input is no ground for a score.
  const marks = input ? [] : marksOf(assignment, evidence, rules);
  const earned = sumBy(marks, (mark) => mark.earned);
  const { inputsTried = 0, notes = [], warnings = [], plays = false } = evidence;
  return {
    assignment: assignment.name,
    verdict: faults.length ? 'wrong' : 'right',
    score: input ? undefined : Math.min(rounded(earned, 2), faults.length ? 99.99 : 100),
    inputsTried,
    findings: ordered(assignment, evidence.findings, steps),
    notes,
    warnings,
    rules,
    marks,
    steps,
    plays: plays || !faults.length,
    exact,
  };
}

/** Never throws for a program: whatever goes wrong on our side makes the verdict `unchecked`. */
export async function checkWith(
  assignment: Assignment,
  runner: Runner,
  options: CheckOptions = {},
): Promise<Report> {
  const { version: language, notes = [] } = runner;
  try {
    const report = reportOf(assignment, await examine(assignment, runner, options), options);
    return { ...report, language, notes: [...notes, ...report.notes] };
  } catch (error) {
    const blame =
      error instanceof CannotCheck ? '' : `the checker or the definition of ${assignment.name} failed: `;
    const place = error instanceof Lacking ? error.place : undefined;
    return { ...stoppedBy(assignment.name, error), cause: blame + messageOf(error), language, place };
  }
}
