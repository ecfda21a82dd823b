import { minBy } from 'es-toolkit';
import type { Assignment } from '../../assignment/assignment.js';
import type { Answer, Model } from '../../assignment/model.js';
import { askedOnce, type Transcript } from '../../assignment/transcript.js';

/** Whether an answer is a whole number that is asked for once, such as the turns or an income. */
function isCount(transcript: Transcript, i: number): boolean {
  return /^-?\d+$/.test(transcript.answers[i] as string) && askedOnce(transcript, i);
}

function rank({ answers }: Assignment, transcript: Transcript, i: number): number {
  const answer = transcript.answers[i] as string;
  if (isCount(transcript, i)) return Math.abs(Number(answer));
  const listed = answers[transcript.questions[i] as string] ?? [];
  return listed.includes(answer) ? listed.indexOf(answer) : listed.length + answer.length;
}

/** Shorter first, then simpler, judged from the end so that what matters moves to the front. */
export function bySize(assignment: Assignment, a: Transcript, b: Transcript): number {
  if (a.answers.length !== b.answers.length) return a.answers.length - b.answers.length;
  for (let i = a.answers.length - 1; i >= 0; i--) {
    const difference = a.answers[i] === b.answers[i] ? 0 : rank(assignment, a, i) - rank(assignment, b, i);
    if (difference) return difference;
  }
  return 0;
}

/** Ways to make an input smaller, the boldest first. */
function* edits(assignment: Assignment, transcript: Transcript): Generator<readonly Answer[]> {
  const { questions } = transcript;
  const input = transcript.answers.map((answer, i): Answer => [questions[i] as string, answer]);
  const listed = (question: string): readonly string[] => assignment.answers[question] ?? [];
  const numbers = input.filter((_, i) => isCount(transcript, i));
  // A number nearer to zero than all that the assignment lists may be outside its rules.
  const floorOf = ([question, answer]: Answer): number => {
    const alike = listed(question)
      .map(Number)
      .filter((each) => Number.isInteger(each) && each < 0 === +answer < 0);
    return minBy([+answer, ...alike], Math.abs);
  };
  const lowered = (count: Answer, by: number): Answer => [
    count[0],
    `${Math.max(+count[1] - by, Math.min(floorOf(count), +count[1]))}`,
  ];

  // Taking turns out must also lower the numbers that count them. Every set of those is tried, so they must be few.
  const counts = numbers.slice(0, 3);
  const countSets = counts.reduce<Answer[][]>(
    (sets, count) => sets.flatMap((set) => [[...set, count], set]),
    [[]],
  );
  for (let length = input.length; length >= 1; length = length > 3 ? Math.ceil(length / 2) : length - 1) {
    for (let from = 0; from < input.length; from += length > 3 ? Math.ceil(length / 2) : 1) {
      const cut = new Set(input.slice(from, from + length).filter((answer) => !counts.includes(answer)));
      const turns = [...cut].filter(([question], _, [first]) => question === first?.[0]).length;
      const kept = input.filter((answer) => !cut.has(answer));
      for (const set of countSets)
        yield kept.map((answer) => (set.includes(answer) ? lowered(answer, turns) : answer));
    }
  }
  for (const number of numbers) {
    const halvings: number[] = [];
    for (let gap = +number[1] - floorOf(number); gap; gap = Math.trunc(gap / 2))
      halvings.push(+number[1] - gap);
    // A count may matter only for how it compares with another.
    const others = counts.flatMap((count) => (count === number ? [] : [+count[1], +count[1] + 1]));
    for (const value of [...halvings, ...others.filter((each) => each >= floorOf(number))]) {
      const changed = input.with(input.indexOf(number), [number[0], `${value}`]);
      yield changed;
      // A question that is now asked less often may need its last answer, not its first.
      for (const question of new Set(questions)) {
        yield changed.filter((answer, i) => answer[0] !== question || i === questions.lastIndexOf(question));
      }
    }
  }
  for (const [question, text] of new Map(input.map((answer) => [`${answer}`, answer])).values()) {
    for (const simpler of listed(question)) {
      yield input.map((answer) =>
        answer[0] === question && answer[1] === text ? [question, simpler] : answer,
      );
    }
  }
  for (const [i, [question, text]] of input.entries()) {
    for (const simpler of listed(question)) {
      if (simpler === text) break;
      yield input.with(i, [question, simpler]);
    }
  }
}

/** The items in lists of at most `size`, made only as they are wanted. */
function* inBatches<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length) yield batch;
}

/** How many answers may be played in all while one input is shrunk. */
const BUDGET = 300_000;
const CANDIDATES_AT_ONCE = 12;

/** The smallest input found that still fails. `firstFailing` runs candidates, and gives `stop` once that has cost too much. */
export async function shrink<Found extends { readonly transcript: Transcript }>(
  { assignment, model }: { assignment: Assignment; model: Model },
  start: Found,
  firstFailing: (candidates: Transcript[]) => Promise<Found | 'stop' | undefined>,
): Promise<Found> {
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  let best = start;
  let spent = 0;
  for (let improved = true; improved; ) {
    improved = false;
    const { transcript } = best;
    for (const inputs of inBatches(edits(assignment, transcript), CANDIDATES_AT_ONCE)) {
      spent += inputs.length * transcript.answers.length;
      if (spent > BUDGET) return best;
      const played = await model.replay(
        inputs.filter((input) => isNew(input.join('\0'))),
        transcript.answers.length,
      );
      const candidates = played.filter(
        (each) => bySize(assignment, each, transcript) < 0 && isNew(each.answers.join('\n')),
      );
      const found = await firstFailing(candidates.sort((a, b) => bySize(assignment, a, b)));
      if (found === 'stop') return best;
      if (!found) continue;
      [best, improved] = [found, true];
      break;
    }
  }
  return best;
}
