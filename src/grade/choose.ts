import { join } from 'node:path';
import { filesIn, importsOf, isImportedBy, isProgram } from './sources.js';

export interface Choice {
  readonly file: string;
  /** How it was told from the others, if there were any. */
  readonly why?: string;
}

const TEST = /(^|\/)(tests?(_[^/]*)?|[^/]*[_.]test)\.\w+$/i;

/** Finds the program in a staged submission. Throws, with the reason, if there is no telling. */
export async function chooseProgram(
  folder: string,
  pattern: string | undefined,
  asksFirstQuestion: (file: string) => Promise<boolean>,
): Promise<Choice> {
  const files = [...filesIn(folder)].filter((file) => !file.includes('node_modules/'));
  const programs = files.filter((file) => isProgram(join(folder, file)));
  const listed = (names: readonly string[]): string =>
    names.slice(0, 5).join(', ') + (names.length > 5 ? ', ...' : '');
  if (!programs.length)
    throw new Error(
      files.length ? `it holds no Python, JavaScript or executable (only ${listed(files)})` : 'it is empty',
    );
  const matches =
    pattern === undefined
      ? undefined
      : (await import('picomatch')).default(pattern, { nocase: true, basename: !pattern.includes('/') });
  if (programs.length === 1) {
    const file = programs[0] as string;
    return matches?.(file) === false
      ? { file, why: `it is the only program, but does not match ${pattern}` }
      : { file };
  }

  // A learner's test imports the program, which does not make the program a helper.
  const untested = programs.filter((file) => !TEST.test(file));
  const imports = untested.map((file) => ({ file, names: importsOf(join(folder, file)) }));
  const mains = untested.filter(
    (file) => !imports.some((other) => other.file !== file && isImportedBy(file, other.names)),
  );

  const matching = programs.filter((file) => matches?.(file));
  const matchingMains = matching.filter((file) => mains.includes(file));
  const [picked, second] = matchingMains.length ? matchingMains : matching;
  if (picked && !second && (matchingMains.length || mains.length !== 1))
    return { file: picked, why: `it matches ${pattern}` };

  const pool = matchingMains.length ? matchingMains : mains;
  for (const candidates of [pool, programs.filter((file) => !pool.includes(file))]) {
    const asking: string[] = [];
    for (const file of candidates.slice(0, 20)) if (await asksFirstQuestion(file)) asking.push(file);
    if (asking.length > 1)
      throw new Error(`several programs ask the first question (${listed(asking)}): choose with --file`);
    if (asking[0]) return { file: asking[0], why: 'it asks the first question' };
  }
  if (pool.length === 1) return { file: pool[0] as string, why: 'the others are its helpers or tests' };
  throw new Error(`none of its programs asks the first question (${listed(programs)}): choose with --file`);
}
