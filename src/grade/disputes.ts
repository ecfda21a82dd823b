// The class checks the teacher: programs that were written apart seldom go wrong in just the same way.
import { groupBy } from '../assignment/group.js';
import { type Example, shortestFirst } from './example.js';
import type { Grade } from './grades.js';

/** Of the submissions that pass the samples. */
const MANY = { share: 1 / 4, atLeast: 3 };
const MOST_OTHER_INPUTS = 3;

/** One input on which many submissions agree with each other against the solution. */
export interface Dispute {
  readonly example: Example;
  readonly grades: readonly Grade[];
  /** How many submissions pass the samples. */
  readonly among: number;
  /** The other inputs on which many of the same submissions agree. */
  readonly others: readonly Example[];
}

export const ADVICE: readonly string[] = [
  'Either the solution is wrong there, or the range of inputs goes beyond what the task asks.',
  'If so, mend the assignment and grade again. If not, this is the first thing to reteach.',
];

/** The largest first. A further one needs many submissions that are in none before it. */
export function disputesIn(grades: readonly Grade[]): Dispute[] {
  const witnesses = grades.filter(({ departures, edition }) => departures && !edition);
  const many = Math.max(MANY.atLeast, MANY.share * witnesses.length);
  const votes = witnesses.flatMap((grade) => (grade.departures ?? []).map((example) => ({ grade, example })));
  let left = [...groupBy(votes, ({ example }) => example.answer).values()]
    .filter(({ length }) => length >= many)
    .map((own) => ({ example: own[0]?.example as Example, grades: own.map(({ grade }) => grade) }))
    .sort((a, b) => b.grades.length - a.grades.length || shortestFirst(a.example, b.example));
  const [disputes, heard] = [[] as Dispute[], new Set<Grade>()];
  for (let [first] = left; first; [first] = left) {
    for (const grade of first.grades) heard.add(grade);
    const isNew = (group: typeof first): boolean =>
      group.grades.filter((grade) => !heard.has(grade)).length >= many;
    const others = left.slice(1).flatMap((group) => (isNew(group) ? [] : group.example));
    disputes.push({ ...first, among: witnesses.length, others: others.sort(shortestFirst) });
    left = left.filter(isNew);
  }
  return disputes;
}

export function claimOf({ grades, among }: Dispute): string {
  return `${grades.length} of the ${among} submissions that pass the samples agree with each other against the solution.`;
}

export function rowsOf({ example, others }: Dispute): Record<string, readonly string[]> {
  const more = others.length - MOST_OTHER_INPUTS;
  return {
    Input: example.input,
    'The solution': example.expected,
    They: example.actual,
    'Also on': [
      ...others.slice(0, MOST_OTHER_INPUTS).map(({ input }) => input.join('; ')),
      ...(more > 0 ? [`and ${more} more`] : []),
    ],
  };
}
