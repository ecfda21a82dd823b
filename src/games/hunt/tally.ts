import { sumBy } from 'es-toolkit';
import { byCodePoint } from '../../assignment/text.js';

/** How many there are of each species, sorted, with no entry for a species that has run out. */
export type Tally = readonly (readonly [name: string, count: number])[];

function sorted(counts: Iterable<Tally[number]>): Tally {
  return [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => byCodePoint(a, b));
}

export function tallyOf(pokeList: readonly string[]): Tally {
  const counts = new Map<string, number>();
  for (const name of pokeList) counts.set(name, (counts.get(name) ?? 0) + 1);
  return sorted(counts);
}

export function adjusted(tally: Tally, name: string, change: number): Tally {
  const at = tally.findIndex(([each]) => each === name);
  if (at < 0) return sorted([...tally, [name, change]]);
  const count = (tally[at]?.[1] ?? 0) + change;
  return count > 0 ? tally.with(at, [name, count]) : tally.toSpliced(at, 1);
}

/** The sorted list. Sorting only the species keeps a long hunt linear. */
export function listOf(tally: Tally): string[] {
  const list = Array<string>(sumBy(tally, ([, count]) => count));
  let at = 0;
  for (const [name, count] of tally) {
    list.fill(name, at, at + count);
    at += count;
  }
  return list;
}

export function tallyLines(tally: Tally): string[] {
  return tally.map(([name, count]) => `${name} ${count}`);
}
