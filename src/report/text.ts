import { sumBy } from 'es-toolkit';
import { counted, escapeUnprintable, filled } from '../assignment/text.js';
import { progressOf } from './progress.js';
import { counts, type Finding, type Mark, type Report, type Step } from './report.js';
import { rounded, scoreOf } from './score.js';
import { headline, isUnreadable, NOT_REACHED, notesOf, shownOf, titleOf } from './shown.js';

export type Paint = (style: 'bold' | 'dim' | 'red' | 'green' | 'yellow', text: string) => string;

const PLAIN: Paint = (_, text) => text;
const WIDTH = 80;

const wrapped = (text: string, width = WIDTH): string[] =>
  filled(escapeUnprintable(text).split(' '), ' ', width);

/** What a report may leave out so as to fit the screen, the least missed first. */
const EXTRAS = ['picture', 'long checklist', 'after', 'gaps', 'repeat'] as const;
type Extras = readonly (typeof EXTRAS)[number][];

export function findingText(finding: Finding, paint = PLAIN, extras: Extras = EXTRAS): string[] {
  const { says, input, seed, after, expected, actual, mark, at, facts } = shownOf(finding);
  const { call, lookAt = [], picture = [], repeat } = finding;
  const labelled = (label: string, rows: readonly string[]): string[] =>
    rows.map((row, i) => `${paint('dim', (i ? '' : label).padEnd(9))} ${row}`);
  const marked = actual.flatMap((row, i) => [
    paint('red', row),
    ...(mark?.[0] === i ? [`${' '.repeat(mark[1])}^`] : []),
  ]);
  const looks = lookAt.flatMap(({ file, line, code = '', why }) => [
    escapeUnprintable(`${file}:${line}  ${code}`),
    ...wrapped(why, WIDTH - 15).map((row) => `  ${paint('dim', row)}`),
  ]);
  return [
    ...(says ? wrapped(says, WIDTH - 3) : []),
    ...labelled('Input', filled(input, ';  ', WIDTH - 13)),
    ...labelled('Seed', seed),
    ...labelled('After', extras.includes('after') ? after : []),
    ...labelled(
      'Expected',
      expected.map((row) => paint('green', row)),
    ),
    ...labelled('Actual', marked),
    ...labelled('At', at),
    ...facts.flatMap((fact) => wrapped(fact, WIDTH - 3)),
    ...labelled('Look at', looks),
    ...(call || !extras.includes('picture') ? [] : picture),
    ...labelled(
      'Repeat',
      repeat && extras.includes('repeat') && !isUnreadable(finding) ? [escapeUnprintable(repeat)] : [],
    ),
  ];
}

/** As many of the steps as fit in so many rows, and how many more there are. */
function stepsText(steps: readonly Step[], rows: number): string {
  const names = steps.map(({ says, status }) =>
    (status === 'held' ? says.replace(/^write (`.*`)$/, '$1 is right') : says).replace(/\.$/, ''),
  );
  for (let shown = names.length; shown > 0; shown--) {
    const more = shown < names.length ? [`and ${names.length - shown} more`] : [];
    const text = [...names.slice(0, shown), ...more].join('; ');
    if (wrapped(text, WIDTH - 13).length <= rows) return text;
  }
  return names.length ? counted(names.length, 'step') : '';
}

function checklist(report: Report, paint: Paint, rows: number): string[] {
  const { steps, next } = progressOf(report);
  const row = (label: string, style: Parameters<Paint>[0], text: string): string[] =>
    wrapped(text, WIDTH - 13).flatMap((line, i) =>
      line ? `${paint(style, (i ? '' : label).padEnd(12))} ${line}` : [],
    );
  const held = steps.filter(({ status }) => status === 'held');
  const hidden = steps.filter(({ says, status }) => NOT_REACHED[status] && says !== next);
  return [
    ...row('Works:', 'green', stepsText(held, rows)),
    ...row('Not reached:', 'yellow', stepsText(hidden, 1)),
    ...row('Next:', 'bold', next ?? ''),
  ];
}

function pointsText(value: number, points: number): string {
  return `${rounded((value * points) / 100, points < 50 ? 2 : 1)}`;
}

function isHidden({ rules }: Report, { name }: Mark): boolean {
  return rules.some(({ rule, status }) => rule === name && NOT_REACHED[status]);
}

function marksTable(report: Report, points: number): string[] {
  const row = (mark: Mark): string =>
    `  ${mark.name.padEnd(24)} ${pointsText(mark.earned, points).padStart(5)} of ${pointsText(mark.worth, points)}${isHidden(report, mark) ? ' (not reached)' : ''}`;
  return report.marks.length ? ['Marks', ...report.marks.map(row).map(escapeUnprintable)] : [];
}

function pointsLost(report: Report, points: number): string[] {
  const lost = report.marks.filter(({ earned, worth }) => earned < worth);
  const hidden = lost.filter((mark) => isHidden(report, mark));
  const total = (marks: readonly Mark[]): string =>
    pointsText(
      sumBy(marks, ({ earned, worth }) => worth - earned),
      points,
    );
  const names =
    hidden.length > 3 ? counted(hidden.length, 'rule') : hidden.map(({ name }) => name).join(' and ');
  const parts = [
    ...lost.filter((mark) => !hidden.includes(mark)).map((mark) => `${mark.name} ${total([mark])}`),
    ...(hidden.length ? [`${names} not reached ${total(hidden)}`] : []),
  ];
  return parts.length ? [`Points lost: ${parts.join(', ')}.`] : [];
}

export interface TextOptions {
  readonly paint?: Paint;
  /** Shows every finding in full, and every mark. */
  readonly all?: boolean;
  /** What the score is out of. */
  readonly points?: number;
  /** How many rows of 80 columns it should fit in. */
  readonly rows?: number;
}

function layout(report: Report, { paint = PLAIN, all, points = 100 }: TextOptions, extras: Extras): string {
  const { verdict, score, findings, warnings = [], exact } = report;
  const colour = ({ right: 'green', wrong: 'red', unchecked: 'yellow' } as const)[verdict];
  const scored = score === undefined ? '' : ` Score: ${scoreOf(report, points)} of ${points}.`;
  const faults = findings.filter((finding) => counts(finding, exact)).length;
  const title = (finding: Finding, i: number): string =>
    paint('bold', escapeUnprintable(`${i < faults ? `${i + 1}.` : 'Note:'} ${titleOf(finding)}`));
  const whole = findings
    .slice(0, all ? undefined : 1)
    .map((finding, i) => [
      title(finding, i),
      ...findingText(finding, paint, extras).map((row) => `   ${row}`),
    ]);
  const brief = findings.slice(whole.length).map((finding, i) => {
    const place = finding.lookAt?.[0] ?? finding.printedAt;
    return title(finding, whole.length + i) + (place ? ` (line ${place.line})` : '');
  });
  const isWrong = verdict === 'wrong';
  const closing = [
    ...(isWrong && !all ? pointsLost(report, points) : []),
    ...notesOf(report),
    ...warnings,
    ...(brief.length || extras.length < EXTRAS.length ? ['Add --all to see more.'] : []),
  ];
  const blocks = [
    [
      paint('bold', paint(colour, escapeUnprintable(headline(report)))) + scored,
      ...(isWrong ? checklist(report, paint, extras.includes('long checklist') ? 4 : 2) : []),
    ],
    ...whole,
    brief,
    isWrong && all ? marksTable(report, points) : [],
    closing.length ? wrapped(closing.join(' ')) : [],
  ];
  const texts = blocks.filter(({ length }) => length).map((block) => block.join('\n'));
  return `${texts.join(extras.includes('gaps') ? '\n\n' : '\n')}\n`;
}

/** The report for a learner: what works and what to do next, then one finding in full and the rest in a line each. */
export function reportText(report: Report, options: TextOptions = {}): string {
  const { all, rows = Infinity } = options;
  const height = (text: string): number =>
    sumBy(text.split('\n'), (row) => Math.ceil((row.length || 1) / WIDTH)) - 1;
  let extras: Extras = EXTRAS;
  while (!all && extras.length && height(layout(report, { ...options, paint: PLAIN }, extras)) > rows)
    extras = extras.slice(1);
  return layout(report, options, extras);
}
