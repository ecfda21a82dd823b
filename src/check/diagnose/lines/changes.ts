import { sum, uniqBy } from 'es-toolkit';
import { numbersIn } from '../../compare/values.js';
import type { Edit, Run, Trial } from '../../execute/runner.js';
import type { Search } from '../../execute/search.js';
import { indentOf } from './code.js';
import { editsOf, outdented, stringsIn } from './edits.js';
import { type Clue, clue, keyOf } from './ranking.js';
import type { Step } from './steps.js';

/** Edits are tried in rounds of these sizes, until one mends the fault. Of those that help, a few are tried on other inputs. */
const ROUNDS = [90, 170];
const MOST_RETRIED = { aLine: 4, aRound: 20 };
export const HELPS = 'a small change here gets past this fault';
/** Changing such a program might make it do harm that it would not have done. */
const RISKY = /rmtree|os\.remove|unlink|rmdir|rmSync|subprocess|child_process|socket|urllib|requests/;

/** One fault, with other trials that do and do not show it. */
export interface Witnesses<T extends Trial> {
  readonly trial: T;
  readonly failing: readonly T[];
  readonly passing: readonly T[];
  /** From 0 to 1: how far a run of a changed program is rid of this fault, with no new one. */
  gain(trial: T, run: Run): number;
}

const mean = (gains: readonly number[]): number => (gains.length ? sum(gains) / gains.length : 1);

/** The changes that can make a line run: the last line of a block may belong after it, and an `elif` may be meant as an `if`. */
function strays(file: string, lines: readonly string[]): Edit[] {
  return lines.flatMap((text, i) => {
    const next = lines.slice(i + 1).find((each) => each.trim()) ?? 'the end';
    const code = indentOf(text) > indentOf(next) ? outdented(text) : text.replace(/^(\s*)elif\b/, '$1if');
    return code === text ? [] : { file, line: i + 1, code };
  });
}

/** Each line's likeliest edits go before any line's unlikely ones, and an early line counts for several. */
function editsInOrder({ runner }: Search, suspects: readonly Step[], texts: readonly string[]): Edit[] {
  const files = new Map(suspects.map(({ file }) => [file, runner.source?.(file) ?? []]));
  const source = [...files.values()].flat();
  if (source.some((line) => RISKY.test(line))) return [];
  const numbers = [...new Set(numbersIn([...texts, ...source].join('\n')))];
  const lines = uniqBy(suspects, keyOf);
  const written = new Map([...files].map(([file, own]) => [file, stringsIn(own)]));
  const edits = lines.flatMap(({ file, line, depth }, i) => {
    const used = lines.flatMap((step) => (step.depth === depth ? step.sources : []));
    const names = [...new Set(used.flatMap(({ name }) => name ?? []))].slice(0, 10);
    const nearest = (written.get(file) ?? []).toSorted(
      (a, b) => Math.abs(a.line - line) - Math.abs(b.line - line),
    );
    const strings = [...new Set(nearest.map(({ text }) => text))].slice(0, 6);
    return editsOf(files.get(file)?.[line - 1] ?? '', { numbers, names, strings }).map((code, turn) => ({
      file,
      line,
      code,
      order: (turn + 1) * (2 + Math.min(i, 8)),
    }));
  });
  const ordered: Edit[] = edits.sort((a, b) => a.order - b.order);
  const ran = new Set(lines.map(keyOf));
  const skipped = [...files].flatMap((file) => strays(...file)).filter((edit) => !ran.has(keyOf(edit)));
  return ordered.toSpliced(ROUNDS[0] as number, 0, ...skipped);
}

/**
 * Lines on which some small change gets rid of the fault, weighed by how well the other trials then go.
 * `suspects` come likeliest first, and `texts` hold the assignment's own numbers.
 */
export async function helpfulLines<T extends Trial>(
  search: Search,
  { trial, failing, passing, gain }: Witnesses<T>,
  suspects: readonly Step[],
  texts: readonly string[],
): Promise<Clue[]> {
  const gains = async (edits: readonly Edit[], trials: readonly T[]): Promise<number[][]> => {
    const runs = (edits.length && (await search.runner.vary?.(edits, trials, search.settings))) || [];
    return edits.map((_, i) => trials.map((one, j) => (runs[i]?.[j] ? gain(one, runs[i][j]) : 0)));
  };
  const left = editsInOrder(search, suspects, texts);
  const clues: Clue[] = [];
  for (const size of ROUNDS) {
    const edits = left.splice(0, size);
    const first = await gains(edits, [trial]);
    const helpful = edits
      .filter((_, i) => first[i]?.[0])
      .filter(
        (edit, i, all) =>
          all.slice(0, i).filter((each) => keyOf(each) === keyOf(edit)).length < MOST_RETRIED.aLine,
      )
      .slice(0, MOST_RETRIED.aRound);
    const others = await gains(helpful, [...failing, ...passing]);
    const found = others.flatMap((each, i) => {
      const [mended, kept] = [mean(each.slice(0, failing.length)), mean(each.slice(failing.length))];
      // A change that breaks other inputs only shows that its line has a say.
      return kept < 1
        ? clue('change', helpful[i], undefined, (mended * kept) / 3)
        : clue('change', helpful[i], HELPS, (1 + 3 * mended) / 4);
    });
    clues.push(...found);
    if (found.some(({ strength }) => strength === 1)) break;
  }
  return clues;
}
