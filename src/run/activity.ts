import { readdirSync, readFileSync } from 'node:fs';
import { sumBy } from 'es-toolkit';

const TICK = 50;
/** Linux counts processor time in hundredths of a second. */
const MILLISECONDS_A_COUNT = 10;

export interface Activity {
  /** Milliseconds of processor time so far. */
  readonly work: number;
  /** Whether any thread is running, or waiting for its turn to. */
  readonly busy: boolean;
}

/** What a process and all its descendants are doing. Only Linux tells. */
export function activityOf(pid: number): Activity | undefined {
  const fieldsOf = (path: string): string[] => readFileSync(path, 'latin1').replace(/.*\) /s, '').split(' ');
  try {
    let work = sumBy(fieldsOf(`/proc/${pid}/stat`).slice(11, 15), Number) * MILLISECONDS_A_COUNT;
    let busy = false;
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      busy ||= 'RD'.includes(fieldsOf(`/proc/${pid}/task/${thread}/stat`)[0] as string);
      for (const child of readFileSync(`/proc/${pid}/task/${thread}/children`, 'latin1').match(/\d+/g) ??
        []) {
        const below = activityOf(Number(child));
        work += below?.work ?? 0;
        busy ||= below?.busy ?? true;
      }
    }
    return { work, busy };
  } catch {
    return undefined;
  }
}

/** Milliseconds of the program's own work, and of waiting with nothing printed. */
export interface Limits {
  readonly work: number;
  readonly idle: number;
}

/**
 * Calls `expire` when a process has worked, or sat idle, too long. Neither grows while it waits for a busy machine,
 * and ticks are counted in place of the clock, so a stall of ours adds nothing. `heard` starts the idle time again.
 */
export function watchLimits(
  pid: number | undefined,
  limits: Limits,
  expire: () => void,
  fresh = true,
): { heard(): void; stop(): void } {
  let idle = 0;
  let before = fresh ? 0 : undefined;
  const timer = setInterval(() => {
    const { work = 0, busy = false } = (pid && activityOf(pid)) || {};
    before ??= work;
    if (!busy) idle += TICK;
    if (work - before > limits.work || idle > limits.idle) expire();
  }, TICK);
  return {
    heard() {
      idle = 0;
    },
    stop: () => clearInterval(timer),
  };
}
