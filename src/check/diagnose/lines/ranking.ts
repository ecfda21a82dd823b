import { uniqBy } from 'es-toolkit';
import type { Place, Runner } from '../../execute/runner.js';
import type { Finding } from '../../finding.js';
import { codeAt } from '../findings.js';
import { WEIGHTS } from './weights.js';

const MOST_SHOWN = 3;

/** A reason to look at a line. One without `why` only adds weight to others. */
export interface Clue extends Place {
  readonly kind: keyof typeof WEIGHTS;
  readonly why?: string;
  readonly strength: number;
}

export const keyOf = ({ file, line }: Place): string => `${line} ${file}`;

export function clue(kind: Clue['kind'], place: Place | undefined, why?: string, strength = 1): Clue[] {
  return place ? [{ kind, file: place.file, line: place.line, why, strength }] : [];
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
  return uniqBy(passes.length ? ran : [], keyOf).flatMap((place) => {
    const [bad = 0, good = 0] = [fails, passes].map(
      (runs) => runs.filter((run) => run.has(keyOf(place))).length,
    );
    const why = good ? undefined : 'in our tries, this line runs only when this goes wrong';
    return clue('rare', place, why, bad / Math.sqrt(fails.length * (bad + good)));
  });
}

/** The lines in order of their clues' weights together, each with its weightiest reason. Each kind of clue counts once. */
export function ranking(all: readonly Clue[]): Clue[] {
  const weightOf = ({ kind, strength }: Clue): number => WEIGHTS[kind] * strength;
  const clues = uniqBy(
    all.toSorted((a, b) => weightOf(b) - weightOf(a)),
    (each) => each.kind + keyOf(each),
  );
  const totals = new Map<string, number>();
  for (const each of clues) totals.set(keyOf(each), (totals.get(keyOf(each)) ?? 0) + weightOf(each));
  const total = (line: Place): number => totals.get(keyOf(line)) ?? 0;
  return uniqBy(
    clues.filter(({ why }) => why),
    keyOf,
  ).sort((a, b) => total(b) - total(a));
}

export function linesToLookAt(runner: Runner, clues: readonly Clue[]): Finding['lookAt'] {
  const lines = ranking(clues).slice(0, MOST_SHOWN);
  if (!lines.length) return undefined;
  return lines.map(({ file, line, why = '' }) => ({ file, line, why, code: codeAt(runner, { file, line }) }));
}
