// Reading a word or a number, as `scanf` and `nextInt` do, where an answer is a line. All that follows is out of turn.
import { sumBy } from 'es-toolkit';
import { READ, type Transcript } from '../../assignment/transcript.js';
import type { Run } from '../execute/runner.js';
import type { Mismatch } from './mismatch.js';

const WHOLE = 'Read each answer as a whole line, not as one word: it may have a space in it, or be empty.';
const REST =
  'After reading a number or a word, read the rest of its line too. If not, the next question takes that as an empty answer.';

type Slip = Pick<Mismatch, 'says' | 'expected' | 'actual'> & { readonly after?: number };

/** `ours` and `theirs` are what is printed before each read, so item `i + 1` follows answer `i`. */
function slipAt(i: number, answers: readonly string[], ours: string[], theirs: string[]): Slip | undefined {
  const [answer = '', before = '', due = '', printed] = [answers[i], theirs[i], ours[i + 1], theirs[i + 1]];
  const [word] = answer.split(' ');
  if (!answer && due && before && printed === '' && i + 2 < theirs.length)
    return { says: WHOLE, expected: '(it takes the empty line)', actual: '(it waits for another line)' };
  if (!answer || !due.startsWith(`${answer}\n`)) return undefined;
  const prompt = ours[i] as string;
  if (i > 0 && before.startsWith(`${prompt}\n`) && before.slice(prompt.length).trim())
    return {
      says: REST,
      expected: answer,
      actual: '(it does not wait for the answer)',
      after: prompt.length,
    };
  return word && word !== answer && printed?.startsWith(`${word}\n`)
    ? { says: WHOLE, expected: answer, actual: word }
    : undefined;
}

/** The first answer that a run did not take as one line. */
export function readAsWord(
  transcript: Transcript,
  { output, watched }: Run,
): (Mismatch & { line: number }) | undefined {
  if (!watched) return undefined;
  const [ours, theirs] = [transcript.text.split(READ), output.split(READ)];
  for (const i of transcript.answers.keys()) {
    const slip = slipAt(i, transcript.answers, ours, theirs);
    if (!slip) continue;
    const { after = theirs[i]?.length ?? 0, ...told } = slip;
    const at = after + sumBy(theirs.slice(0, i), (text) => text.length + 1);
    const line = transcript.outline().lines.findIndex(({ asked }) => asked > i);
    return { kind: 'rule', how: 'loop', ...told, asked: i + 1, at, line };
  }
  return undefined;
}
