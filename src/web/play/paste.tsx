import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answersIn } from '../run.js';

/** `play` gives the reason, if the answers are refused. The list then stays in its box, to be mended. */
export function Paste({ play }: { play: (answers: readonly string[]) => string | undefined }): VNode {
  const [list, setList] = useState('');
  const [reason, setReason] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setReason(list ? play(answersIn(list)) : 'the list is empty');
  };
  return (
    <details class="paste">
      <summary>Paste a list of answers</summary>
      <form onSubmit={submit}>
        <label class="hint" for="answers">
          One answer a line, or all on one line with commas between them
        </label>
        <textarea
          id="answers"
          rows={4}
          spellcheck={false}
          value={list}
          onInput={(event) => setList(event.currentTarget.value)}
        />
        {reason && (
          <p class="problem" role="alert">
            Not played: {reason}.
          </p>
        )}
        <button type="submit">Play the list</button>
      </form>
    </details>
  );
}
