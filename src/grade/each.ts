import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { withScratch } from '../run/temporary.js';
import type { Checker } from './checker.js';
import { examine } from './examine.js';
import { feedbackPath, feedbackText, type Grade, gradeOf, pagePath } from './grades.js';
import type { Place } from './merge.js';
import { learnerPage } from './pages/learner.js';

/** A submission that takes longer may be hanging asleep, and should not keep a core idle. */
const SLOW_MILLISECONDS = 1500;

export interface Marking {
  readonly assignment: string;
  readonly points: number;
  readonly check: Checker;
  readonly progress?: (done: number, total: number) => void;
}

export interface Marked {
  readonly grades: Map<Place, Grade>;
  /** Each learner's feedback and page. */
  readonly files: Map<string, Uint8Array>;
  /** What the checker says about the assignment itself. */
  readonly warnings: Set<string>;
  /** For each learner whom we failed to check, the cause. */
  readonly failures: string[];
}

/** Checks each submission, and keeps of its report only what will be written. */
export async function markEach(places: readonly Place[], marking: Marking): Promise<Marked> {
  const { assignment, points, check, progress } = marking;
  const marked: Marked = { grades: new Map(), files: new Map(), warnings: new Set(), failures: [] };
  let done = 0;
  const mark = async (place: Place, folder: string): Promise<void> => {
    const outcome = await examine(assignment, place.submission.attempts, folder, check);
    const { report, code } = outcome;
    progress?.(++done, places.length);
    if (report.ourFailure) marked.failures.push(`${report.cause}`);
    // Our own failure must not cost a learner the mark that they had.
    if (report.ourFailure && place.replaces.length) return;
    for (const warning of report.warnings ?? []) marked.warnings.add(warning);
    const grade = gradeOf(place.submission.learner, outcome, place.file, points);
    marked.grades.set(place, grade);
    marked.files.set(feedbackPath(place.file), Buffer.from(feedbackText(grade, report, points)));
    marked.files.set(pagePath(place.file), Buffer.from(learnerPage(grade, report, code, points)));
  };
  const cores = availableParallelism();
  const [open, starting] = [pLimit(4 * cores), pLimit(cores + 1)];
  const inTurn = (work: () => Promise<void>): Promise<void> =>
    new Promise((resolve, reject) => {
      starting(() =>
        Promise.race([work().then(resolve, reject), setTimeout(SLOW_MILLISECONDS, 0, { ref: false })]),
      );
    });
  await withScratch((scratch) =>
    open
      .map(places, (place, i) => inTurn(() => mark(place, join(scratch, `${i}`))))
      .finally(() => {
        open.clearQueue();
        starting.clearQueue();
      }),
  );
  return marked;
}
