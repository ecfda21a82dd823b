import type { Entry } from './entries.js';

export type System = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | 'Gradescope';

export interface Learner {
  /** The same in every download of the assignment, and never the same for two learners. */
  readonly key: string;
  /** What the learner's row and files are called. */
  readonly submission: string;
  readonly system?: System;
  readonly name?: string;
  readonly id?: string;
  readonly email?: string;
  readonly late?: boolean;
}

/** One entry of a download, and whose it is. */
export interface Claim {
  readonly learner: Learner;
  readonly entry: Entry;
  /** The name that the learner gave it. Unset for what is not their work, such as a receipt. */
  readonly path?: string;
  /** When it was handed in, on any scale that rises. */
  readonly attempt?: number;
}

/** Whether a text holds the assignment's first question. */
export type Attempts = (source: string) => boolean;

/** Claims the entries that bear the marks of one system's download. */
export type Layout = (entries: readonly Entry[], attempts: Attempts) => Claim[] | Promise<Claim[]>;
