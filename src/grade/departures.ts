import { groupBy } from '../assignment/group.js';
import { NUMBER } from '../check/compare/values.js';
import type { Failure } from '../check/diagnose/causes.js';
import type { Plan } from '../check/inputs/plan.js';
import { type Example, exampleOf } from './example.js';
import { digestOf, samplesIn } from './identity.js';

/** Every program is given the inputs in one order, so the first of them are common ground. */
const MOST_INPUTS = 150;

/** Where a program first leaves the solution on one input. */
export interface Departure extends Example {
  /** The same for all programs that give this other answer on this input, whatever their prompts and wording. */
  readonly answer: string;
}

const isSlip = ({ mismatch }: Failure): boolean => mismatch.kind === 'wording';

function termsOf(text: string): string[] {
  return [
    ...(text.match(NUMBER) ?? []).map((number) => `${+number}`),
    ...(text.toLowerCase().match(/\p{L}+/gu) ?? []),
  ];
}

/** What a program did, less the words in which it did it. `own` are the program's own words. */
function gistOf({ run, mismatch }: Failure, own: ReadonlySet<string>): unknown {
  const { kind, how, template, symptoms, expected, actual } = mismatch;
  if (kind === 'crash' || kind === 'limit') return kind;
  if (how === 'loop' && (run.end === 'starved' || template?.asks)) return 'asks';
  const [ours, theirs] = [termsOf(expected), termsOf(actual).filter((term) => !own.has(term))];
  const fresh = theirs.filter((term) => !ours.includes(term));
  // A symptom names another line of the assignment, in whatever words it was printed.
  if (symptoms) return [symptoms[0], fresh.filter((term) => !Number.isNaN(+term))];
  return fresh.length ? fresh : theirs;
}

function departureOf(failure: Failure, own: ReadonlySet<string>): Departure {
  const { transcript, mismatch } = failure;
  const { answers, questions } = transcript;
  const { how, line = 0, asked, expected } = mismatch;
  const asks = how === 'loop' && transcript.outline().lines[line]?.kind === 'ask';
  const shown = asks ? `(asks for answer ${asked + 1}) ${expected.trim()}`.trim() : expected;
  return {
    ...exampleOf({ ...mismatch, expected: shown, input: answers, questions }),
    answer: digestOf([answers, asked, expected, gistOf(failure, own)]),
  };
}

/** Unset unless the program passes the samples: only then is it a witness to what the assignment asks. */
export function departuresOf(plan: Plan, found: readonly Failure[]): Departure[] | undefined {
  const samples = samplesIn(plan);
  const failures = found.filter(({ mismatch }) => mismatch.kind !== 'spacing');
  const slips = failures.filter(({ transcript }) => samples.includes(transcript));
  if (!slips.every(isSlip)) return undefined;
  const own = new Set(
    slips.flatMap(({ mismatch: { expected, actual } }) =>
      termsOf(actual).filter((term) => Number.isNaN(+term) && !termsOf(expected).includes(term)),
    ),
  );
  // Other words are another answer only in a program that keeps to the words of the samples.
  const telling = slips.length ? failures.filter((failure) => !isSlip(failure)) : failures;
  return [...groupBy(telling, ({ transcript }) => transcript).values()]
    .slice(0, MOST_INPUTS)
    .map((ofRun) => departureOf(ofRun.find((failure) => !isSlip(failure)) ?? (ofRun[0] as Failure), own));
}
