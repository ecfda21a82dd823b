import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { escapeUnprintable } from '../../assignment/text.js';
import type { Trace } from '../../check/execute/runner.js';
import { inline } from '../../report/inline.js';
import type { Finding } from '../../report/report.js';
import { shownOf, titleOf } from '../../report/shown.js';
import type { Game } from '../games.js';
import { Dialog } from '../parts/dialog.js';
import { Replay } from '../replay/replay.js';
import { type Mark, marksOf } from './marks.js';

function Rows({ name, rows }: { name: string; rows: readonly ComponentChildren[] }): VNode | null {
  if (!rows.length) return null;
  return (
    <div class={name.toLowerCase()}>
      <dt>{name}</dt>
      <dd>
        {rows.map((row, i) => (
          <div key={i}>{row}</div>
        ))}
      </dd>
    </div>
  );
}

/** Marks the word in which the two texts first differ, from that character on. */
function marked(rows: readonly string[], mark?: readonly [number, number]): ComponentChildren[] {
  return rows.map((row, i) => {
    if (mark?.[0] !== i) return row;
    const word = row.slice(mark[1]).match(/^(\w+|.)/u)?.[0] ?? '';
    return [row.slice(0, mark[1]), <mark key="mark">{word}</mark>, row.slice(mark[1] + word.length)];
  });
}

interface InSource {
  /** The lines of the program that was checked. */
  readonly source: readonly string[];
  goTo(line: number): void;
}

export function Lines({ marks, source, goTo }: InSource & { marks: readonly Mark[] }): VNode {
  return (
    <ul class="lines" aria-label="Lines to look at">
      {marks.map(({ line, kind, why }) => (
        <li key={line}>
          <button type="button" class={`quiet is-${kind}`} onClick={() => goTo(line)}>
            Line {line}
          </button>
          <span>
            <code>{escapeUnprintable(source[line - 1]?.trim().slice(0, 200) ?? '')}</code>
            <span class="hint">{escapeUnprintable(why)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

interface FindingProps extends InSource {
  readonly finding: Finding;
  readonly trace?: Trace;
  readonly game: Game;
  readonly label: string;
}

export function FindingCard({ finding, trace, game, label, source, goTo }: FindingProps): VNode {
  const [open, setOpen] = useState(false);
  const { says, input, seed, after, expected, actual, mark, facts } = shownOf(finding);
  return (
    <article class="card finding">
      <h3>{`${label} ${titleOf(finding)}`}</h3>
      {says && <p>{inline(says)}</p>}
      <dl class="evidence">
        <Rows name="Input" rows={input} />
        <Rows name="Seed" rows={seed} />
        <Rows name="After" rows={after} />
        <Rows name="Expected" rows={marked(expected, mark)} />
        <Rows name="Actual" rows={marked(actual, mark)} />
      </dl>
      {facts.map((fact) => (
        <p key={fact}>{escapeUnprintable(fact)}</p>
      ))}
      <Lines marks={marksOf(finding)} source={source} goTo={goTo} />
      {trace?.moments[0] && (
        <button type="button" data-once onClick={() => setOpen(true)}>
          Replay line by line
        </button>
      )}
      {trace && open && (
        <Dialog title="Replay" wide closed={() => setOpen(false)}>
          {() => <Replay game={game} finding={finding} trace={trace} source={source} />}
        </Dialog>
      )}
    </article>
  );
}
