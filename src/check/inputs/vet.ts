import { sumBy } from 'es-toolkit';
import type { Assignment, Demand } from '../../assignment/assignment.js';
import type { Handout } from '../../assignment/handout.js';
import { isTable } from '../../assignment/limits.js';
import { CannotCheck, FaultyDefinition } from '../../assignment/model.js';
import { messageOf, quoted } from '../../assignment/text.js';
import { printedText, type Transcript } from '../../assignment/transcript.js';
import { planFor, WIDE_INPUTS } from './plan.js';

const MEMBERS: Record<keyof Assignment, true> = {
  name: true,
  dialogue: true,
  rules: true,
  answers: true,
  cases: true,
  directed: true,
  generate: true,
  buildsOn: true,
  suspects: true,
  picture: true,
  functions: true,
  structure: true,
  weights: true,
  handout: true,
  chance: true,
  allows: true,
  model: true,
};
const DEMAND: Record<keyof Demand, true> = { says: true, uses: true, avoids: true, in: true, with: true };
const HANDOUT: Record<keyof Handout, true> = {
  goal: true,
  task: true,
  rules: true,
  demands: true,
  samples: true,
  functions: true,
  steps: true,
};
/** The shares of the score that are no rule's. */
const SHARES = ['wording', 'functions', 'structure'];

const isLines = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every((line) => typeof line === 'string' && line === line.trim() && !/[\r\n]/.test(line));

function strayIn(owner: string, table: object, known: object): string | undefined {
  const stray = Object.keys(table).find((member) => !Object.hasOwn(known, member));
  return (
    stray && `${owner} has no use for ${quoted(stray)}: its members are ${Object.keys(known).join(', ')}`
  );
}

function structureFault({ structure = [] }: Assignment): string | undefined {
  const isDemand = (each: Demand): boolean =>
    isTable(each) && typeof each.says === 'string' && isLines(each.uses ?? each.avoids);
  if (!Array.isArray(structure) || !structure.every(isDemand))
    return '"structure" must be a list of demands, each with "says" and a list of names in "uses" or "avoids"';
  return structure.map((each) => strayIn('a demand in "structure"', each, DEMAND)).find(Boolean);
}

function handoutFault({ handout = {}, rules, functions }: Assignment): string | undefined {
  if (!isTable(handout)) return '"handout" must be an object';
  const known = { ...rules, ...functions, loop: '' };
  const unknown = handout.steps?.flatMap((step) => step.rules).find((name) => !Object.hasOwn(known, name));
  return unknown
    ? `a step of "handout" names ${quoted(unknown)}, which is neither a rule nor a function`
    : strayIn('"handout"', handout, HANDOUT);
}

function fault(assignment: Assignment): string | undefined {
  if (!isTable(assignment)) return 'its default export is not an assignment';
  const { name, dialogue, rules, answers, cases = {}, functions = {} } = assignment;
  if (typeof name !== 'string' || !name) return 'it has no "name"';
  if (typeof dialogue !== 'function' || typeof dialogue()?.next !== 'function')
    return '"dialogue" is not a generator function';
  if (!isTable(rules) || Object.values(rules).some((says) => typeof says !== 'string'))
    return '"rules" must give each rule a sentence';
  if (!isTable(answers) || !Object.keys(answers).length)
    return 'it has no inputs: "answers" must list some for each question';
  for (const [member, table] of Object.entries({ answers, cases })) {
    const bad = Object.keys(table).find((key) => !isLines(table[key]));
    if (bad !== undefined)
      return `${quoted(bad)} in "${member}" must be a list of strings, each one line with no spaces around it`;
  }
  const uncalled = Object.keys(functions).find(
    (key) => !functions[key]?.length || functions[key].some(({ call }) => !call),
  );
  if (uncalled) return `${quoted(uncalled)} in "functions" must be a list of calls`;
  return strayIn('it', assignment, MEMBERS) ?? structureFault(assignment) ?? handoutFault(assignment);
}

export function weightFault({
  rules,
  weights = {},
}: Pick<Assignment, 'rules' | 'weights'>): string | undefined {
  const taken = SHARES.find((name) => Object.hasOwn(rules, name));
  if (taken) return `a rule cannot be called ${quoted(taken)}, which names a share of the score`;
  for (const [name, weight] of Object.entries(weights)) {
    if (!Object.hasOwn(rules, name) && !SHARES.includes(name))
      return `${quoted(name)} in "weights" is not one of the rules`;
    if (!(Number.isFinite(weight) && weight >= 0))
      return `the weight of ${quoted(name)} must be a number, 0 or more`;
  }
  const fixed = sumBy(SHARES, (name) => weights[name] ?? 0);
  return fixed > 80
    ? `${SHARES.join(', ')} in "weights" must leave at least 20 of the 100 points to the rules`
    : undefined;
}

function demandSound(assignment: Assignment, transcript: Transcript): void {
  const { lines, rules } = transcript.outline();
  const unknown = rules.find((rule) => !Object.hasOwn(assignment.rules, rule));
  if (unknown !== undefined) throw new Error(`"rules" has no sentence for ${quoted(unknown)}`);
  const isLost = (value: unknown): boolean =>
    value === undefined ||
    (/\b(NaN|undefined)\b/.test(`${value}`) && !/NaN|undefined/.test(`${transcript.answers}`));
  for (const { kind, text, values, or } of lines) {
    if (/[\r\n]/.test(text)) throw new Error(`${quoted(text)} needs one "say" for each of its lines`);
    if (or && (kind === 'ask' || (or as { kind?: string }).kind !== 'say'))
      throw new Error(`"either" takes two lines of "say", and ${quoted(text)} is a question`);
    if (values.some(isLost))
      throw new Error(`it prints ${quoted(text)} for the answers ${quoted(transcript.answers.join(','))}`);
  }
}

/** Plays a definition on all its inputs before any learner's program meets it. Throws if it is faulty. */
export async function vet(assignment: Assignment, label: string, seed?: number): Promise<void> {
  try {
    const cause = fault(assignment) ?? weightFault(assignment);
    if (cause) throw new FaultyDefinition(label, cause);
    const plan = await planFor(assignment, seed);
    const inputs = assignment.chance ? plan.core : await plan.inputs(WIDE_INPUTS);
    for (const transcript of inputs.slice(0, WIDE_INPUTS / 10)) demandSound(assignment, transcript);
    if (!assignment.chance && inputs.every(({ answers }) => !answers.length))
      throw new FaultyDefinition(label, 'it has no inputs: its dialogue asks nothing');
    if (inputs.some((each) => !printedText(each).trim()))
      throw new FaultyDefinition(label, 'its dialogue prints nothing');
  } catch (error) {
    throw error instanceof CannotCheck ? error : new FaultyDefinition(label, messageOf(error));
  }
}
