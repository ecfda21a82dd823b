// A run is read into rows (rows.ts) and its catches are found (catches.ts). Then each rule is judged on its own:
// the lists (lists.ts), the tries (tries.ts, or guessing.ts with no draws), the tallies (gym.ts) and the questions.

import type { Chance, Played } from '../../../assignment/chance.js';
import { pick } from '../../../assignment/random.js';
import type { Random } from '../../../assignment/steps.js';
import { pythonList } from '../../../assignment/text.js';
import type { HuntSettings } from '../settings.js';
import { adjusted, tallyOf } from '../tally.js';
import { type Hunt, huntIn } from './catches.js';
import { judgeChance, type Sample } from './chance.js';
import { ENOUGH_HUNTS, failureGuesser } from './guessing.js';
import { judgeCatches, judgeGoal, judgeList, judgeSort } from './lists.js';
import { judgeGym, unwanted } from './questions.js';
import { ownSpecies, type Reader, readerOf } from './rows.js';
import { rulingOf, type Seen } from './seen.js';
import { watchedFailures } from './tries.js';

/** Picks that the program really owns, often the same species again or the last of one. */
function choosePicks(bag: readonly string[], size: number, random: Random): string[] {
  const picks: string[] = [];
  for (let left = tallyOf(bag); picks.length < size; left = adjusted(left, picks.at(-1) as string, -1)) {
    const fewest = Math.min(...left.map(([, count]) => count));
    const again = left.filter(([name]) => name === picks.at(-1));
    const rarest = left.filter(([, count]) => count === fewest);
    picks.push(pick(pick([again.length ? again : left, rarest, left], random), random)[0]);
  }
  return picks;
}

/** A run that shows no catches is only unreadable, unless it is too short to name each of them three times. */
function judgeNoHunt({ output, reads }: Played, goal: number): Record<string, Seen> {
  if ((output.match(/\p{L}+/gu) ?? []).length >= 3 * goal) return {};
  const expected = 'the outcome of the first hunt';
  if (reads?.length) return { loop: unwanted(output, reads[0] as number, expected, 0) };
  return { catch: { expected, actual: '', asked: 0, at: output.length } };
}

function judgeRuns(runs: readonly Played[], reader: Reader, settings: HuntSettings): Record<string, Seen>[] {
  const { catches: goal, team, rate } = settings;
  const hunts = runs.map((run) => huntIn(run, reader, goal));
  // A program that seeds itself makes the same hunt every time, which must count once.
  const keys = hunts.map((hunt) => `${hunt?.caught}`);
  const different = [...new Map(hunts.map((hunt, i) => [keys[i], hunt])).values()];
  const unwatched = different.filter((hunt): hunt is Hunt => hunt?.caught.length === goal && !hunt.failures);
  const guessFailures = failureGuesser(unwatched, goal, rate);
  const warmedUp = different.length < ENOUGH_HUNTS || hunts.some((hunt) => hunt?.warmedUp);

  const samples = new Map<string | undefined, Sample>();
  const seen = runs.map((run, i): Record<string, Seen> => {
    const hunt = hunts[i];
    if (!hunt) return judgeNoHunt(run, goal);
    const { caught, failures, listed } = hunt;
    const { told, tries, count } = failures ? watchedFailures(hunt, failures, warmedUp) : guessFailures(hunt);
    const catches = judgeCatches(hunt);
    const hunting = { catch: catches === 'held' ? told : catches, goal: judgeGoal(hunt, goal) };
    // A hunt that broke off, or never ended, did not reach the other rules.
    if (listed < 0 && caught.length !== goal) return hunt.told.length > 1 ? hunting : { goal: hunting.goal };
    if (count) samples.set(keys[i], { caught: caught.length, tries: count, watched: failures !== undefined });
    const gym = judgeGym(hunt, run, run.answers.map(reader.spell), team);
    return Object.assign(hunting, { list: judgeList(hunt), tries, sort: judgeSort(hunt) }, gym);
  });

  // Every hunt that was counted shares in the credit for `chance`, but a breach is told once.
  const chance = judgeChance([...samples.values()], rate);
  const counted = seen.filter((_, i) => samples.has(keys[i]));
  for (const each of chance === 'held' ? counted : counted.slice(0, 1)) each.chance = chance;
  return seen;
}

export function huntChance(settings: HuntSettings): Chance {
  const ours = Object.keys(settings.species);
  const usual = readerOf(ours);
  const readerFor = (runs: readonly Played[]): Reader => {
    const own = ownSpecies(runs, settings);
    return own.length ? readerOf([...ours, ...own]) : usual;
  };
  return {
    source: 'simulate_pokemon_hunt',
    answer(output, random, draws) {
      const run = { output, answers: [], draws };
      // As a rule the program has printed just the list that chance gave it, and nothing more need be read.
      const drawn = (draws ?? []).flatMap(({ value }) => value || []);
      const isListed = drawn.length === settings.catches && output.includes(pythonList(drawn));
      const bag = isListed ? drawn : huntIn(run, readerFor([run]), settings.catches)?.bag;
      return bag && bag.length >= settings.team ? choosePicks(bag, settings.team, random) : undefined;
    },
    judge: (runs) => judgeRuns(runs, readerFor(runs), settings).map(rulingOf),
  };
}
