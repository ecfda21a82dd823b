import type { Place, Runner } from '../../execute/runner.js';
import type { Finding } from '../../finding.js';
import { codeAt } from '../findings.js';

const MOST_SHOWN = 3;

/** A reason to look at a line. One without `why` only adds weight to others. */
export interface Clue extends Place {
  readonly why?: string;
  readonly weight: number;
}

export const keyOf = ({ file, line }: Place): string => `${line} ${file}`;

export function clue(place: Place | undefined, why: string | undefined, weight: number): Clue[] {
  return place ? [{ file: place.file, line: place.line, why, weight }] : [];
}

/** The first of the items on each line. */
export function byLine<Item extends Place>(items: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** Weighs each of the lines that `ran` by how much more the failing runs use it than the passing ones (Ochiai's measure). */
export function rareLines(
  ran: readonly Place[],
  failing: readonly (readonly Place[])[],
  passing: readonly (readonly Place[])[],
): Clue[] {
  const [fails = [], passes = []] = [failing, passing].map((runs) =>
    runs.map((run) => new Set(run.map(keyOf))),
  );
  return byLine(passes.length ? ran : []).flatMap((place) => {
    const [bad = 0, good = 0] = [fails, passes].map(
      (runs) => runs.filter((run) => run.has(keyOf(place))).length,
    );
    const why = good ? undefined : 'in our tries, this line runs only when this goes wrong';
    return clue(place, why, (0.5 * bad) / Math.sqrt(fails.length * (bad + good)));
  });
}

/** The lines in order of their weights together, each with its weightiest reason. Each kind of clue counts once. */
export function ranking(...kinds: readonly (readonly Clue[])[]): Clue[] {
  const heaviest = (clues: readonly Clue[]): Clue[] => clues.toSorted((a, b) => b.weight - a.weight);
  const clues = heaviest(kinds.flatMap((kind) => byLine(heaviest(kind))));
  const total = (line: Clue): number =>
    clues.reduce((sum, each) => sum + (keyOf(each) === keyOf(line) ? each.weight : 0), 0);
  return heaviest(byLine(clues.filter(({ why }) => why)).map((line) => ({ ...line, weight: total(line) })));
}

export function linesToLookAt(runner: Runner, ranked: readonly Clue[]): Finding['lookAt'] {
  if (!ranked.length) return undefined;
  return ranked
    .slice(0, MOST_SHOWN)
    .map(({ file, line, why = '' }) => ({ file, line, why, code: codeAt(runner, { file, line }) }));
}
