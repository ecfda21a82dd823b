import type { Assignment } from '../../assignment/assignment.js';
import type { Transcript } from '../../assignment/transcript.js';
import { type Mismatch, sameError } from '../compare/mismatch.js';
import { ownerOf } from '../compare/templates.js';
import type { Run } from '../execute/runner.js';
import { explained, type Tally } from '../finding.js';
import type { Checks } from '../inputs/checks.js';
import type { Called } from './calls.js';

/** A mismatch, and the run that showed it. */
export interface Failure {
  readonly transcript: Transcript;
  readonly run: Run;
  readonly mismatch: Mismatch;
}

export interface Cause {
  /** The rule to blame, for a failure of that kind. */
  readonly rule?: string;
  readonly failure: Failure;
  /** Whether a mismatch on another input has this cause too. */
  shows(mismatch: Mismatch): boolean;
}

interface Seen {
  readonly assignment: Assignment;
  readonly checks: Checks;
  /** How many inputs the checks were taken from. */
  readonly inputs: number;
  readonly tallies: ReadonlyMap<string, Tally>;
  readonly called: readonly Called[];
}

/** Whether the functions behind a rule were all seen right, so that its fault cannot be shared through them. */
function isOwnFault({ called }: Seen, rule: string): boolean {
  const behind = called.filter(({ call }) => call.rules?.includes(rule));
  return behind.length > 0 && behind.every(({ passes }) => passes);
}

const isFirstHand = ({ follows }: Mismatch): boolean => !follows?.length;
const suspects = ({ mismatch }: Failure): readonly string[] => mismatch.suspects ?? [];

/** How many of the failures have no suspect in common with each other. */
function unrelated(failures: readonly Failure[]): number {
  const taken = new Set<string>();
  return failures.filter(
    (failure) =>
      suspects(failure).every((rule) => !taken.has(rule)) && suspects(failure).map((rule) => taken.add(rule)),
  ).length;
}

/** A line that goes wrong in one way after any rule is the fault of its printing, and of no rule. */
function printingFault(start: Failure, failures: readonly Failure[]): Cause | undefined {
  const { template, how } = start.mismatch;
  const shows = (other: Mismatch): boolean =>
    other.template === template &&
    other.how === how &&
    (how === 'missing' || sameError(start.mismatch, other));
  if (!template || how === 'other' || how === 'extra' || template.after.size < 2) return undefined;
  const enough =
    unrelated(failures.filter(({ mismatch }) => shows(mismatch))) >= Math.min(3, template.after.size);
  return enough ? { rule: 'output', failure: start, shows } : undefined;
}

/** A rule may print the right line and keep the wrong state. Then several rules seem broken, but only ever after it. */
function lingeringFault({ checks }: Seen, start: Failure, failures: readonly Failure[]): Cause | undefined {
  for (const rule of typeof start.mismatch.value === 'number'
    ? (start.mismatch.earlier?.toReversed() ?? [])
    : []) {
    const brokenWithout = new Set(
      failures.flatMap((each) => (each.mismatch.earlier?.includes(rule) ? [] : suspects(each))),
    );
    const shows = ({ earlier, suspects = [], value }: Mismatch): boolean =>
      typeof value === 'number' &&
      Boolean(earlier?.includes(rule)) &&
      suspects.some((each) => !brokenWithout.has(each) && !checks.get(each)?.needs.has(rule));
    const after = failures.filter(({ mismatch }) => shows(mismatch));
    if (after.includes(start) && unrelated(after) > 1) return { rule, failure: start, shows };
  }
  return undefined;
}

/** Of a failure's suspects: one that fails its own checks, is in many failures, and is in few other inputs. */
function likeliest(
  { assignment, checks, tallies }: Seen,
  start: Failure,
  failures: readonly Failure[],
): Cause {
  const order = Object.keys(assignment.rules);
  const ranked = suspects(start).map((rule) => {
    const { passed = 0, total = 1 } = tallies.get(rule) ?? {};
    const share = failures.filter((each) => suspects(each).includes(rule)).length / failures.length;
    // A rule with no step is named by the assignment from the look of a line, which may be chance: it must fit most failures.
    const inputs = checks.get(rule)?.inputs;
    return {
      rule,
      fails: passed < total,
      score: inputs ? share / Math.sqrt(inputs) : share > 0.5 ? share : 0,
    };
  });
  ranked.sort(
    (a, b) => +b.fails - +a.fails || b.score - a.score || order.indexOf(b.rule) - order.indexOf(a.rule),
  );
  const rule = ranked[0]?.rule as string;
  const { symptoms = [], how } = start.mismatch;
  // A line that is left out says nothing about the values in other lines.
  const shows = (other: Mismatch): boolean =>
    (how !== 'missing' || other.how !== 'value') &&
    Boolean(other.suspects?.includes(rule) || other.symptoms?.some((each) => symptoms.includes(each)));
  return { rule, failure: start, shows };
}

/** A rule that can be tried only after another has gone wrong is blamed if it adds an error of its own wherever it is first used. */
function hiddenFaults(seen: Seen, failures: readonly Failure[], blamed: readonly string[]): Cause[] {
  return [...seen.checks].flatMap(([rule, { checks }]) => {
    const isSound = (base: string): boolean =>
      blamed.includes(base) ? isOwnFault(seen, base) : seen.tallies.get(base)?.passed !== 0;
    const shows = (mismatch: Mismatch): boolean =>
      typeof mismatch.value === 'number' &&
      Boolean(
        mismatch.suspects?.includes(rule) && !mismatch.suspects.some((each) => blamed.includes(each)),
      ) &&
      Boolean(
        mismatch.follows?.length &&
          mismatch.follows.every(
            (before) =>
              before.how === 'value' && before.template !== mismatch.template && !sameError(before, mismatch),
          ),
      );
    if (blamed.includes(rule) || !(seen.assignment.buildsOn?.[rule] ?? []).every(isSound)) return [];
    const own = checks
      .filter(({ first }) => first)
      .map(({ transcript, from, to }) =>
        failures.find(
          (each) =>
            each.transcript === transcript &&
            shows(each.mismatch) &&
            (each.mismatch.line ?? -1) >= from &&
            (each.mismatch.line ?? -1) < to,
        ),
      );
    return own[0] && own.every(Boolean) ? { rule, failure: own[0], shows } : [];
  });
}

/** Sorts the failures, which come smallest first, into one cause each. */
export function causesOf(seen: Seen, failures: readonly Failure[]): Cause[] {
  const broken = failures.filter(({ mismatch }) => mismatch.kind === 'rule' && isFirstHand(mismatch));
  const causes: Cause[] = [];
  for (let left = broken.filter(({ mismatch }) => mismatch.how !== 'loop'); left[0]; ) {
    const [start] = left;
    const cause =
      printingFault(start, left) ?? lingeringFault(seen, start, left) ?? likeliest(seen, start, left);
    const before = [...causes];
    causes.push({
      ...cause,
      shows: (each) =>
        each.how !== 'loop' &&
        isFirstHand(each) &&
        cause.shows(each) &&
        !before.some(({ shows }) => shows(each)),
    });
    left = left.filter((each) => each !== start && !cause.shows(each.mismatch));
  }
  const named = causes.map(({ rule }) => rule as string);
  const own = causes.filter(
    ({ rule = '' }, i) =>
      named.indexOf(rule) === i &&
      !explained(
        seen.assignment,
        [rule],
        named.filter((other) => other !== rule),
      ),
  );

  // A wrong value may change which questions are asked. A line that is only left out does not.
  const miscounts = ({ mismatch }: Failure): boolean =>
    mismatch.how !== 'missing' ||
    failures.some((each) => each.mismatch.how === 'value' && each.mismatch.follows?.includes(mismatch));
  const miscounting = causes.flatMap(({ rule, failure }) => (miscounts(failure) ? rule : []));
  const loops = (each: Mismatch): boolean =>
    each.how === 'loop' &&
    isFirstHand(each) &&
    ![...(each.suspects ?? []), each.template && ownerOf(each.template)].some(
      (rule) => rule && miscounting.includes(rule),
    );
  const looping = broken.filter(({ mismatch }) => loops(mismatch));
  // Where an assignment has no rule for its questions, the one rule that sends them out of turn is the better name.
  const isAlone = (rule: string): boolean =>
    !('loop' in seen.assignment.rules) &&
    looping.every((each) => suspects(each).includes(rule)) &&
    (seen.checks.get(rule)?.inputs ?? Infinity) < seen.inputs;
  const loopRule = (looping[0] && suspects(looping[0]).findLast(isAlone)) ?? 'loop';
  const keyed = new Map(
    failures
      .toReversed()
      .flatMap((failure) => (failure.mismatch.key ? [[failure.mismatch.key, failure]] : [])),
  );
  return [
    ...own,
    ...hiddenFaults(
      seen,
      failures,
      own.map(({ rule }) => rule as string),
    ),
    ...looping.slice(0, 1).map((failure) => ({ rule: loopRule, failure, shows: loops })),
    ...[...keyed].map(([key, failure]) => ({ failure, shows: (each: Mismatch) => each.key === key })),
  ];
}
