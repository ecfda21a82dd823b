import type { Assignment } from '../assignment/assignment.js';
import type { Notation } from '../assignment/notation.js';
import type { Place } from './execute/runner.js';

export type Kind = 'rule' | 'wording' | 'spacing' | 'function' | 'structure' | 'crash' | 'limit';

/** One cause of trouble, on the shortest input found that shows it. */
export interface Finding {
  readonly kind: Kind;
  /** The rule's name, and its sentence. */
  readonly rule: string;
  readonly says: string;
  /** The lines of the input, and the question that takes each. */
  readonly input: readonly string[];
  readonly questions?: readonly string[];
  readonly expected: string;
  readonly actual: string;
  /** How many lines of the input had been asked for, and what the program had printed by then. */
  readonly asked: number;
  readonly before: string;
  /** The line of the program that failed, with its code. */
  readonly source?: string;
  /** The line that printed the wrong text. */
  readonly printedAt?: Place;
  /** Up to three lines to look at, the likeliest first. */
  readonly lookAt?: readonly (Place & { readonly why: string; readonly code?: string })[];
  /** What else was seen, a sentence each, such as a nearby input that works. */
  readonly facts?: readonly string[];
  /** One of the handout's calls that shows the same fault, where the game went wrong through a function. */
  readonly call?: { readonly expected: string; readonly actual: string };
  /** The function at fault. */
  readonly function?: string;
  readonly picture?: readonly string[];
  /** The seed of the run, in a game of chance. */
  readonly seed?: number;
  /** A command that shows it again. */
  readonly repeat?: string;
}

/** How many of a fixed set of checks were seen to pass. */
export interface Tally {
  readonly passed: number;
  readonly total: number;
  /** Set if one was seen to fail by a fault of its own, which a finding of another kind may report. */
  readonly failed?: boolean;
}

export function tallyOf(checks: readonly boolean[]): Tally {
  return { passed: checks.filter(Boolean).length, total: checks.length };
}

/** What a judge saw: the findings say what is wrong, and the tallies what works. */
export interface Evidence {
  readonly findings: readonly Finding[];
  /** The calls of the program's own functions that led up to each finding. */
  readonly calls?: ReadonlyMap<Finding, readonly string[]>;
  readonly notes?: readonly string[];
  /** Faults of the assignment itself, for its teacher. */
  readonly warnings?: readonly string[];
  readonly inputsTried?: number;
  readonly rules?: ReadonlyMap<string, Tally>;
  /** The games that were right as a whole, and those that were at least played to the end. */
  readonly games?: Tally;
  readonly ended?: Tally;
  readonly wording?: Tally;
  /** By the function's name. Unset where the language cannot be judged on them. */
  readonly functions?: ReadonlyMap<string, Tally>;
  readonly notation?: Notation;
  readonly structure?: Tally;
  /** Whether the output is recognisably this assignment's. */
  readonly plays?: boolean;
}

/** What every assignment asks. It may give `loop` and `output` sentences of its own. */
const COMMON = {
  loop: 'Ask exactly the questions that the assignment asks, in its order.',
  output: 'Print each line that the assignment prints, in its place, with the right values.',
  crash: 'The program must run to its end without an error.',
  limit: 'The program must end within seconds, and without a flood of output.',
  wording: 'Print the same lines as the assignment, letter for letter.',
  echo: 'Print each answer after reading it, just as it was typed.',
  added: 'Take out the lines that the assignment does not print, such as tests and greetings.',
  pause: 'Take out the wait for Enter: the assignment reads only the answers to its own questions.',
  colour: 'Take out the colours: their hidden codes make the text differ.',
  clearing: 'Take out the clearing of the screen: a grader that compares text may count it against you.',
  spacing: 'Spaces and blank lines should match the assignment, as many courses compare them too.',
  functions: 'Define each function that the assignment asks for, with its name, arguments and result.',
  structure: 'Write the code in the way that the assignment asks.',
};

export type Common = keyof typeof COMMON;

/** A rule of the assignment's own. */
export function ownRule({ rules }: Assignment, rule: string): Pick<Finding, 'rule' | 'says'> {
  return {
    rule,
    says: Object.hasOwn(rules, rule) ? (rules[rule] as string) : (COMMON[rule as Common] ?? rule),
  };
}

/** A rule that every assignment has. It gives up its name to a teacher's rule that is called the same. */
export function commonRule(
  { rules }: Pick<Assignment, 'rules'>,
  name: Common,
): Pick<Finding, 'rule' | 'says'> {
  const rule =
    name === 'added' || name === 'pause' || name === 'colour'
      ? 'wording'
      : name === 'clearing'
        ? 'spacing'
        : name;
  return { rule: Object.hasOwn(rules, rule) ? `general-${rule}` : rule, says: COMMON[name] };
}

/** Whether a rule that is already reported, or one that they build on, accounts for one of these. */
export function explained(
  { buildsOn }: Assignment,
  suspects: readonly string[],
  reported: readonly string[],
): boolean {
  return suspects.some((rule) =>
    reported.some((other) => other === rule || buildsOn?.[rule]?.includes(other)),
  );
}
