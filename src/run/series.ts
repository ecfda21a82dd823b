import { randomUUID } from 'node:crypto';
import { stdinOf } from '../check/harness.js';
import type { Run } from '../check/runner.js';

/** Its words reach the program as arguments, so the shell reads nothing in them. */
const LOOP =
  'mark=$1 python=$2 file=$3; shift 3; for input; do printf %s "$input" | "$python" "$file"; printf "%s%d " "$mark" $?; done';

/**
 * Ordinary runs of a Python file, one after another under one shell, because setting up a sandbox costs
 * as much as starting Python. Gives `undefined` if any of them did not come to its end.
 */
export async function runSeries(
  command: readonly string[],
  inputs: readonly (readonly string[])[],
  run: (command: readonly string[]) => Promise<Run>,
): Promise<Run[] | undefined> {
  const mark = randomUUID();
  const { output, error, limit } = await run([
    'sh',
    '-c',
    LOOP,
    'sh',
    mark,
    ...command,
    ...inputs.map(stdinOf),
  ]);
  const pieces = output.split(new RegExp(`${mark}(\\d+) `));
  if (error || limit || pieces.length !== 2 * inputs.length + 1) return undefined;
  return inputs.map((_, i) => {
    const [printed = '', status] = pieces.slice(2 * i);
    return { output: printed, error: status === '0' ? undefined : `exit status ${status}` };
  });
}
