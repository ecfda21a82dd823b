// What a report says, for a terminal, the page and the class report alike.
import { counted, escapeUnprintable, pythonString } from '../assignment/text.js';
import type { Kind } from '../check/finding.js';
import { counts, type Finding, type Report, type Status } from './report.js';

const TITLES: Readonly<Record<Kind, string>> = {
  rule: 'A rule is broken',
  wording: 'The wording differs',
  spacing: 'Only the spacing differs',
  function: 'A function is missing or wrong',
  structure: 'The code is not written as the handout asks',
  crash: 'The program crashes',
  limit: 'The program does not stop',
};

export const NOT_REACHED: Readonly<Partial<Record<Status, string>>> = {
  unseen: 'Not reached: the program did not get far enough to show this.',
  partial: 'Not reached in full: another fault hid some of its checks.',
};

/** Whether the program could not even be read, as for a syntax error. No input has anything to do with that. */
export function isUnreadable({ kind, questions, seed, input }: Finding): boolean {
  return kind === 'crash' && !questions && seed === undefined && !input.length;
}

export function titleOf(finding: Finding): string {
  const { kind, rule, function: name } = finding;
  if (isUnreadable(finding) && /^(Syntax|Indentation|Tab)Error|error:/.test(finding.actual))
    return `The program cannot be read at ${finding.source?.match(/line \d+/)?.[0] ?? 'all'}`;
  return kind === 'rule' || kind === 'function'
    ? `${TITLES[kind]}: ${kind === 'rule' ? rule : name}`
    : TITLES[kind];
}

export function headline({ verdict, cause, findings, inputsTried, exact }: Report): string {
  if (verdict === 'unchecked') return `Unchecked: ${cause}`;
  const tried = inputsTried && !findings.some(isUnreadable) && counted(inputsTried, 'input');
  if (verdict === 'right') return `Right: no fault found${tried ? ` on ${tried}` : ''}.`;
  return `Wrong: ${counted(findings.filter((each) => counts(each, exact)).length, 'finding')}${tried ? `, after ${tried}` : ''}.`;
}

export function notesOf({ notes, language }: Report): readonly string[] {
  return language ? [...notes, `Checked with ${language}.`] : notes;
}

/** The input, a row for each question in turn, with repeats counted: `direction: N ×15, S`. */
export function inputRows({ input, questions }: Pick<Finding, 'input' | 'questions'>): string[] {
  const rows: { question?: string; runs: [answer: string, times: number][] }[] = [];
  input.forEach((answer, i) => {
    if (i === 0 || questions?.[i] !== questions?.[i - 1]) rows.push({ question: questions?.[i], runs: [] });
    const runs = rows.at(-1)?.runs ?? [];
    const last = runs.at(-1);
    if (last?.[0] === answer) last[1] += 1;
    else runs.push([answer, 1]);
  });
  const shown = ([answer, times]: [string, number]): string =>
    (answer.includes(',') ? pythonString(answer) : escapeUnprintable(answer) || '(empty line)') +
    (times > 1 ? ` ×${times}` : '');
  return rows.map(({ question, runs }) => (question ? `${question}: ` : '') + runs.map(shown).join(', '));
}

export interface Contrast {
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** The row and column of the first difference, where there are two texts to tell apart. */
  readonly mark?: readonly [number, number];
}

/** Expected and actual as rows to show, with what would be invisible written out. */
export function contrastOf({
  kind,
  expected,
  actual,
}: Pick<Finding, 'kind' | 'expected' | 'actual'>): Contrast {
  const rows = (text: string): string[] => {
    if (kind === 'spacing') return [escapeUnprintable(text.replaceAll(' ', '·').replaceAll('\n', '↵'))];
    const lines = text.replace(/^\n+|\n$/g, '').split('\n');
    return lines.map((line) => escapeUnprintable(line).replace(/ +$/, (spaces) => '·'.repeat(spaces.length)));
  };
  const stopped = kind === 'crash' || kind === 'limit';
  const ours = expected ? rows(expected) : [stopped ? '(the program goes on to its end)' : '(nothing here)'];
  const theirs = actual ? rows(actual) : ['(nothing)'];
  const row = theirs.findIndex((line, i) => line !== ours[i]);
  if (stopped || !expected || !actual || row < 0) return { expected: ours, actual: theirs };
  const [a, b] = [ours[row] ?? '', theirs[row] as string];
  let column = 0;
  while (a[column] === b[column]) column += 1;
  return { expected: ours, actual: theirs, mark: [row, column] };
}

/** The last line that the program printed before the fault. */
function leadUp({ before }: Finding): string[] {
  return before
    .slice(-2000)
    .split('\n')
    .filter((line) => line.trim())
    .slice(-1)
    .map(escapeUnprintable);
}

/** What a finding shows, in a terminal or a page. A part that would say nothing is empty. */
export interface Shown extends Contrast {
  readonly says: string;
  readonly input: readonly string[];
  readonly seed: readonly string[];
  readonly after: readonly string[];
  /** The line that failed, unless it is among those to look at. */
  readonly at: readonly string[];
  readonly facts: readonly string[];
}

export function shownOf(whole: Finding): Shown {
  // Where one call shows the fault, it stands for the game.
  const finding = whole.call ? { ...whole, ...whole.call, input: [], before: '', facts: [] } : whole;
  const { kind, says, seed, source, facts = [], lookAt = [] } = finding;
  const isListed = lookAt.some(({ line }) => `${source}:`.includes(`line ${line}:`));
  return {
    ...contrastOf(finding),
    ...((isUnreadable(finding) || kind === 'structure') && { expected: [] }),
    says: isUnreadable(finding) ? '' : says,
    input: inputRows(finding),
    seed: seed === undefined ? [] : [`${seed}`],
    after: leadUp(finding),
    at: source && !isListed ? [escapeUnprintable(source)] : [],
    facts,
  };
}
