import type { VNode } from 'preact';
import { inline } from '../../report/inline.js';
import { Arrow } from '../art/marks.js';
import type { Game } from '../games.js';
import { Scroller } from '../parts/scroller.js';

interface SliderProps {
  readonly step: number;
  readonly last: number;
  readonly autofocus?: boolean;
  move(step: number): void;
}

export function Slider({ step, last, autofocus, move }: SliderProps): VNode {
  // `aria-disabled` keeps the focus on a button that has reached its end.
  const button = (label: string, quarters: number, to: number): VNode => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => move(Math.min(Math.max(to, 0), last))}
    >
      <Arrow quarters={quarters} />
    </button>
  );
  return (
    <div class="slider">
      {button('Previous step', 3, step - 1)}
      <input
        type="range"
        aria-label="Step"
        autofocus={autofocus}
        aria-valuetext={`${step} of ${last}`}
        min={0}
        max={last}
        value={step}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
      {button('Next step', 1, step + 1)}
      <span
        aria-hidden="true"
        style={{ width: `${2 * Math.max(`${last}`.length, 2) + 3}ch` }}
      >{`${step} / ${last}`}</span>
    </div>
  );
}

/** The rules that applied at one step, in the assignment's own sentences. */
export function RuleList({ names, game }: { names: readonly string[]; game: Game }): VNode {
  return (
    <Scroller class="rules" label="Rules at this step" live>
      {names.map((name) => (
        <p key={name}>
          <span class="tag">{name}</span> {inline(game.rules[name] ?? '')}
        </p>
      ))}
      {!names.length && <p class="hint">No rule applies at this step.</p>}
    </Scroller>
  );
}
