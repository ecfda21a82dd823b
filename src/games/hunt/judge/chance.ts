import { sum } from 'es-toolkit';
import { grouped } from '../../../assignment/text.js';
import { deviationOf } from '../odds.js';
import type { Seen } from './seen.js';

export interface Sample {
  readonly caught: number;
  readonly tries: number;
  /** Whether the tries were counted from the draws. */
  readonly watched?: boolean;
}

const FEWEST_HUNTS = 50;

/** Whether so many catches could have taken so many tries. */
export function isPlausible({ caught, tries }: Sample, rate: number): boolean {
  // Seven standard deviations: luck does not do that once in a billion checks.
  return (
    Math.abs(tries - caught / rate) <= 7 * deviationOf(caught, rate) || Math.abs(caught / tries - rate) < 0.04
  );
}

/** The share of tries that succeed, over hunts that all differ. */
export function judgeChance(hunts: readonly Sample[], rate: number): Seen {
  const caught = sum(hunts.map((hunt) => hunt.caught));
  const tries = sum(hunts.map((hunt) => hunt.tries));
  const enough = hunts.length >= FEWEST_HUNTS;
  // A program that seeds itself makes one hunt. We take that only if we saw it come from the given function.
  if (isPlausible({ caught, tries }, rate))
    return enough || hunts.some((hunt) => hunt.watched) ? 'held' : undefined;
  if (!enough) return undefined;
  const succeed = (share: number): string => `${Math.round(100 * share)} in 100 succeed`;
  const actual = `${succeed(caught / tries)}, over ${grouped(tries)} tries`;
  return { expected: succeed(rate), actual, asked: 0, overall: true };
}
