import type { VNode } from 'preact';
import { inline } from '../../report/inline.js';
import { progressOf } from '../../report/progress.js';
import type { Report, Status } from '../../report/report.js';
import { rounded } from '../../report/score.js';
import { NOT_REACHED } from '../../report/shown.js';

const STATUSES: Readonly<Record<Status, string>> = {
  held: 'Works',
  broken: 'Broken',
  partial: 'Not reached',
  unseen: 'Not reached',
};

export function Checklist({ report }: { report: Report }): VNode | null {
  const { steps } = progressOf(report);
  if (!steps.length) return null;
  return (
    <ul class="card checklist" aria-label="Checklist">
      {steps.map(({ says, status }) => (
        <li key={says}>
          <span class={`tag is-${status}`} title={NOT_REACHED[status]}>
            {STATUSES[status]}
          </span>
          <span>{inline(says)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Marks({ report: { marks, rules } }: { report: Report }): VNode | null {
  if (!marks.length) return null;
  return (
    <details class="card">
      <summary data-once>Where the points come from</summary>
      <ul class="checklist">
        {marks.map(({ name, says, earned, worth }) => {
          const hidden = NOT_REACHED[rules.find(({ rule }) => rule === name)?.status ?? 'held'];
          const status = earned === worth ? 'held' : hidden ? 'unseen' : 'broken';
          return (
            <li key={name}>
              <span class={`tag is-${status}`}>{`${rounded(earned, 1)} of ${rounded(worth, 1)}`}</span>
              <span>
                {inline(says)} <span class="hint">{hidden}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
