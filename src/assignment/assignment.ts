import type { Chance } from './chance.js';
import type { Handout } from './handout.js';
import type { Model } from './model.js';
import type { Dialogue, Random, Value } from './steps.js';

/** All that playing, checking and grading need to know. Only the first four members are required. */
export interface Assignment {
  readonly name: string;
  /** The model solution. */
  dialogue(): Dialogue;
  /** One sentence for each rule that the dialogue names. General rules come before their special cases. */
  readonly rules: Readonly<Record<string, string>>;
  /** For each question, the answers worth trying, the simplest first. */
  readonly answers: Readonly<Record<string, readonly string[]>>;
  /** Inputs named for what they test. One that stops short is finished with the simplest answers. */
  readonly cases?: Readonly<Record<string, readonly string[]>>;
  /** More inputs, too many to name: sweeps over the boundaries. */
  directed?(): readonly (readonly string[])[];
  /** The opening of a random input. It is finished with random answers. */
  generate?(random: Random): readonly string[];
  /** A rule is not blamed while one that it builds on is broken. */
  readonly buildsOn?: Readonly<Record<string, readonly string[]>>;
  /** Narrows or widens the rules that may have caused a wrong line. */
  suspects?(mistake: Mistake): readonly string[];
  /** Draws a wrong line beside the right one. */
  picture?(expected: string, actual: string): readonly string[];
  /** The functions that a Python program must define, each with the calls to try. */
  readonly functions?: Readonly<Record<string, readonly Call[]>>;
  /** What the code itself must be like. */
  readonly structure?: readonly Demand[];
  /** How much each rule counts beside the others, 1 unless given. `wording`, `functions` and `structure` are out of 100. */
  readonly weights?: Readonly<Record<string, number>>;
  /** What a learner is told, beyond the rules and the sample runs. */
  readonly handout?: Handout;
  /** Needed if the dialogue draws by chance. */
  readonly chance?: Chance;
  /** The ways in which a right program may differ from the model. */
  readonly allows?: Allowances;
  /** Takes the place of the dialogue in a check, as a solution or a recording does. Its `directed` is the whole core. */
  model?(seed: number): Model;
}

export interface Allowances {
  /** Prompts in any words, or none. */
  readonly prompts?: boolean;
  readonly letterCase?: boolean;
  /** Lines of the program's own, such as error messages. */
  readonly extraLines?: boolean;
  /** How far a number may be out, or by one in its last decimal. Even at 0, the noise of a float is let pass. */
  readonly tolerance?: number | 'last digit';
}

/** A demand on the code. Its names are of functions, built-ins, methods, modules or constructs, such as `while`. */
export interface Demand {
  readonly says: string;
  /** One of these must be used, directly or through other functions. */
  readonly uses?: readonly string[];
  /** None of these may be. */
  readonly avoids?: readonly string[];
  /** Where: in a function, a `while`, a `for`, any `loop`, or `each turn`, looped or not. Anywhere that the program can get to, unless given. */
  readonly in?: string;
  /** A number that the call must be given. */
  readonly with?: number;
}

export interface Mistake {
  readonly expected: string;
  readonly actual: string;
  /** The value that the program got wrong, if it printed the right kind of line. */
  readonly value?: Value;
  /** The rules applied, and the answers read, since values were last printed. */
  readonly rules: readonly string[];
  readonly answers: readonly string[];
  /** The rules applied before that. */
  readonly earlier: readonly string[];
}

export interface Call {
  /** Python source, such as `move(10, 15, 'N')`. */
  readonly call: string;
  /** Another form of the call that a program may take. */
  readonly or?: string;
  /** Set if a function need not take these arguments, but must give this result if it does. */
  readonly optional?: boolean;
  /** Lines for the function to read. */
  readonly answers?: readonly string[];
  /** What it must return. An array stands for a tuple or a list. */
  readonly returns?: unknown;
  /** That result as Python writes it, where `returns` does not tell: `[1, 2]` or `3.0`. */
  readonly shown?: string;
  /** In place of `returns`, where more than one result is right. */
  readonly expects?: { readonly that: string; holds(value: unknown, printed: string): boolean };
  /** Rules that would explain a wrong result, so that one cause is not reported twice. */
  readonly rules?: readonly string[];
}

/** Gives a definition its type, so that an editor can help with it. */
export function defineAssignment(assignment: Assignment): Assignment {
  return assignment;
}
