import type { Assignment } from '../assignment/assignment.js';
import { messageOf } from '../assignment/text.js';
import { gradescopeResults, junitXml } from '../report/formats.js';
import { type Report, unchecked } from '../report/report.js';
import { inPoints } from '../report/score.js';
import { reportText } from '../report/text.js';
import { checkProgram } from '../run/check.js';
import type { Target } from '../run/program.js';
import { decodeInput } from '../run/repeat.js';
import { loadAssignment } from './assignments.js';
import { paint, remark } from './paint.js';
import { progressBar } from './progress.js';
import { compileLightly } from './tuning.js';
import { onEachSave } from './watch.js';

export interface CheckFlags {
  readonly format: 'text' | 'json' | 'junit' | 'gradescope';
  readonly points: number;
  readonly seed?: number;
  readonly input?: string;
  readonly exact?: boolean;
  readonly all?: boolean;
  readonly watch?: boolean;
}

const STATUS = { right: 0, wrong: 1, unchecked: 2 };

function print(report: Report, { format, points, all, watch }: CheckFlags): void {
  // The cursor takes a row, and so does the remark that we are watching.
  const rows = (process.stdout.rows ?? 24) - (watch ? 2 : 1);
  if (format === 'text' && report.cause) remark(`unchecked: ${report.cause}`);
  else if (format === 'text') process.stdout.write(reportText(report, { paint, all, points, rows }));
  else if (format === 'junit') console.log(junitXml(report));
  else
    console.log(safeJson(format === 'json' ? inPoints(report, points) : gradescopeResults(report, points)));
  process.exitCode = STATUS[report.verdict];
}

/** JSON leaves raw some characters that a terminal obeys. */
function safeJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped);
}

export async function checkCommand(game: string, target: Target, flags: CheckFlags): Promise<void> {
  compileLightly();
  let assignment: Assignment;
  try {
    assignment = await loadAssignment(game, flags.seed);
  } catch (error) {
    return print(unchecked(game, messageOf(error)), flags);
  }
  const input = flags.input === undefined ? undefined : decodeInput(flags.input);
  const once = async (): Promise<void> => {
    const bar = progressBar('Checking');
    const report = await checkProgram(assignment, target, {
      game,
      input,
      seed: flags.seed,
      exact: flags.exact,
      progress: bar.update,
    });
    bar.clear();
    if (flags.watch && process.stdout.isTTY) console.clear();
    print(report, flags);
    if (flags.watch) remark('watching for the next save; Ctrl-C stops');
  };
  return flags.watch ? onEachSave(target, once) : once();
}
