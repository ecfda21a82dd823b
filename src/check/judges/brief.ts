import type { Called } from '../diagnose/calls.js';
import type { Failure } from '../diagnose/causes.js';
import type { Plan } from '../inputs/plan.js';

/** What a judge of the dialogue is asked to do. */
export interface Brief {
  readonly plan: Plan;
  readonly seed: number;
  readonly exact: boolean;
  /** The only answers to try. */
  readonly input?: readonly string[];
  readonly progress?: (done: number, total: number) => void;
  readonly onFailures?: (failures: readonly Failure[]) => void;
  /** The calls of the functions, which are made meanwhile. */
  readonly calling: Promise<readonly Called[]>;
}
