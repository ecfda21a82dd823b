import { maxBy } from 'es-toolkit';
import type { Assignment } from '../../assignment/assignment.js';
import { READ, type Transcript } from '../../assignment/transcript.js';
import { lettersOf, likeness } from '../compare/likeness.js';
import { readMarks } from '../execute/marks.js';
import type { Runner } from '../execute/runner.js';
import { planFor } from './plan.js';

async function opening(assignment: Assignment, seed?: number): Promise<Transcript> {
  return (await planFor(assignment, seed)).core[0] as Transcript;
}

/** The longest fixed text of the first question. */
export async function firstQuestion(assignment: Assignment, seed?: number): Promise<string> {
  const question = (await opening(assignment, seed)).outline().lines.find(({ kind }) => kind === 'ask');
  return maxBy(question?.parts ?? [], ({ length }) => length) ?? '';
}

/** Runs a program once, to see whether it is an attempt at this assignment. */
export async function asksFirstQuestion(
  assignment: Assignment,
  runner: Runner,
  seed?: number,
): Promise<boolean> {
  const { chance } = assignment;
  const answers = chance ? [] : (await opening(assignment, seed)).answers;
  const run = await runner.run({ answers, seed: 0 }, { pauses: true });
  const { output, draws } = readMarks(run.output);
  if (chance?.answer(output, () => 0, draws)) return true;
  const question = lettersOf(await firstQuestion(assignment, seed));
  // With no words to go by, an attempt is a program that takes the answers, and prints something.
  if (!question || assignment.allows?.prompts)
    return output.trim() !== '' && (run.watched ? run.output.split(READ).length > answers.length : !run.end);
  return output
    .split('\n', 200)
    .some((line) => likeness(lettersOf(line).slice(0, question.length), question) >= 0.7);
}
