import type { Breach, Judgement } from '../../dialogue/assignment.js';
import { type Entry, entriesIn, type Reading, type Row, tallyAt } from './reading.js';
import { adjusted, type Tally, tallyLines, tallyOf } from './tally.js';

/** What is due after each number of picks, from none on. */
type Due = readonly { readonly collection: Tally; readonly team: Tally }[];

/** The entry after the tallies, if they stand in this order from `from` on, each unbroken. */
function endOf(entries: readonly Entry[], tallies: readonly Tally[], from: number): number {
  return tallies.reduce((at, tally) => {
    const start = tallyAt(entries, tally, at);
    return start < 0 ? Infinity : start + tally.length;
  }, from);
}

/** The verdict is lenient: anything may stand between the tallies, and the team may come first. */
function allPrinted(entries: readonly Entry[], due: Due): boolean {
  const step = (at: number, { collection, team }: Due[number]): number =>
    Math.min(endOf(entries, [collection, team], at), endOf(entries, [team, collection], at));
  return due.reduce(step, 0) < Infinity;
}

/** The first block of rows among these entries that looks like a tally, to show beside the one due. */
function blockOf(rows: readonly Row[], entries: readonly Entry[], shapes: ReadonlySet<string>): string {
  const blocks: number[][] = [];
  for (const row of new Set(entries.filter(({ counts }) => counts.length).map((entry) => entry.row))) {
    if (blocks.at(-1)?.at(-1) === row - 1) blocks.at(-1)?.push(row);
    else blocks.push([row]);
  }
  const block = blocks.find(
    (each) => !shapes.size || each.some((row) => shapes.has((rows[row] as Row).shape)),
  );
  return (block ?? []).map((row) => rows[row]?.text).join('\n');
}

/** Finds which tally is amiss. The collections are placed first, as a small team could match anywhere. */
function firstAmiss(rows: readonly Row[], entries: readonly Entry[], due: Due): Breach {
  const ends: number[] = [];
  for (const { collection } of due) ends.push(endOf(entries, [collection], ends.at(-1) ?? 0));
  const startOf = (asked: number): number => (ends[asked] ?? Infinity) - (due[asked]?.collection.length ?? 0);
  const shapes = new Set(entries.slice(startOf(0), ends[0]).map(({ row }) => (rows[row] as Row).shape));
  let seen = 0;
  for (const [asked, { collection, team }] of due.entries()) {
    const breach = (rule: string, tally: Tally, actual: string): Breach => ({
      rule,
      expected: tallyLines(tally).join('\n'),
      actual,
      asked,
    });
    const end = ends[asked] as number;
    if (end === Infinity) {
      const actual = blockOf(rows, entries.slice(seen), shapes);
      if (asked > 1 && !actual)
        return { rule: 'loop', expected: `a question for pick ${asked}`, actual, asked };
      return breach(asked ? 'pick' : 'tally', collection, actual);
    }
    const after = endOf(entries.slice(0, startOf(asked + 1)), [team], end);
    const placed = after < Infinity || endOf(entries.slice(0, startOf(asked)), [team], seen) < Infinity;
    if (!placed || asked === due.length - 1)
      return breach('team', team, blockOf(rows, entries.slice(end, startOf(asked + 1)), shapes));
    seen = after < Infinity ? after : end;
  }
  throw new Error('no tally is due');
}

export function judgeTallies(
  { rows, listed = 0 }: Reading,
  caught: readonly string[],
  picks: readonly string[],
): Judgement {
  const entries = entriesIn(rows, listed);
  const due = [{ collection: tallyOf(caught), team: tallyOf([]) }];
  for (const name of picks) {
    const { collection, team } = due.at(-1) as Due[number];
    due.push({ collection: adjusted(collection, name, -1), team: adjusted(team, name, +1) });
  }
  if (allPrinted(entries, due)) return 'right';
  // Counts may be drawn as bars, or written as words.
  const numbered = entries.filter(({ counts }) => counts.length).length;
  const unnumbered = numbered <= 2 * picks.length && entries.length - numbered > 3 * picks.length + 2;
  return unnumbered ? 'unreadable' : firstAmiss(rows, entries, due);
}
