import type { Assignment } from '../assignment/assignment.js';
import { CannotCheck } from '../assignment/model.js';
import { isSameName, spelt } from '../assignment/notation.js';
import type { Transcript } from '../assignment/transcript.js';
import type { Failure } from './diagnose/causes.js';
import { PRESS_ENTER } from './execute/marks.js';
import type { Runner, Settings } from './execute/runner.js';
import { searching } from './execute/search.js';
import type { Evidence } from './finding.js';
import { DEFAULT_SEED, type Plan, planFor } from './inputs/plan.js';
import { judgeChance } from './judges/chance.js';
import { callFunctions, judgeFunctions } from './judges/functions.js';
import { judgeScripted } from './judges/scripted.js';
import { judgeStructure } from './judges/structure.js';

export interface CheckOptions {
  /** Fixes the generated inputs, or the runs of a game of chance. 1 unless given. */
  readonly seed?: number;
  /** Makes a difference in spacing fail. */
  readonly exact?: boolean;
  /** Tries only these answers, finished with the simplest. `['move()']` tries only that function. */
  readonly input?: readonly string[];
  readonly progress?: (done: number, total: number) => void;
  /** Is told where the runs differed, in the order of the inputs, before any is shrunk. The last call counts. */
  readonly onFailures?: (failures: readonly Failure[]) => void;
}

const CUT_SHORT =
  'Fewer inputs were tried than usual, because this program has to be started afresh for each one.';

export function settingsFor({ assignment, core }: Plan): Settings {
  return {
    // An assignment may itself ask for Enter, and then that is a question like any other.
    pauses: !core.slice(0, 10).some(({ text }) => PRESS_ENTER.test(text)),
    watch: assignment.chance?.source,
  };
}

/** Has each judge look at a program, and gathers what they saw. Throws `CannotCheck` where that would be no ground for a verdict. */
export async function examine(
  assignment: Assignment,
  runner: Runner,
  options: CheckOptions = {},
): Promise<Evidence> {
  const { seed = DEFAULT_SEED, exact = false, input, progress, onFailures } = options;
  const { chance, functions = {} } = assignment;
  const structure = Boolean(assignment.structure?.length);
  const plan = await planFor(assignment, seed);
  const settings = settingsFor(plan);

  const wanted = Object.entries(functions).filter(([name]) => !input || isSameName(`${input}`, `${name}()`));
  const opening = chance ? [] : input && !wanted.length ? input : (plan.core[0] as Transcript).answers;
  const calling = callFunctions(Object.fromEntries(wanted), runner, opening, { pauses: settings.pauses });
  const brief = { plan, seed, exact, input, progress, onFailures, calling };
  const judge = chance ? judgeChance : judgeScripted;
  const reading = wanted.length || structure ? runner.syntax?.() : undefined;
  const [called, scopes = [], dialogue] = await Promise.all([
    calling,
    reading,
    input && wanted.length
      ? { findings: [] }
      : searching(runner, settings, async (search): Promise<Evidence> => {
          const judged = await judge(brief, search);
          const isCutShort = runner.batch && !search.runner.batch && !input;
          return isCutShort ? { ...judged, notes: [...(judged.notes ?? []), CUT_SHORT] } : judged;
        }),
  ]);

  const evidence: Evidence = {
    ...dialogue,
    ...(wanted.length && runner.call && judgeFunctions(assignment, runner, called, dialogue, scopes)),
  };
  const { notation } = runner;
  const held =
    structure && !input && runner.syntax ? judgeStructure(assignment, runner, scopes, evidence) : undefined;
  const findings = [...evidence.findings, ...(held?.findings ?? [])].map((finding) =>
    finding.function ? { ...finding, function: spelt(finding.function, notation) } : finding,
  );
  if (!findings.length && (runner.call || input) && called.some(({ passes }) => !passes)) {
    throw new CannotCheck(
      `the functions were not called: ${runner.call ? 'the program could not be loaded' : 'that cannot be done in this language'}`,
    );
  }
  if (!findings.length && held?.structure && held.structure.passed < held.structure.total)
    throw new CannotCheck('the code could not be read');

  const unjudged = [
    ...(wanted.length && !runner.call ? ['functions'] : []),
    ...(structure && !input && !runner.syntax ? ['the demands on the code'] : []),
  ];
  const isStranger =
    evidence.plays === false &&
    !called.some(({ passes }) => passes) &&
    findings.some(({ rule, actual }) => rule === 'loop' && actual);
  const notes = [
    ...(evidence.notes ?? []),
    ...(unjudged.length
      ? [`In this language we cannot check ${unjudged.join(' or ')}, so those points go to the rules.`]
      : []),
    ...(isStranger
      ? [`The output does not look like ${assignment.name}. Is this the right file, and the right game?`]
      : []),
  ];
  return { ...evidence, findings, notes, notation, structure: held?.structure };
}
