import { sum } from 'es-toolkit';
import type { Hunt } from './catches.js';
import type { Row } from './rows.js';
import { amiss, type Seen } from './seen.js';

/** What a run shows of its failed hunts. */
export interface Failures {
  /** The other half of the rule `catch`: each failure is told. */
  readonly told?: Seen;
  readonly tries?: Seen;
  /** The true number of tries, where it is known. */
  readonly count?: number;
}

/** The row after the last that tells of a catch. */
export const endOfHunt = ({ told }: Hunt): number => (told.at(-1) ?? -1) + 1;

/** The rows in which the program may be giving its tries, the likeliest first. */
export function claimsOf(hunt: Hunt): Row[] {
  const { rows, told, caught } = hunt;
  // Beside a species, a number no larger than the catches is a count, or a place in a list.
  const isLarge = ({ names, numbers }: Row): boolean =>
    numbers.some((number) => number >= caught.length + (names.length === 1 ? 1 : 0));
  const after = rows.slice(endOfHunt(hunt)).filter(isLarge);
  // A report may open with its total, or only number its hunts.
  const opening = rows.slice(0, told[0] ?? 0).filter(isLarge);
  const numbered =
    after.length && told.length <= caught.length ? [] : rows.slice(0, endOfHunt(hunt)).slice(-2);
  return [...after, ...opening, ...numbered.filter(({ numbers }) => numbers.length)];
}

export function miscounted(hunt: Hunt, tries: number): Seen {
  const { rows, caught } = hunt;
  const expected = `${tries} tries: ${caught.length} catches and ${tries - caught.length} failed`;
  const first = rows.indexOf(claimsOf(hunt)[0] as Row, hunt.told[0]);
  return amiss(hunt, expected, { first, orBy: endOfHunt(hunt) });
}

export function untold(hunt: Hunt, failed: number): Seen {
  const expected =
    failed > 1 ? `a line for each of the ${failed} failed hunts` : 'a line for the failed hunt';
  return amiss(hunt, expected, { orBy: endOfHunt(hunt) });
}

/**
 * Failures may be told as lines, as dots, or as a number beside the catch. They are untold if every catch
 * that came after some is led up to in the same words as one that came at once, and with no such number.
 */
function isSilent({ rows, told, caught }: Hunt, failures: readonly number[]): boolean {
  if (told.length !== caught.length) return false;
  const leadUp = (i: number, through = i): Row[] =>
    rows.slice((told[i - 1] as number) + 1, (told[through] ?? rows.length) + 1);
  const words = (i: number): string => `${leadUp(i).map(({ shape }) => shape)}`.replace(/\ban\b/g, 'a');
  const later = told.map((_, i) => i).slice(1);
  const atOnce = later.filter((i) => !failures[i]);
  const delayed = later.filter((i) => failures[i]);
  const isCounted = (i: number): boolean =>
    leadUp(i, i + 1).some(({ numbers }) => numbers.some((n) => n === failures[i] || n - 1 === failures[i]));
  const isPlain = (i: number): boolean => atOnce.map(words).includes(words(i));
  const longest = Math.max(...atOnce.map((i) => leadUp(i).length));
  return delayed.every((i) => leadUp(i).length <= longest && isPlain(i)) && !delayed.every(isCounted);
}

/** Judges against the draws. If the program may have `warmedUp`, the first failures may not be the hunt's. */
export function watchedFailures(hunt: Hunt, failures: readonly number[], warmedUp: boolean): Failures {
  const caught = hunt.caught.length;
  const count = caught + sum(failures.slice(0, caught));
  const least = count - (warmedUp ? (failures[0] as number) : 0);
  // A loop may draw ahead of its test, and never use the last draw; or it may end on a failure.
  const isRight = (n: number): boolean => (n >= least && n <= count) || n === caught + sum(failures);
  return {
    told: isSilent(hunt, failures) ? untold(hunt, count - caught) : 'held',
    tries: claimsOf(hunt).some(({ numbers }) => numbers.some(isRight)) ? 'held' : miscounted(hunt, count),
    count,
  };
}
