import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { groupBy } from '../../assignment/group.js';
import { messageOf } from '../../assignment/text.js';
import type { Grade } from '../grades.js';
import { columnOf, fullMarkOf, numberIn } from './column.js';
import { isHeading, rowFinder } from './match.js';
import { type Cell, type Row, Table } from './table.js';

const MOST_MEBIBYTES = 32;
/** Canvas's words for a learner who is excused, or was not given the assignment. */
const EXCUSED = /^(EX|N\/A)$/i;

export interface Filled {
  /** The name of the copy. */
  readonly name: string;
  readonly content: Buffer;
  readonly heading: string;
  readonly fullMark: number;
  readonly marks: number;
  /** How many of them took the place of a different mark. */
  readonly changed: number;
  /** Learners with a score that could not be put in, and why. */
  readonly left: readonly { readonly grade: Grade; readonly why: string }[];
}

/** The decimal mark that the file uses. With none to see, that of the countries that use its separator. */
function decimalMarkOf(rows: readonly Row[], separator: string): string {
  const marks = rows.flatMap((row) => row.flatMap(({ text }) => text.match(/^\d{1,3}([.,])\d+$/)?.[1] ?? []));
  const commas = marks.filter((mark) => mark === ',').length;
  return (marks.length ? commas > marks.length / 2 : separator === ';') ? ',' : '.';
}

function read(path: string, assignment: string, wanted?: string, points?: number) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error('was not found');
  if (stats.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`is larger than ${MOST_MEBIBYTES} MiB`);
  const bytes = readFileSync(path);
  if (/^(PK\W|\xd0\xcf)/.test(bytes.toString('latin1', 0, 3)))
    throw new Error("is a spreadsheet's own file: export it as CSV");
  const table = new Table(bytes);
  const top = Math.max(table.rows.findIndex(isHeading), 0);
  const headings = table.rows[top]?.map(({ text }) => text) ?? [];
  const rows = table.rows.slice(top + 1);
  if (!rows.length) throw new Error('has no rows of learners');
  const column = columnOf(headings, assignment, wanted);
  const fullMark = fullMarkOf(headings, rows, column);
  if (points && fullMark && points > fullMark)
    throw new Error(
      `has "${headings[column]}" out of ${fullMark}, but the scores are out of ${points}: change --points`,
    );
  return { table, headings, rows, column, fullMark: points ?? fullMark ?? 100 };
}

/**
 * Reads a learning system's export, and throws at once if marks cannot go into it. They are the scores as they
 * stand if `points` is given, and otherwise are scaled from 100 to the column's own full mark.
 */
export function openGradebook(
  path: string,
  assignment: string,
  wanted?: string,
  points?: number,
): { name: string; fill(grades: readonly Grade[]): Filled } {
  let book: ReturnType<typeof read>;
  try {
    book = read(path, assignment, wanted, points);
  } catch (error) {
    throw new Error(`the gradebook ${path} ${messageOf(error)}`);
  }
  const { table, headings, rows, column, fullMark } = book;
  const name = `gradebook${extname(path).toLowerCase() || '.csv'}`;
  const decimalMark = decimalMarkOf(rows, table.separator);

  const fill = (grades: readonly Grade[]): Filled => {
    const rowsOf = rowFinder(headings, rows, grades);
    const matches = grades.map((grade) => ({ grade, found: rowsOf(grade) }));
    // An unchecked namesake has a claim too: the row may be theirs.
    const claims = groupBy(matches, ({ found }) => found[0]);
    const changes = new Map<Cell, string>();
    const left = matches.flatMap(({ grade, found: [row, second] }) => {
      if (grade.score === undefined) return [];
      const cell = row?.[column];
      if (!row) return { grade, why: 'matches no row' };
      if (second) return { grade, why: 'matches several rows' };
      if (claims.get(row)?.[1]) return { grade, why: 'matches the same row as another submission' };
      if (!cell) return { grade, why: 'has a row that ends before the column' };
      if (EXCUSED.test(cell.text)) return { grade, why: `is marked ${cell.text}, which was left` };
      const mark = Number(((grade.score * fullMark) / (points ?? 100)).toFixed(2));
      changes.set(cell, `${mark}`.replace('.', decimalMark));
      return [];
    });
    const changed = [...changes].filter(
      ([{ text }, mark]) => (numberIn(text) ?? numberIn(mark)) !== numberIn(mark),
    ).length;
    return {
      name,
      content: table.with(changes),
      heading: `${headings[column]}`,
      fullMark,
      marks: changes.size,
      changed,
      left,
    };
  };
  return { name, fill };
}
