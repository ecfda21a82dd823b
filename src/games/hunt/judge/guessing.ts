// Without the draws, nothing says which lines tell of a failed hunt, except that their number changes from
// hunt to hunt. The tries are right if any choice among such lines accounts for them.
import { sum } from 'es-toolkit';
import type { Hunt } from './catches.js';
import { isPlausible } from './chance.js';
import type { Row } from './rows.js';
import { claimsOf, endOfHunt, type Failures, miscounted, untold } from './tries.js';

/** With fewer different hunts than this, a line that chance decides could pass for a heading. */
export const ENOUGH_HUNTS = 8;
const SAMPLE = 40;

const rowsOf = (hunt: Hunt): Row[] => hunt.rows.slice(0, endOfHunt(hunt));
const claimedIn = (hunt: Hunt): number[] => claimsOf(hunt).flatMap(({ numbers }) => numbers);

function shapeCounts(hunt: Hunt): Map<string, number> {
  // Where more rows name a species than there are catches, some of them may tell of an escape.
  const escapes = hunt.told.length > hunt.caught.length;
  const counts = new Map<string, number>();
  for (const { shape, names } of rowsOf(hunt))
    if (!names.length || escapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return counts;
}

/** Learns from whole `hunts` that all differ, and gives the judge of any one of them. */
export function failureGuesser(hunts: readonly Hunt[], goal: number, rate: number): (hunt: Hunt) => Failures {
  const sample = hunts.slice(0, SAMPLE);
  const enough = sample.length >= ENOUGH_HUNTS;
  const counts = sample.map(shapeCounts);
  const isSteady = (shape: string): boolean =>
    enough ? counts.every((each) => each.get(shape) === counts[0]?.get(shape)) : /^phase/i.test(shape);
  const shapes = new Set(counts.flatMap((each) => [...each.keys()]));
  const steady = new Set([...shapes].filter(isSteady));
  const varying = [...shapes].filter((shape) => !steady.has(shape));
  const linesIn = (hunt: Hunt): number[] =>
    [...shapeCounts(hunt)].filter(([shape]) => !steady.has(shape)).map(([, count]) => count);

  const unsteadyRows = (hunt: Hunt): Row[] => rowsOf(hunt).filter(({ shape }) => !steady.has(shape));
  const dotsIn = (hunt: Hunt): number =>
    sum(unsteadyRows(hunt).map(({ shape }) => /^[. ]+/.exec(shape)?.[0].replaceAll(' ', '').length ?? 0));

  // The 20 of "to catch 20" is in every hunt, and is no claim that nothing failed.
  const goalsIn = (hunt: Hunt): number => claimedIn(hunt).filter((number) => number === goal).length;
  const restated = Math.min(...sample.map(goalsIn));

  /** The claims that, less `error`, count the catches and the failures, or count lines that tell of both. */
  const fitting = (hunt: Hunt, error = 0): number[] => {
    const claimed = claimedIn(hunt).map((number) => number - error);
    const flawless = error || (enough ? goalsIn(hunt) > restated : claimed.every((number) => number <= goal));
    const sums = new Set<number>();
    for (const lines of linesIn(hunt)) for (const before of [0, ...sums]) sums.add(before + lines);
    // Failures may also be told as dots, or as numbers such as "3 missed".
    sums.add(dotsIn(hunt));
    sums.add(sum(unsteadyRows(hunt).flatMap(({ numbers }) => numbers)));
    if (flawless) sums.add(0);
    else sums.delete(0);
    return claimed.filter((number) => sums.has(number - goal) || (number >= goal && sums.has(number)));
  };

  // In a plain hunt, all the catches are told alike ("a" or "an"), and each other line stands for one thing.
  const told = sample.flatMap(({ rows, told }) => told.map((i) => rows[i] as Row));
  const bare =
    told.every(({ numbers }) => !numbers.length) && new Set(told.map(({ shape }) => shape)).size <= 2;
  const isRepeated = (shape: string): boolean =>
    shape !== '' && (varying.includes(shape + shape) || varying.includes(`${shape} ${shape}`));
  const isNumbered = (row: Row): boolean => row.numbers.length > 0 && varying.includes(row.shape);
  const plain = bare && !varying.some(isRepeated) && !sample.some((hunt) => rowsOf(hunt).some(isNumbered));
  // Any other is blamed only if its claims are always off by one, or are beyond belief.
  const allFit = (error: number): boolean => enough && sample.every((hunt) => fitting(hunt, error).length);
  const claims = hunts.map(claimedIn);
  const believable = claims[0]?.some((_, i) =>
    isPlausible({ caught: goal * hunts.length, tries: sum(claims.map((each) => each[i] ?? 0)) }, rate),
  );
  const countable = plain || !believable || [1, -1].some(allFit);
  const accounted = countable || allFit(0);

  return (hunt) => {
    if (hunt.told.length < goal || hunt.caught.length !== goal) return {};
    // A whole list among these rows ends an earlier hunt, whose lines we cannot tell from this one's.
    if (rowsOf(hunt).some(({ names }) => names.length >= goal)) return {};
    // Where every hunt reads the same, either failures are hidden or there are none.
    if (!varying.length && bare) {
      const count = Math.max(goal, ...claimedIn(hunt));
      if (enough && count > goal) return { told: untold(hunt, count - goal) };
      if (!enough || claims.some((each) => each.some((number) => number > goal))) return {};
      return { told: 'held', tries: claimedIn(hunt).includes(goal) ? 'held' : miscounted(hunt, goal), count };
    }
    const fits = accounted ? fitting(hunt) : [];
    if (fits.length) return { told: 'held', tries: 'held', count: Math.max(...fits) };
    const most = Math.max(dotsIn(hunt), ...linesIn(hunt));
    if (!countable || !(varying.length || most)) return {};
    return { told: 'held', tries: miscounted(hunt, most >= goal ? most : goal + most) };
  };
}
