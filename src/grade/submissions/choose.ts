import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../assignment/group.js';
import { Unusable } from './entries.js';
import { importsOf, isImportedBy } from './imports.js';
import type { Staged } from './stage.js';

type File = Staged['files'][number];

export interface Choice extends File {
  /** How it was told from the others, if there were any. */
  readonly why?: string;
}

/** What only the checker can tell about a file. */
export interface Examiner {
  isProgram(path: string): boolean;
  /** Whether it has no `main`, or was compiled from other files that were handed in. */
  isPart?(path: string): boolean;
  /** Whether its text holds the assignment's first question. */
  holdsQuestion(source: string): boolean;
  /** Whether it asks that question when it is run. */
  asksQuestion(path: string): Promise<boolean>;
  /** Set where prompts are free, so that any program that reads may seem to ask it. */
  playsSample?(path: string): Promise<boolean>;
}

/** The learner handed in nothing that could be run. */
export class NoProgram extends Unusable {}

const TEST = /(^|\/)(tests?(_[^/]*)?|[^/]*[_.]test)\.\w+$/i;
const MOST_RUN = 20;

function listed(names: readonly string[]): string {
  return names.slice(0, 5).join(', ') + (names.length > 5 ? ', ...' : '');
}

const namesOf = (files: readonly File[]): string => listed(files.map(({ given }) => given));

/** Finds the program in a staged submission. Throws, with the reason, if there is no telling. */
export async function chooseProgram(
  staged: Staged,
  pattern: string | undefined,
  examiner: Examiner,
): Promise<Choice> {
  const { folder, files, unused, problems } = staged;
  const code = files.filter(({ path }) => examiner.isProgram(join(folder, path)));
  const wholes = code.filter(({ path }) => !examiner.isPart?.(join(folder, path)));
  const programs = wholes.length ? wholes : code;
  if (!programs.length) {
    if (problems.length) throw new Unusable(problems[0]);
    const names = [...files.map(({ given }) => given), ...unused];
    throw new NoProgram(
      names.length ? `it holds no program that can be run (only ${listed(names)})` : 'it holds no files',
    );
  }
  const glob =
    pattern === undefined
      ? undefined
      : (await import('picomatch')).default(pattern, { nocase: true, basename: !pattern.includes('/') });
  const matches = ({ path, given }: File): boolean => Boolean(glob?.(path) || glob?.(given));
  const [only, second] = programs as [File, File?];
  if (!second && !problems.length)
    return glob && !matches(only)
      ? { ...only, why: `it is the only program, but does not match ${pattern}` }
      : only;

  const sources = new Map(programs.map((file) => [file, readFileSync(join(folder, file.path), 'utf8')]));
  const sourceOf = (file: File): string => sources.get(file) as string;
  // A learner's test imports the program, which does not make the program a helper.
  const untested = programs.filter(({ path }) => !TEST.test(path));
  const imports = untested.map((file) => ({ file, names: importsOf(file.path, sourceOf(file)) }));
  const mains = untested.filter(
    (file) => !imports.some((other) => other.file !== file && isImportedBy(file.path, other.names)),
  );

  const matching = programs.filter(matches);
  const matchingMains = matching.filter((file) => mains.includes(file));
  const [picked, rival] = matchingMains.length ? matchingMains : matching;
  if (picked && !rival && (matchingMains.length || mains.length !== 1))
    return { ...picked, why: `it matches ${pattern}` };

  const pool = matchingMains.length ? matchingMains : mains;
  const holders = new Set(programs.filter((file) => examiner.holdsQuestion(sourceOf(file))));
  const byAttempt = (some: readonly File[]): File[][] => [...groupBy(some, ({ age }) => age).values()];
  for (const candidates of [
    ...byAttempt(pool),
    ...byAttempt(programs.filter((file) => !pool.includes(file))),
  ]) {
    const holding = candidates.filter((file) => holders.has(file));
    const asking: File[] = [];
    for (const file of [...new Set([...holding, ...candidates])].slice(0, MOST_RUN)) {
      const isCopy = asking.some((other) => sourceOf(other) === sourceOf(file));
      if (!isCopy && (await examiner.asksQuestion(join(folder, file.path)))) asking.push(file);
    }
    const playing: File[] = [];
    for (const file of asking.length > 1 ? asking : [])
      if (await examiner.playsSample?.(join(folder, file.path))) playing.push(file);
    if (playing.length === 1) return { ...(playing[0] as File), why: 'it alone passes the first sample' };
    if (asking.length > 1)
      throw new Unusable(`several programs ask the first question (${namesOf(asking)}): choose with --file`);
    if (asking[0]) return { ...asking[0], why: 'it asks the first question' };
    // A program with a syntax error asks nothing, and is the learner's attempt all the same.
    if (holding.length === 1) return { ...(holding[0] as File), why: 'it holds the first question' };
  }
  // The program may be in the file that could not be opened.
  if (problems.length) throw new Unusable(problems[0]);
  const [latest = []] = byAttempt(pool);
  if (latest.length === 1)
    return { ...(latest[0] as File), why: 'the others are its helpers, tests or earlier attempts' };
  throw new Unusable(
    `none of its programs asks the first question (${namesOf(programs)}): choose with --file`,
  );
}
