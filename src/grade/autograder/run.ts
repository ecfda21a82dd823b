import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import { gradescopeResults } from '../../report/formats.js';
import { guestSandbox } from '../../run/sandbox/guest.js';
import { withScratch } from '../../run/temporary.js';
import { type CheckSettings, checkerFor } from '../checker.js';
import { examine } from '../examine.js';
import { folderEntries } from '../submissions/entries.js';

const [METADATA, RESULTS] = ['submission_metadata.json', 'results/results.json'];

/** The points that the teacher gave the assignment in Gradescope. */
function pointsThere(): number | undefined {
  const metadata = existsSync(METADATA) ? JSON.parse(readFileSync(METADATA, 'utf8')) : undefined;
  return Number(metadata?.assignment?.total_points) || undefined;
}

/**
 * Grades Gradescope's one submission, from /autograder. If that cannot be done it throws and writes no results:
 * Gradescope then records an error of the autograder, where any results file would record a mark.
 */
export async function autograde(
  assignment: Assignment,
  settings: CheckSettings & { points?: number },
): Promise<void> {
  const sandbox = guestSandbox(['.', 'source', 'results', METADATA].map((name) => resolve(name)));
  const check = checkerFor(assignment, settings, sandbox);
  const { report, noProgram } = await withScratch((scratch) =>
    examine(assignment.name, [folderEntries('submission')], join(scratch, 'work'), check),
  );
  if (report.verdict === 'unchecked' && !noProgram)
    throw new Error(`unchecked, so there is no mark: ${report.cause}`);
  // A learner who uploads no program is told so, and can upload again.
  const results = noProgram
    ? { score: 0, output: `Your upload was not graded: ${report.cause}. Upload your program again.` }
    : gradescopeResults(report, settings.points ?? pointsThere() ?? 100);
  writeFileSync(`${RESULTS}.partial`, JSON.stringify(results, null, 2));
  renameSync(`${RESULTS}.partial`, RESULTS);
}
