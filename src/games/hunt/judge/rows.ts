// A learner's hunt may be worded in any way, so only the species and the numbers in it are read.
import { maxBy } from 'es-toolkit';
import type { Played } from '../../../assignment/chance.js';
import { itemsOf } from '../../../assignment/text.js';
import type { HuntSettings } from '../settings.js';

/** A line of output. A list in square brackets is a row of its own, however many lines it takes. */
export interface Row {
  readonly text: string;
  readonly names: readonly string[];
  readonly numbers: readonly number[];
  /** For each name, the numbers between its neighbours: its count is one of them. */
  readonly counts: readonly (readonly number[])[];
  /** The text without its names and numbers. */
  readonly shape: string;
  /** Set for a list in square brackets. */
  readonly items?: readonly Row[];
}

export interface Printed {
  readonly rows: readonly Row[];
  /** Where each row begins in the output, and then where the output ends. */
  readonly starts: readonly number[];
  /** Every species that is named, in order. */
  readonly names: readonly string[];
}

export interface Reader {
  read(output: string, reads?: readonly number[]): Printed;
  /** A name as the rows spell it. */
  spell(name: string): string;
}

const LIST = /(\[[^[\]()\d,]*,[^[\]()\d]*\])/g;
/** Where the draws name the species, lists only teach their spelling. */
const ENOUGH_LISTS = 100;
export const NOTHING = /^['" ]*(|none|null|undefined|false|nothing|fail(ed)?|miss(ed)?)['" ]*$/i;

/** Species beyond the handout's, or spelt in another way: those that chance gave, and those in a long list. */
export function ownSpecies(runs: readonly Played[], { catches, species }: HuntSettings): string[] {
  const joined = new RegExp(`\\b[A-Z][a-z]+(, ?[A-Z][a-z]+){${Math.max(catches, 10) - 1},}`);
  const names = new Set<string>();
  const listed = new Set<string>();
  for (const [i, { output, draws = [] }] of runs.entries()) {
    for (const { value } of draws) names.add(value);
    if (draws.length && i >= ENOUGH_LISTS) continue;
    const longest = maxBy(output.match(LIST) ?? [], ({ length }) => length);
    const items = itemsOf(longest ?? `[${(!draws.length && joined.exec(output)?.[0]) || ''}]`);
    if (items.length * 2 >= catches) for (const item of items) listed.add(item);
  }
  // A pick is typed as the list spells it.
  const spelt = new Map([...names, ...listed].map((name) => [name.toLowerCase(), name]));
  return [...spelt.values()].filter((name) => !NOTHING.test(name) && !Object.hasOwn(species, name));
}

/** Where two species differ only in letter case, the later spelling is kept. */
export function readerOf(species: readonly string[]): Reader {
  const spelling = new Map(species.map((name) => [name.toLowerCase(), name]));
  const spell = (name: string): string => spelling.get(name.toLowerCase()) ?? name;
  const anyName = [...spelling.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
    .join('|');
  // An x may touch a name, as in "3xEevee". A dash before a number is more often a separator than a sign.
  const token = new RegExp(`(?<![a-wyz])(${anyName})(?:e?s)?(?![a-wyz])|-?(\\d+(?:\\.\\d+)?)`, 'gi');

  // Most lines recur from run to run, and each list is read once to choose the picks and again to judge them.
  const known = new Map<string, Row>();
  const remembering =
    (rowOf: (text: string) => Row) =>
    (text: string): Row => {
      let row = known.get(text);
      if (row) return row;
      if (known.size > 10_000) known.clear();
      row = rowOf(text);
      known.set(text, row);
      return row;
    };
  const lineOf = remembering((text) => {
    const names: string[] = [];
    const gaps: number[][] = [[]];
    const rest = text.replace(token, (_, name?: string, number?: string) => {
      if (name) names.push(spell(name));
      if (name) gaps.push([]);
      else gaps.at(-1)?.push(Number(number));
      return '';
    });
    const counts = names.map((_, i) => (gaps[i] ?? []).concat(gaps[i + 1] ?? []));
    return { text, names, numbers: gaps.flat(), counts, shape: rest.replace(/\s+/g, ' ').trim() };
  });
  const listOf = remembering((text) => {
    const items = text.slice(1, -1).split(',').map(lineOf);
    const names = namesIn(items);
    return names.length > 1 ? { text, names, numbers: [], counts: [], shape: '[]', items } : lineOf(text);
  });

  const read = (output: string, reads: readonly number[] = []): Printed => {
    const rows: Row[] = [];
    const starts: number[] = [];
    // A question and what follows it share a line, since the answer is not in the output.
    for (let asked = 0, at = 0; asked <= reads.length; asked++) {
      for (const [i, piece] of output.slice(at, reads[asked]).split(LIST).entries()) {
        for (const text of i % 2 ? [piece] : piece.split('\n')) {
          rows.push(i % 2 ? listOf(text) : lineOf(text));
          starts.push(at);
          at += text.length + 1;
        }
        at -= 1;
      }
    }
    starts.push(output.length);
    return { rows, starts, names: namesIn(rows) };
  };
  return { read, spell };
}

export function namesIn(rows: readonly Row[]): string[] {
  const names: string[] = [];
  for (const row of rows) for (const name of row.names) names.push(name);
  return names;
}

/** Where `run` stands unbroken in `names`, or -1. */
export function runAt(names: readonly string[], run: readonly string[], from = 0): number {
  for (let at = from; at + run.length <= names.length; at++) {
    if (names[at] === run[0] && run.every((name, i) => names[at + i] === name)) return at;
  }
  return -1;
}

export function isSame(names: readonly string[], others: readonly string[]): boolean {
  return names.length === others.length && names.every((name, i) => name === others[i]);
}

/** How far into `names` it takes to meet each of the catches in turn. Others may stand between them. */
export function endOfTelling(names: readonly string[], caught: readonly string[]): number {
  let met = 0;
  return names.findIndex((name) => name === caught[met] && ++met === caught.length) + 1 || Infinity;
}
