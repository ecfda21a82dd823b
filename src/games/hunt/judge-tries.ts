import type { Breach } from '../../dialogue/assignment.js';
import { grouped } from '../../dialogue/text.js';
import { breach } from './judge-lists.js';
import type { Reading, Row } from './reading.js';
import type { HuntSettings } from './settings.js';

/** With fewer different hunts than this, a line that chance decides could pass for a heading. */
const ENOUGH_HUNTS = 8;

function shapeCounts(reading: Reading, catches: number): Map<string, number> {
  const { told, hunt } = reading;
  const counts = new Map<string, number>();
  for (const { shape, names } of hunt) {
    // Where more rows name a species than there are catches, some of them may tell of an escape.
    if (!names.length || told.length > catches) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return counts;
}

/** The rows in which the program may be giving its tries, the likeliest first. */
function claimsOf(reading: Reading, catches: number): Row[] {
  const { hunt, told } = reading;
  const large = ({ names, numbers }: Row): boolean =>
    numbers.some((n) => n >= catches) && (names.length !== 1 || told.length > catches);
  const after = reading.rows.slice(hunt.length).filter(large);
  // A report may open with its total, or only number its hunts.
  const opening = hunt.slice(0, hunt.indexOf(told[0] as Row)).filter(large);
  const numbered =
    after.length && told.length <= catches ? [] : hunt.slice(-2).filter(({ numbers }) => numbers.length);
  return [...after, ...opening, ...numbered];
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
  const catchRows = different.slice(0, 40).flatMap((reading) => reading.told);
  const bare =
    catchRows.every(({ numbers }) => !numbers.length) &&
    new Set(catchRows.map(({ shape }) => shape)).size <= 2;
  const hidden = bare && samples.length >= ENOUGH_HUNTS;
  const claimed = new Map<string, number>();

  return {
    one(reading) {
      const { told } = reading;
      if (told.length < catches) return undefined;
      const counts = shapeCounts(reading, catches);
      const failures = [...varying, ...[...counts.keys()].filter((shape) => !shapes.has(shape))].map(
        (shape) => counts.get(shape) ?? 0,
      );
      const rows = claimsOf(reading, catches);
      const numbers = rows.flatMap((row) => row.numbers);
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
