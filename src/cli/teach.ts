import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { counted, escapeControls } from '../assignment/text.js';
import { printedText } from '../assignment/transcript.js';
import { stdinOf } from '../check/execute/harness.js';
import { casesOf } from '../check/inputs/cases.js';
import { folderRecording } from '../draft/folder.js';
import { gameNamed } from '../games/all.js';
import { autograderZip } from '../grade/autograder/bundle.js';
import { autograde } from '../grade/autograder/run.js';
import { type Checker, type CheckSettings, checkerFor } from '../grade/checker.js';
import { type GradeOptions, gradeClass } from '../grade/grade.js';
import { fileNames, Output } from '../grade/output.js';
import { serve, shared, startWorker } from '../grade/pool.js';
import { summaryOf } from '../grade/summary.js';
import type { Sandbox } from '../run/sandbox/confinement.js';
import { openSandbox } from '../run/sandbox/sandbox.js';
import { withScratch } from '../run/temporary.js';
import { folderOf, loadAssignment } from './assignments.js';
import { remark } from './paint.js';
import { progressBar } from './progress.js';
import { compileLightly } from './tuning.js';

type GradeFlags = Omit<GradeOptions, 'game' | 'checkerFor'> & { readonly sandbox: boolean };
type Which = Pick<GradeOptions, 'game' | 'builtIn' | 'solutions'>;
type Job = GradeFlags & Which & { readonly submissions: string };
type AutograderFlags = Omit<CheckSettings, 'game'> & { readonly points?: number };

/** The learners' programs do most of the work. A process of ours takes seconds to make its inputs and warm up. */
const A_PROCESS = { cores: 2, learners: 16 };

/**
 * Lends out GAME, with a recording in place of a folder. The solution then runs once for the whole class, and no
 * process or zip that goes near a learner's code holds it.
 */
async function withoutSolution(
  game: string,
  seed: number | undefined,
  use: (which: Which) => Promise<void>,
): Promise<void> {
  const folder = folderOf(game);
  if (folder === undefined) return use({ game, builtIn: Boolean(gameNamed(game.toLowerCase())) });
  const recording = await folderRecording(folder, seed);
  return withScratch((scratch) => {
    const path = join(scratch, `${basename(resolve(folder))}.json`);
    writeFileSync(path, JSON.stringify(recording));
    return use({ game: path, solutions: folder });
  });
}

async function sandboxFor({
  sandbox,
  game,
  solutions,
  submissions,
  out,
  gradebook,
}: Job): Promise<Sandbox | undefined> {
  const places = [process.cwd(), homedir(), tmpdir(), '/usr/src', '/usr/local/src'];
  return sandbox
    ? openSandbox([submissions, out, game, dirname(game), solutions ?? out, gradebook ?? out, ...places])
    : undefined;
}

export function gradeCommand(game: string, submissions: string, flags: GradeFlags): Promise<void> {
  return withoutSolution(game, flags.seed, (which) => grade({ ...flags, ...which, submissions }));
}

async function grade(job: Job): Promise<void> {
  compileLightly();
  const assignment = await loadAssignment(job.game, job.seed);
  const sandbox = await sandboxFor(job);
  const workers: ReturnType<typeof startWorker>[] = [];
  const spread = (learners: number): Checker => {
    const here = checkerFor(assignment, job, sandbox, Math.ceil(availableParallelism() / learners));
    const processes = Math.min(
      Math.ceil(availableParallelism() / A_PROCESS.cores),
      Math.floor(learners / A_PROCESS.learners),
    );
    while (workers.length < processes - 1)
      workers.push(startWorker(process.argv[1] as string, ['grade-worker', JSON.stringify(job)]));
    return shared([here, ...workers.map(({ check }) => check)]);
  };
  const bar = progressBar('Grading');
  const graded = await gradeClass(assignment, job.submissions, {
    ...job,
    checkerFor: spread,
    progress: bar.update,
  }).finally(() => {
    bar.clear();
    for (const worker of workers) worker.stop();
  });
  console.log(summaryOf(graded, job.out).map(escapeControls).join('\n'));
  const [failure] = graded.failures;
  if (failure)
    throw new Error(
      `${counted(graded.failures.length, 'submission')} could not be checked, through no fault of the learner: ${failure}`,
    );
}

export function gradeWorkerCommand(json: string): void {
  compileLightly();
  const job: Job = JSON.parse(json);
  serve(
    loadAssignment(job.game, job.seed).then(async (assignment) =>
      checkerFor(assignment, job, await sandboxFor(job)),
    ),
  );
}

export function gradescopeCommand(
  game: string,
  { out, ...flags }: AutograderFlags & { out: string },
): Promise<void> {
  return withoutSolution(game, flags.seed, (which) => writeAutograder({ ...flags, ...which }, out));
}

async function writeAutograder(settings: AutograderFlags & Which, out: string): Promise<void> {
  const { name } = await loadAssignment(settings.game, settings.seed);
  if (existsSync(out) && !(statSync(out).isFile() && readFileSync(out).includes('node_modules/tallgrass/')))
    throw new Error(
      `${out} is there already, and is not an autograder of ours: move it, or choose another --out`,
    );
  const zip = autograderZip(settings);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, zip);
  console.log(
    escapeControls(`Wrote ${out}, for ${name}. Upload it in Gradescope, under Configure Autograder.`),
  );
}

export async function autogradeCommand(game: string, flags: AutograderFlags): Promise<void> {
  await autograde(await loadAssignment(game, flags.seed), { ...flags, game });
}

export async function casesCommand(game: string, out: string): Promise<void> {
  const { cases, uncovered } = await casesOf(await loadAssignment(game));
  // A shell loop must be able to use these names unquoted.
  const names = fileNames(cases.map(([name]) => name.replace(/[^\p{L}\p{N}_.]+/gu, '-').replace(/^-/, '')));
  const files = cases.flatMap(([, transcript], i): [string, string][] => [
    [`${names[i]}.in`, stdinOf(transcript.answers)],
    [`${names[i]}.out`, printedText(transcript)],
  ]);
  new Output(out, 'cases').write(new Map(files));
  console.log(escapeControls(`Wrote ${counted(cases.length, 'pair')} of .in and .out files in ${out}`));
  if (uncovered.length) remark(`no case shows these rules: ${uncovered.join(', ')}`);
}
