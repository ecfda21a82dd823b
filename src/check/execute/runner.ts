import type { Call } from '../../assignment/assignment.js';
import { CannotCheck } from '../../assignment/model.js';
import type { Notation } from '../../assignment/notation.js';

export interface Place {
  /** From the program's own folder. */
  readonly file: string;
  readonly line: number;
}

export interface Trial {
  /** The input, or a way to choose it from what the program has printed when it first waits. */
  readonly answers: readonly string[] | ((output: string) => readonly string[] | undefined);
  /** Fixes the program's chance, where the language allows. */
  readonly seed?: number;
}

/** How the trials of one search are run. */
export interface Settings {
  /** Set if "Press Enter" is a pause, to be passed without using up an answer. */
  readonly pauses?: boolean;
  /** The function whose results are marked in the output. */
  readonly watch?: string;
  /** Gives one answer at a time, as a person would. */
  readonly paced?: boolean;
  /** Set once the program is known to hang, so that each further hang costs little time. */
  readonly hurried?: boolean;
  /** How many runs of a batch may meet a limit before it must stop. 1 unless given. */
  readonly timeouts?: number;
}

export interface Run {
  /** With LF line ends, and with the marks of `marks.ts` where the program can be watched. */
  readonly output: string;
  /** Set if every read is marked. */
  readonly watched?: boolean;
  /** The answers that a trial chose as it went. Empty if the program waited and the trial had none. */
  readonly chosen?: readonly string[];
  /**
   * How it ended, if not by itself and cleanly: by an `error`, `starved` of input, with a failing `status`,
   * at the limit of `time` or of `output`, `unreadable` to its compiler, or `lacking` what this machine has not got.
   */
  readonly end?: 'error' | 'starved' | 'status' | 'time' | 'output' | 'unreadable' | 'lacking';
  /** The error's own words, and the learner's line at which the run ended. */
  readonly message?: string;
  readonly place?: Place;
}

export interface CallResult extends Run {
  readonly value?: unknown;
  /** The value as the program's language shows it. */
  readonly shown?: string;
  /** The form of the call that was made. Unset if there is no such function, or it takes other arguments. */
  readonly made?: string;
  /** Set if it was traced. */
  readonly moments?: readonly Moment[];
}

/** One of the learner's lines being run. A line that calls a function has another moment when that returns. */
export interface Moment extends Place {
  /** How long the output was when the next moment began. */
  readonly at: number;
  /** The variables that it changed, as the language shows their new values. */
  readonly set?: Readonly<Record<string, string>>;
  /** Set if one of the learner's functions has just returned to this line: `move(75, 75, 'N')` and `(75, 55)`. */
  readonly called?: { readonly call: string; readonly returned: string };
  /** The kind of error that began on it, such as `ValueError`. */
  readonly raised?: string;
  /** How many of the learner's functions were under way. */
  readonly depth: number;
}

export interface Trace extends Run {
  readonly moments: readonly Moment[];
}

/** One line of the program, written another way. */
export interface Edit extends Place {
  readonly code: string;
}

/** A function, or the top level of a file, as its text shows it. */
export interface Scope extends Place {
  /** Empty for the top level. */
  readonly name: string;
  readonly signature?: string;
  /** The class that it is a method of, or the function that it is inside. */
  readonly inside?: string;
  /** The variables from outside it that it reads or changes, and that the program changes as it runs. */
  readonly globals?: readonly string[];
  /** Each name that it calls or mentions, and each construct (`while`, `for`, `try`, `lambda`, …), with the loops around it. */
  readonly uses: readonly {
    readonly name: string;
    readonly line: number;
    readonly loops: readonly string[];
    /** The whole numbers that a call is given. */
    readonly numbers?: readonly number[];
    /** Set if it is not called here. */
    readonly mentioned?: boolean;
  }[];
}

/** Runs one learner's program. Each optional member is an ability that its language may offer. */
export interface Runner {
  /** How many runs, or batches, can go at once. */
  readonly width: number;
  /** What runs or compiles the program, such as `Python 3.12.1`, and what the learner should know about that. */
  readonly version?: string;
  readonly notes?: readonly string[];
  /** Unset where that is Python's. */
  readonly notation?: Notation;
  /** Set if an ordinary run takes as long to start as hundreds of runs take on the fast path. */
  readonly startsSlowly?: boolean;
  /** An ordinary run, in a process of its own. Throws `CannotCheck` if the failure is not the program's. */
  run(trial: Trial, settings: Settings): Promise<Run>;
  /** The fast path: many runs in one process. It may stop early. */
  batch?(trials: readonly Trial[], settings: Settings): Promise<Run[]>;
  /** Each call is made after the program has played on `opening`. */
  call?(
    name: string,
    calls: readonly Call[],
    opening: readonly string[],
    settings: Settings,
    traced?: boolean,
  ): Promise<CallResult[]>;
  /** Whether a trial's seed fixes the program's chance. */
  readonly seeds?: boolean;
  /** Runs line by line, for at most `MOST_MOMENTS` each. Unless `detailed`, a moment has no `set` or `called`. */
  trace?(trials: readonly Trial[], settings: Settings, detailed: boolean): Promise<Trace[]>;
  /** Runs the trials after each edit in turn, giving up soon on a hang. An edit that does not compile has no runs. */
  vary?(edits: readonly Edit[], trials: readonly Trial[], settings: Settings): Promise<Run[][]>;
  /** Reads the program and its helper files. */
  syntax?(): Promise<Scope[]>;
  /** The lines of one of the learner's files. */
  source?(file: string): readonly string[] | undefined;
}

export const MOST_OUTPUT = 1024 * 1024;
export const MOST_MOMENTS = 3000;

export function metLimit({ end }: Run): boolean {
  return end === 'time' || end === 'output';
}

export function answersOf({ answers }: Trial, run: Run): readonly string[] {
  return typeof answers === 'function' ? (run.chosen ?? []) : answers;
}

/** The program needs what is not here, such as a module. */
export class Lacking extends CannotCheck {
  readonly place?: Place;

  constructor({ message, place }: Pick<Run, 'message' | 'place'>) {
    super(place ? `${place.file}, line ${place.line}: ${message}` : message);
    this.place = place;
  }
}

/** The program does not behave on the fast path as it does in an ordinary run. */
export class Unfaithful extends Error {}
