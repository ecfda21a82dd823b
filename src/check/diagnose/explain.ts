import { counted, quoted } from '../../assignment/text.js';
import { READ, type Transcript } from '../../assignment/transcript.js';
import type { Comparer } from '../compare/compare.js';
import type { Mismatch } from '../compare/mismatch.js';
import type { Comparison } from '../compare/reading.js';
import { metLimit, type Run } from '../execute/runner.js';
import type { Search } from '../execute/search.js';
import type { Finding } from '../finding.js';
import type { Plan } from '../inputs/plan.js';
import type { Cause, Failure } from './causes.js';
import { findingOf } from './findings.js';
import { locate } from './lines/locate.js';
import { differsInCase, isTelling, type Nearby, nearbyInputs } from './nearby.js';
import { shrink } from './shrink.js';

/** What shrinking one finding may cost, in runs on the fast path. An ordinary run, or a hang, costs as much as many. */
const EFFORT = { budget: 4000, slowRun: 25 };
/** How many other inputs that fail, and that pass, help to find the line. */
const WITNESSES = { failing: 6, passing: 16 };

/** A search that has run its inputs, and is ready to look into the causes that they showed. */
export interface Survey {
  readonly plan: Plan;
  readonly search: Search;
  readonly comparer: Comparer;
  /** The runs of the core, and every failure, the smallest first. */
  readonly compared: ReadonlyMap<Transcript, Comparison>;
  readonly failures: readonly Failure[];
  /** Whether each function passes its calls. */
  readonly passes: Readonly<Record<string, boolean>>;
}

const breaksRule = ({ kind }: Mismatch): boolean => kind !== 'wording' && kind !== 'spacing';

export function isWrong({ mismatches }: Comparison): boolean {
  return mismatches.some(breaksRule);
}

function shrunk({ plan, search, comparer }: Survey, cause: Cause): Promise<Failure> {
  let effort = 0;
  return shrink(plan, cause.failure, async (candidates) => {
    if (effort > EFFORT.budget) return 'stop';
    for (const [transcript, run] of await search.run(candidates, 1)) {
      effort += search.fast && !metLimit(run) ? 1 : EFFORT.slowRun;
      const mismatch = comparer.compare(transcript, run).mismatches.find(cause.shows);
      if (mismatch) return { transcript, run, mismatch };
    }
    return undefined;
  });
}

async function workingNearby(
  { plan, search, comparer }: Survey,
  { transcript, mismatch }: Failure,
): Promise<Nearby | undefined> {
  // A list may come out right by luck, as when other answers happen to be in order already.
  if ((mismatch.kind !== 'rule' && mismatch.kind !== 'crash') || typeof mismatch.value === 'object')
    return undefined;
  const candidates = (await nearbyInputs(plan, transcript, mismatch.asked)).slice(
    0,
    search.fast ? undefined : 4,
  );
  const runs = await search.run(
    candidates.map((each) => each.transcript),
    1,
  );
  return candidates[runs.findIndex(([other, run]) => !isWrong(comparer.compare(other, run)))];
}

/** What the place of a mismatch in its dialogue says about it. */
function timing({ plan, comparer }: Survey, { transcript, run, mismatch }: Failure): string[] {
  const { how, actual, at, line = 0, template } = mismatch;
  // Where there are no prompts, the comparison does not tell which side of a read a line is on.
  const asked = run.watched && actual ? run.output.slice(0, at).split(READ).length - 1 : mismatch.asked;
  if (how === 'loop' && !actual) {
    if (!asked) return ['It ends without asking anything.'];
    const isFirst =
      comparer.compare(transcript, run).mismatches.find(({ kind }) => kind === 'rule')?.how === how;
    return [
      `${isFirst && line ? 'It is right so far, but it' : 'It'} stops after ${asked} of the ${counted(transcript.answers.length, 'answer')}.`,
    ];
  }
  const due =
    how === 'extra' &&
    transcript.outline().lines.find((each, i) => i > line && plan.templates.of(each) === template);
  return due && due.asked > asked
    ? [
        `That line comes too early: it belongs after ${counted(due.asked, 'answer')}, and yours comes after ${asked}.`,
      ]
    : [];
}

/** How well a changed program does without a cause: 1 if nothing is wrong but other old faults, and less if it only gets further. */
function gainOf(cause: Cause, before: Comparison | undefined, { mismatches, reached }: Comparison): number {
  const old = before?.mismatches ?? [];
  const isOther = (each: Mismatch): boolean =>
    breaksRule(each) && ![each, ...(each.follows ?? [])].some(cause.shows);
  // A line that is now printed for the first time may have a slip of wording of its own.
  const isNew = (each: Mismatch): boolean =>
    breaksRule(each) || (['added', 'echo'].includes(each.how) && old.every(({ how }) => how !== each.how));
  const wrong = mismatches.find(
    (each) => isNew(each) && !old.some((was) => was.line === each.line && isOther(was)),
  );
  if (before && reached < before.reached) return 0;
  if (!wrong) return 1;
  const isLater = (wrong.line ?? 0) > (old.find(cause.shows)?.line ?? Infinity);
  return isLater && !cause.shows(wrong) && wrong.how !== 'loop' ? 0.75 : 0;
}

/** A few of the shorter inputs. Those that take different ways through the rules come first. */
function witnesses(inputs: readonly Transcript[], most: number): Transcript[] {
  const short = [...new Set(inputs)].filter(({ answers }) => answers.length < 50);
  const spread = (some: Transcript[], room: number): Transcript[] =>
    some.filter((_, i) => i % Math.ceil(some.length / room) === 0);
  const sample = spread(short, 200);
  const ways = [...new Map(sample.map((each) => [`${[...new Set(each.outline().rules)]}`, each])).values()];
  return [...new Set([...spread(ways, most), ...spread(sample, most)])].slice(0, most);
}

/**
 * The finding for one cause: its shortest input, and the lines to look at. The more `effort`, the more is tried.
 * `calls` are those of the program's own functions that led up to it.
 */
export async function explain(
  survey: Survey,
  cause: Cause,
  effort: { shrink: boolean; vary: boolean },
): Promise<{ finding: Finding; calls: readonly string[] }> {
  const { plan, search, comparer, compared, failures } = survey;
  const { assignment } = plan;
  const unreadable = cause.failure.run.end === 'unreadable';
  const failure =
    effort.shrink && !unreadable && cause.failure.mismatch.kind !== 'spacing'
      ? await shrunk(survey, cause)
      : cause.failure;
  const { transcript, run, mismatch } = failure;
  await search.confirm(transcript, run);
  if (unreadable) return { finding: findingOf(assignment, search.runner, failure, []), calls: [] };

  const nearby = effort.shrink ? await workingNearby(survey, failure) : undefined;
  const own = comparer.compare(transcript, run);
  const failing = failures.flatMap((each) => (cause.shows(each.mismatch) ? each.transcript : []));
  // A run that another fault cuts short is still a witness to the lines that it ran before that.
  const isClear = (each: Mismatch): boolean =>
    !breaksRule(each) || (!cause.shows(each) && (each.how === 'loop' || each.how === 'crash'));
  const passing = [...compared].flatMap(([other, { mismatches }]) =>
    mismatches.every(isClear) ? other : [],
  );
  const inquiry = {
    trial: transcript,
    mismatch,
    place: run.place,
    passes: survey.passes,
    recased: nearby && differsInCase(nearby) ? nearby.works : undefined,
    failing: witnesses(failing, WITNESSES.failing),
    passing: [...(nearby ? [nearby.transcript] : []), ...witnesses(passing, WITNESSES.passing)],
    gain: (other: Transcript, its: Run) =>
      gainOf(cause, other === transcript ? own : compared.get(other), comparer.compare(other, its)),
  };
  const { calls, facts, ...located } = await locate(assignment, search, inquiry, effort.vary);
  const isCase = cause.rule && inquiry.recased && 'letter-case' in assignment.rules;
  const finding = {
    ...findingOf(assignment, search.runner, failure, transcript.answers, isCase ? 'letter-case' : cause.rule),
    questions: transcript.questions,
    ...located,
    facts: [
      ...timing(survey, failure),
      ...facts,
      ...(nearby && isTelling(nearby)
        ? [`The answer ${quoted(nearby.works)} works here; ${quoted(nearby.fails)} does not.`]
        : []),
    ],
  };
  return { finding, calls };
}
