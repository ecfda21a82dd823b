import type { Breach, Chance, Judgement } from '../../dialogue/assignment.js';
import { pick } from '../../dialogue/random.js';
import type { Random } from '../../dialogue/steps.js';
import { judgeLists, triesJudge } from './judge-catching.js';
import { type Entry, entriesIn, huntReader, namesIn, type Reading, tallyAt } from './reading.js';
import type { HuntSettings } from './settings.js';
import { adjusted, type Tally, tallyLines, tallyOf } from './tally.js';

/** Picks that the program really owns, often the same species again or the last of one. */
function choosePicks(caught: readonly string[], size: number, random: Random): string[] {
  const picks: string[] = [];
  for (let left = tallyOf(caught); picks.length < size; left = adjusted(left, picks.at(-1) as string, -1)) {
    const fewest = Math.min(...left.map(([, count]) => count));
    const again = left.filter(([name]) => name === picks.at(-1));
    const rarest = left.filter(([, count]) => count === fewest);
    picks.push(pick(pick([again.length ? again : left, rarest, left], random), random)[0]);
  }
  return picks;
}

/** The rows of the first tally printed from an entry on, to show beside the one that was due. */
function shownFrom({ rows }: Reading, entries: readonly Entry[], from: number, to = entries.length): string {
  const counted = entries.slice(from, to).filter(({ counts }) => counts.length);
  const gap = counted.findIndex(({ row }, i) => i > 0 && row > (counted[i - 1] as Entry).row + 1);
  const block = new Set(counted.slice(0, gap < 0 ? undefined : gap).map(({ row }) => row));
  return [...block].map((row) => rows[row]?.text).join('\n');
}

/** Each tally must stand unbroken in its place. Anything else may stand between them. */
function judgeTallies(reading: Reading, caught: readonly string[], picks: readonly string[]): Judgement {
  const entries = entriesIn(reading.rows).filter(({ row }) => row >= (reading.listed ?? 0));
  const collections = [tallyOf(caught)];
  for (const name of picks) collections.push(adjusted(collections.at(-1) as Tally, name, -1));
  const spans: [start: number, end: number][] = [];
  for (const tally of collections) {
    const start = tallyAt(entries, tally, spans.at(-1)?.[1] ?? 0);
    if (start < 0) break;
    spans.push([start, start + tally.length]);
  }
  const numberless = entries.every(({ counts }) => !counts.length);
  if (numberless && entries.length > 3 * picks.length + 2) return 'unreadable';

  let seen = 0;
  for (const [asked, collection] of collections.entries()) {
    const breach = (rule: string, tally: Tally, actual: string): Breach => ({
      rule,
      expected: tallyLines(tally).join('\n'),
      actual,
      asked,
    });
    const [start, end] = spans[asked] ?? [];
    if (start === undefined || end === undefined) {
      const actual = shownFrom(reading, entries, seen);
      if (asked > 1 && !actual)
        return { rule: 'loop', expected: `a question for pick ${asked}`, actual, asked };
      return breach(asked ? 'pick' : 'tally', collection, actual);
    }
    // The team may come before or after the collection.
    const team = tallyOf(picks.slice(0, asked));
    const next = spans[asked + 1]?.[0];
    const after = tallyAt(entries, team, end, next);
    if (after < 0 && tallyAt(entries, team, seen, start) < 0)
      return breach('team', team, shownFrom(reading, entries, end, next));
    seen = after < 0 ? end : after + team.length;
  }
  return 'right';
}

export function huntChance(settings: HuntSettings): Chance {
  const read = huntReader(settings);
  const { catches, team } = settings;
  return {
    answer(output, random) {
      const { caught } = read(output);
      return caught && caught.length >= team ? choosePicks(caught, team, random) : undefined;
    },
    judge(runs) {
      const readings = runs.map(({ output }) => read(output));
      const tries = triesJudge(
        readings.filter(({ caught }) => caught?.length === catches),
        settings,
      );
      const judgements = readings.map((reading, i): Judgement => {
        const { caught, rows } = reading;
        const { output, answers } = runs[i] as (typeof runs)[number];
        if (!caught) {
          const hunted = namesIn(rows).length > 0 || output.length > 10 * catches;
          return hunted
            ? 'unreadable'
            : { rule: 'loop', expected: 'the outcome of the first hunt', actual: output.trim(), asked: 0 };
        }
        const breach = judgeLists(reading, caught, settings);
        if (breach && breach.rule !== 'sort') return breach;
        const owned = tallyOf(answers).every(
          ([name, count]) => caught.filter((each) => each === name).length >= count,
        );
        return (
          tries.one(reading) ??
          breach ??
          (answers.length === team && owned ? judgeTallies(reading, caught, answers) : 'unreadable')
        );
      });
      const overall = tries.overall();
      return overall ? judgements.with(0, overall) : judgements;
    },
  };
}
