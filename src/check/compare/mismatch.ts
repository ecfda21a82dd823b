import type { Value } from '../../assignment/steps.js';
import type { Run } from '../execute/runner.js';
import type { Common, Kind } from '../finding.js';
import type { Template } from './templates.js';
import { isNumber, numbersIn } from './values.js';

/** A wrong `value`, an `other` line in its place, a line `missing` or `extra`, or the questions out of turn. */
export type Wrong = 'value' | 'other' | 'missing' | 'extra' | 'loop';

/** One difference between a run and what a right program does. */
export interface Mismatch {
  readonly kind: Kind;
  readonly how: Wrong | Common;
  /** What to tell the learner, where that is plainer than its rule's sentence. */
  readonly says?: string;
  /** Mismatches with one key, or with a symptom in common, have one cause. */
  readonly key?: string;
  readonly symptoms?: readonly string[];
  readonly expected: string;
  readonly actual: string;
  /** How many answers had been read, where in the output it begins, and which expected line was due. */
  readonly asked: number;
  readonly at: number;
  readonly line?: number;
  readonly template?: Template;
  readonly value?: Value;
  /** Set if only all the runs together show it, as with the odds of a game of chance. */
  readonly overall?: boolean;
  /** The rules that may have caused it, and those applied before them. */
  readonly suspects?: readonly string[];
  readonly earlier?: readonly string[];
  /** The mismatches before it in the same run that it may merely follow from. */
  readonly follows?: readonly Mismatch[];
}

/** The mismatch of a run that was cut short by an error or a limit. */
export function stopOf({ end, message = '', place }: Run): Pick<Mismatch, 'kind' | 'how' | 'key' | 'actual'> {
  if (end === 'time' || end === 'output') {
    const actual = end === 'time' ? 'still running when its time was up' : 'more than 1 MiB of output';
    return { kind: 'limit', how: 'limit', key: 'limit', actual };
  }
  return {
    kind: 'crash',
    how: 'crash',
    // One value that is missing makes every line that uses it fail.
    key:
      message.match(/NoneType|\bundefined\b/)?.[0] ??
      `${place?.file} ${place?.line} ${message.split(':')[0]}`,
    actual: message,
  };
}

function typeOf({ value }: Mismatch): 'number' | 'list' | 'word' | undefined {
  if (value === undefined) return undefined;
  return isNumber(value) ? 'number' : typeof value === 'object' ? 'list' : 'word';
}

/** Whether one broken rule may lead to a later one. A wrong number spoils all but lists; a wrong word only words. */
export function mayLeadTo(earlier: Mismatch, later: Mismatch): boolean {
  if (earlier.how === 'other') return true;
  if (earlier.how === 'value')
    return typeOf(earlier) === 'number' ? typeOf(later) !== 'list' : typeOf(earlier) === typeOf(later);
  // A line that is missing or extra may be a branch not taken, which a list of outcomes then shows too, as do its numbers.
  return (
    (earlier.how === 'missing' && typeOf(later) === 'number' && /\d/.test(earlier.expected)) ||
    typeOf(later) === 'list' ||
    earlier.asked === later.asked ||
    (earlier.how === 'extra' && later.how === 'extra')
  );
}

/** Whether the numbers of two lines are wrong by the same amounts, or by the same factor. */
export function sameError(a: Mismatch, b: Mismatch): boolean {
  const errors = ({ expected, actual }: Mismatch): [ours: number, theirs: number][] => {
    const theirs = numbersIn(actual);
    return numbersIn(expected).flatMap((ours, i) =>
      ours === theirs[i] ? [] : [[ours, theirs[i] ?? Number.NaN]],
    );
  };
  const near = (x: number, y: number): boolean => Math.abs(x - y) <= 0.02 * Math.abs(x);
  const known = errors(a);
  return errors(b).every(([ours, theirs]) =>
    known.some(
      ([x, y]) =>
        near(Math.abs(theirs - ours), Math.abs(y - x)) ||
        [y / x, x / y].some((factor) => near(theirs - ours, ours * (factor - 1))),
    ),
  );
}

/** Lines changed in the same way, such as positions in square brackets, have one cause. */
export function changeOf(expected: string, actual: string): string {
  const surplus = (a: string, b: string): string =>
    [...new Set(a)]
      .filter((character) => a.split(character).length > b.split(character).length)
      .sort()
      .join('');
  return expected.toLowerCase() === actual.toLowerCase()
    ? 'letter case'
    : `${surplus(expected, actual)}/${surplus(actual, expected)}`;
}
