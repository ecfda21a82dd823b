import type { VNode } from 'preact';

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M9 29Q9 17 2 10q10 3 12 13Q13 10 18 2q3 10 1 21 3-9 11-11-6 7-6 17z" />
    </svg>
  );
}

/** Encounters differ in shape as well as in colour. */
const MARKS: Readonly<Record<string, VNode>> = {
  Win: <path class="met win" d="M0-9Q7 0 7 3A7 6.5 0 0 1-7 3Q-7 0 0-9z" />,
  Lose: <path class="met lose" d="M-9 7-3-7 1 0 4-3 9 7z" />,
};

/** An entry of the record, drawn around (0, 0). */
export function MetMark({ met }: { met: string }): VNode {
  return <g>{MARKS[met] ?? <circle class="met none" r="5" />}</g>;
}

export function MetIcon({ met }: { met: string }): VNode {
  return (
    <svg class="icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <MetMark met={met} />
    </svg>
  );
}

/** Points up, then turns clockwise by quarters. */
export function Arrow({ quarters }: { quarters: number }): VNode {
  return (
    <svg class="icon arrow" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M-4.5 2 0-2.5 4.5 2" transform={`rotate(${quarters * 90})`} />
    </svg>
  );
}
