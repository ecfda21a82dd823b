import { type Entry, tallyAt } from './reading.js';
import type { Tally } from './tally.js';

/** What is due after each number of picks, from none on. */
export type Due = readonly { readonly collection: Tally; readonly team: Tally }[];

/** The entry after the tallies, if they stand in this order from `from` on, each unbroken. */
export function endOf(entries: readonly Entry[], tallies: readonly Tally[], from: number): number {
  return tallies.reduce((at, tally) => {
    const start = tallyAt(entries, tally, at);
    return start < 0 ? Infinity : start + tally.length;
  }, from);
}

/** Two tallies as they read when printed side by side. */
function beside(left: Tally, right: Tally): Tally {
  const rows = left.length > right.length ? left : right;
  return rows.flatMap((_, i) => [...left.slice(i, i + 1), ...right.slice(i, i + 1)]);
}

export type Layout = (due: Due[number]) => Tally[];

export const STACKED: readonly Layout[] = [
  ({ collection, team }) => [collection, team],
  ({ collection, team }) => [team, collection],
];
export const BESIDE: readonly Layout[] = [
  ({ collection, team }) => [beside(collection, team)],
  ({ collection, team }) => [beside(team, collection)],
];

/** The entry after each pick's tallies, as far as they are there. Anything may stand between tallies. */
export function endsOf(entries: readonly Entry[], due: Due, layout: Layout): number[] {
  const ends: number[] = [];
  for (const each of due) ends.push(endOf(entries, layout(each), ends.at(-1) ?? 0));
  return ends.filter(Number.isFinite);
}
