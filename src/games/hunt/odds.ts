import { sumBy } from 'es-toolkit';
import { changed } from '../../assignment/limits.js';
import { HANDOUT, type HuntSettings, huntSettings, shares } from './settings.js';

export interface Odds {
  readonly catches: number;
  readonly mean: number;
  readonly standardDeviation: number;
  readonly median: number;
  readonly mode: number;
  /** For each percentage, the fewest tries that are enough at least that often. */
  readonly percentiles: Readonly<Record<number, number>>;
  /** The chance that the tries fall from `from` to `to`. The far tails are left out. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly chance: number }[];
  /** The expected number of each species. */
  readonly species: Readonly<Record<string, number>>;
}

const NEGLIGIBLE = 1e-20;
const BARS = 18;

/**
 * The negative binomial law, as [tries, chance] in order. Each chance is a simple multiple of its
 * neighbour's, so working outwards from the mode needs no factorial and cannot overflow.
 */
export function triesLaw({ catches, rate }: HuntSettings): [tries: number, chance: number][] {
  const next = (tries: number): number => (tries * (1 - rate)) / (tries + 1 - catches);
  const mode = modeOf(catches, rate);
  const below: [number, number][] = [];
  const above: [number, number][] = [];
  for (let tries = mode, weight = 1; weight > NEGLIGIBLE; weight *= next(tries++))
    above.push([tries, weight]);
  for (let tries = mode - 1, weight = 1; tries >= catches && weight > NEGLIGIBLE; tries--) {
    weight /= next(tries);
    below.push([tries, weight]);
  }
  const weights = below.reverse().concat(above);
  const total = sumBy(weights, ([, weight]) => weight);
  return weights.map(([tries, weight]) => [tries, weight / total]);
}

function modeOf(catches: number, rate: number): number {
  return catches + Math.floor((Math.max(catches - 1, 0) * (1 - rate)) / rate);
}

/** The standard deviation of the tries. */
export function deviationOf(catches: number, rate: number): number {
  return Math.sqrt(catches * (1 - rate)) / rate;
}

export function chanceOf(law: readonly [number, number][], from: number, to: number): number {
  return sumBy(law, ([tries, chance]) => (tries >= from && tries <= to ? chance : 0));
}

/** How many tries a hunt takes, computed from the law and not by simulation. */
export function odds(changes: Partial<HuntSettings> = {}): Odds {
  const settings = huntSettings({ ...changed(HANDOUT, changes), team: 0 });
  const { catches, rate } = settings;
  const law = triesLaw(settings);
  const percentile = (percent: number): number => {
    let sum = 1e-13; // Rounding must not lose an exact tie, such as 75% for one catch.
    const reached = law.find(([, chance]) => {
      sum += chance;
      return sum >= percent / 100;
    });
    return (reached as [number, number])[0];
  };
  const first = percentile(0.2);
  const span = percentile(99.8) - first + 1;
  const width = Math.ceil(span / BARS);
  return {
    catches,
    mean: catches / rate,
    standardDeviation: deviationOf(catches, rate),
    median: percentile(50),
    mode: modeOf(catches, rate),
    percentiles: Object.fromEntries(
      [1, 5, 25, 50, 75, 95, 99].map((percent) => [percent, percentile(percent)]),
    ),
    histogram: Array.from({ length: Math.ceil(span / width) }, (_, bar) => {
      const from = first + bar * width;
      const to = from + width - 1;
      return { from, to, chance: chanceOf(law, from, to) };
    }),
    species: Object.fromEntries(shares(settings).map(({ name, share }) => [name, catches * share])),
  };
}
