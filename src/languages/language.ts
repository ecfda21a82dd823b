import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Notation } from '../assignment/notation.js';
import type { Run } from '../check/execute/runner.js';

export const PACKAGE: string = dirname(createRequire(import.meta.url).resolve('tallgrass/package.json'));
/** The harnesses are shipped as their source. */
export const LANGUAGES: string = join(PACKAGE, 'src/languages');

/** What a harness may be asked to do. `check/execute/harness.ts` has the requests. */
export type Ability = 'run' | 'batch' | 'call' | 'seed' | 'trace' | 'vary' | 'syntax';

export type Ending = Pick<Run, 'end' | 'message' | 'place'>;

/** How one learner's program is started. Commands run in a copy of its folder, and name its files from there. */
export interface Program {
  /** What runs or compiles it, such as `Python 3.12.1`. */
  readonly version?: string;
  /** What the learner should know about how it was built. */
  readonly notes?: readonly string[];
  readonly notation?: Notation;
  /** Set if it did not compile: every run ends this way, and nothing is started. */
  readonly failure?: Ending;
  /** Set if there is no time to start it for each of thousands of inputs. */
  readonly startsSlowly?: boolean;
  /** For an ordinary run, unless the harness makes those. */
  readonly command: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly harness?: {
    readonly command: readonly string[];
    readonly abilities: readonly Ability[];
    /** Set if a batch leaves its process fit for any other request. */
    readonly reusable?: boolean;
  };
  /** How a run ended, from what a failing process wrote to stderr. Nothing, if that is not an error's report. */
  readError(stderr: string): Ending | undefined;
  /** Tells when an error on this line of `code` is the fault of the machine, and says what it lacks. */
  lacks?(message: string, code: string): string | undefined;
}

export interface Compiled {
  readonly ok: boolean;
  /** Its stdout and stderr. */
  readonly said: string;
}

/** Where a program is built. */
export interface Workshop {
  /** The program's own folder, which is never written to. */
  readonly folder: string;
  /** A scratch folder that compilers may write to, and that the program's commands may name. */
  products(): string;
  /** Runs a compiler in `folder`, inside the sandbox if there is one. */
  compile(command: readonly string[]): Promise<Compiled>;
}

export interface Language {
  readonly name: string;
  /** Whether a file is in this language. */
  owns(path: string): boolean;
  /** Whether a file's text shows that it can only be a part of a program. */
  isPart?(source: string): boolean;
  /** `file` is the program's name in its own folder. Throws `CannotCheck` if the language is not installed. */
  prepare(file: string, workshop: Workshop): Promise<Program>;
}
