import { availableParallelism } from 'node:os';
import { type CheckOptions, checkWith } from '../check/check.js';
import { type Report, unchecked } from '../check/report.js';
import type { Assignment } from '../dialogue/assignment.js';
import { messageOf } from '../dialogue/text.js';
import { type Program, programFor, type Target } from './program.js';
import { repeatCommand } from './repeat.js';
import { nodeRunner, type RunnerOptions } from './runner.js';

export interface ProgramOptions extends CheckOptions, Partial<Omit<RunnerOptions, 'signal'>> {
  /** How the repeating commands name the assignment and the program, if not by their own names. */
  readonly game?: string;
  readonly shownAs?: Target;
}

/** Checks a program on this machine. Nothing that it starts is left running. */
export async function checkProgram(
  assignment: Assignment,
  target: Target,
  options: ProgramOptions = {},
): Promise<Report> {
  const {
    game = assignment.name,
    shownAs = target,
    width = availableParallelism(),
    confine,
    exact,
  } = options;
  let program: Program;
  try {
    program = await programFor(target);
  } catch (error) {
    return unchecked(assignment.name, messageOf(error));
  }
  const ending = new AbortController();
  const runner = nodeRunner(program, { width, confine, signal: ending.signal });
  const report = await checkWith(assignment, runner, options).finally(() => ending.abort());
  const how = { exact, chance: assignment.chance !== undefined };
  return {
    ...report,
    findings: report.findings.map((finding) => ({
      ...finding,
      repeat: repeatCommand(game, shownAs, finding, how),
    })),
  };
}
