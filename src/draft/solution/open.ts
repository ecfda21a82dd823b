import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { CannotCheck } from '../../assignment/model.js';
import { counted, quoted } from '../../assignment/text.js';
import { unmarked } from '../../check/execute/marks.js';
import { isFile } from '../../run/files.js';
import { languageOf } from '../../run/program.js';
import { opaqueSolution } from './opaque.js';
import { pythonSolution } from './python.js';
import { linesOf, type Played, type Solution } from './solution.js';

const SAMPLE_BOUNDS = { fill: {}, reads: 1000, work: 1_000_000 };

export function textIn(path: string): string {
  if (!isFile(path)) throw new CannotCheck(`there is no file ${path}`);
  return new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, '\n');
}

/** Throws if the solution cannot stand for a right program. */
export async function openSolution(path: string): Promise<Solution> {
  const source = textIn(path);
  if (!languageOf(path))
    throw new CannotCheck(`the solution comes first, and ${path} is in no language that Tallgrass runs`);
  const solution = languageOf(path) === 'python' ? await pythonSolution(path) : opaqueSolution(path, source);
  const { unsteady } = solution.facts;
  if (!unsteady) return solution;
  throw new CannotCheck(
    `${basename(path)} uses ${unsteady.uses} on line ${unsteady.line}, so an input has no one right output. Such an assignment needs a module: see docs/modules.md`,
  );
}

export function failureOf({ end, message = '', place, taken }: Played): string {
  if (end === 'time' || end === 'output') return 'does not end';
  if (end === 'starved') return `asks for more answers than the ${linesOf({ taken }).length} that there are`;
  return `fails${place ? ` on line ${place.line}` : ''}: ${message}`;
}

/** Runs each file of answers twice, and throws unless the solution reads it all and does the same each time. */
export async function playSamples(solution: Solution, paths: readonly string[]): Promise<Played[]> {
  const feeds = paths.map((path) => {
    const text = textIn(path);
    return { opening: (text ? text.replace(/\n$/, '').split('\n') : []).map((line) => line.trim()) };
  });
  const played = await solution.run(feeds, SAMPLE_BOUNDS);
  const again = played.some(({ end }) => end) ? played : await solution.run(feeds, SAMPLE_BOUNDS);
  for (const [i, run] of played.entries()) {
    const fault = (what: string): Error =>
      new CannotCheck(`on ${basename(paths[i] as string)}, the solution ${what}`);
    const used = linesOf(run).length;
    const left = feeds[i]?.opening.slice(used).find(Boolean);
    if (run.end) throw fault(failureOf(run));
    if (!run.taken.length) throw fault('reads nothing, so there is no input to vary');
    if (left) throw fault(`ends after ${counted(used, 'answer')}, and ${quoted(left)} is left over`);
    if (run.output !== again[i]?.output)
      throw fault('prints something else each time, as if by chance or the clock');
  }
  if (played.every(({ output }) => !unmarked(output).trim()))
    throw new CannotCheck('the solution prints nothing on any sample, so there is nothing to compare');
  return played;
}
