import type { Breach } from '../../dialogue/assignment.js';
import { grouped, pythonList } from '../../dialogue/text.js';
import { NOTHING, namesIn, type Reading, type Row, runAt } from './reading.js';
import type { HuntSettings } from './settings.js';
import { listOf, tallyOf } from './tally.js';

/** With fewer different hunts than this, a line that chance decides could pass for a heading. */
const ENOUGH_HUNTS = 8;

const breach = (rule: string, expected: string, actual: string): Breach => ({
  rule,
  expected,
  actual,
  asked: 0,
});

/** The rows that each tell of one catch, and the rows up to the last of them. */
function outcomesOf({ rows, listed }: Reading, catches: number): { told: Row[]; hunt: readonly Row[] } {
  const single = rows.slice(0, listed).filter(({ names }) => names.length === 1);
  const told = listed === undefined ? single.slice(0, catches) : single;
  let end = 0;
  for (let seen = 0; seen < told.length; end++) if (rows[end]?.names.length === 1) seen += 1;
  return { told, hunt: rows.slice(0, end) };
}

function isWithin(part: readonly string[], whole: readonly string[]): boolean {
  let at = 0;
  for (const name of whole) if (name === part[at]) at += 1;
  return at >= part.length;
}

/** The list in catch order, then the sorted list. */
export function judgeLists(
  reading: Reading,
  caught: readonly string[],
  { catches }: HuntSettings,
): Breach | undefined {
  const { rows, listed } = reading;
  const list = rows[listed ?? -1];
  const told = namesIn(outcomesOf(reading, catches).told);
  const names = namesIn(rows);
  if (list?.items?.some((item) => NOTHING.test(item)))
    return breach('catch', 'a list with only names in it', list.text);
  if (list && caught.length !== catches) {
    if (told.length === catches) return breach('list', pythonList(told), list.text);
    return breach('goal', `${catches} catches`, `${caught.length} catches: ${list.text}`);
  }
  const before = rows.slice(0, listed).filter(({ text }) => text.trim());
  if (list?.items && before.length < catches / 2 && namesIn(before).length < catches / 2) {
    return breach('catch', `a line for each of the ${catches} catches, and for each failed hunt`, '');
  }
  const first = told.slice(0, catches);
  const inOrder = runAt(names, first, catches) >= 0 || (list !== undefined && isWithin(caught, told));
  if (told.length >= catches && !inOrder) return breach('list', pythonList(first), list?.text ?? '');

  const sorted = listOf(tallyOf(caught));
  if (runAt(names, sorted, 0) >= 0) return undefined;
  const next = rows.find((row, i) => i > (listed ?? Infinity) && row.names.length > 1 && !row.numbers.length);
  return breach('sort', pythonList(sorted), next?.text ?? '');
}

function shapeCounts(reading: Reading, catches: number): Map<string, number> {
  const { told, hunt } = outcomesOf(reading, catches);
  const counts = new Map<string, number>();
  for (const { shape, names } of hunt) {
    // Where more rows name a species than there are catches, some of them may tell of an escape.
    if (!names.length || told.length > catches) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return counts;
}

/** The numbers that the program may be giving as its tries. */
function claimsOf(reading: Reading, catches: number): { rows: Row[]; numbers: number[] } {
  const { hunt } = outcomesOf(reading, catches);
  const after = reading.rows
    .slice(hunt.length)
    .filter(({ names, numbers }) => !names.length && numbers.some((n) => n >= catches));
  const rows = after.length ? after : hunt.slice(-2).filter(({ numbers }) => numbers.length);
  return { rows, numbers: rows.flatMap(({ numbers }) => numbers) };
}

/**
 * Nothing says which lines tell of a failed hunt, except that their number changes from hunt to hunt.
 * The tries are right if any choice among such lines accounts for them.
 */
export function triesJudge(
  readings: readonly Reading[],
  settings: HuntSettings,
): {
  one(reading: Reading): Breach | undefined;
  overall(): Breach | undefined;
} {
  const { catches, rate } = settings;
  const different = [...new Map(readings.map((reading) => [`${reading.caught}`, reading])).values()];
  const samples = different.slice(0, 40).map((reading) => shapeCounts(reading, catches));
  const shapes = new Set(samples.flatMap((counts) => [...counts.keys()]));
  const steady = (shape: string): boolean =>
    samples.length >= ENOUGH_HUNTS
      ? samples.every((counts) => counts.get(shape) === samples[0]?.get(shape))
      : /^phase/i.test(shape);
  const varying = [...shapes].filter((shape) => !steady(shape));
  // With no line for them, failures may still be told on the catches' own lines, as dots or a number.
  const catchRows = different.slice(0, 40).flatMap((reading) => outcomesOf(reading, catches).told);
  const bare =
    catchRows.every(({ numbers }) => !numbers.length) &&
    new Set(catchRows.map(({ shape }) => shape)).size <= 2;
  const hidden = bare && samples.length >= ENOUGH_HUNTS;
  const claimed = new Map<string, number>();

  return {
    one(reading) {
      const { told } = outcomesOf(reading, catches);
      if (told.length < catches) return undefined;
      const counts = shapeCounts(reading, catches);
      const failures = [...varying, ...[...counts.keys()].filter((shape) => !shapes.has(shape))].map(
        (shape) => counts.get(shape) ?? 0,
      );
      const { rows, numbers } = claimsOf(reading, catches);
      if (!varying.length) {
        const tries = Math.max(catches, ...numbers);
        if (hidden) claimed.set(`${reading.caught}`, tries);
        return hidden && tries > catches * 1.3
          ? breach('catch', `a line for each of the ${tries - catches} failed hunts`, '')
          : undefined;
      }
      const sums = new Set<number>();
      for (const count of failures) for (const sum of [0, ...sums]) sums.add(sum + count);
      const fitting = numbers.filter(
        (number) => sums.has(number - catches) || (number >= catches && sums.has(number)),
      );
      if (fitting.length) claimed.set(`${reading.caught}`, Math.max(...fitting));
      if (fitting.length) return undefined;
      const most = Math.max(...failures);
      const tries = most >= catches ? most : catches + most;
      return breach(
        'tries',
        `${tries} tries: ${catches} catches and ${tries - catches} failed`,
        rows[0]?.text ?? '',
      );
    },
    overall() {
      const caught = claimed.size * catches;
      const tries = [...claimed.values()].reduce((sum, each) => sum + each, 0);
      const spread = Math.sqrt(caught * (1 - rate)) / rate;
      // Seven standard deviations: luck does not do that once in a billion checks.
      if (
        claimed.size < 50 ||
        Math.abs(tries - caught / rate) <= 7 * spread ||
        Math.abs(caught / tries - rate) < 0.04
      )
        return undefined;
      const actual = `${Math.round((100 * caught) / tries)} in 100 succeed, over ${grouped(tries)} tries`;
      return { ...breach('chance', `${Math.round(100 * rate)} in 100 succeed`, actual), overall: true };
    },
  };
}
