import type { VNode } from 'preact';
import { escapeUnprintable } from '../../assignment/text.js';
import { inline } from '../../report/inline.js';
import { progressOf } from '../../report/progress.js';
import { counts, type Report } from '../../report/report.js';
import { scoreOf } from '../../report/score.js';
import { headline, notesOf } from '../../report/shown.js';
import { CritterIcon } from '../art/critter.js';
import type { Game } from '../games.js';
import { Checklist, Marks } from './checklist.js';
import { FindingCard, Lines } from './finding.js';
import { allMarksOf } from './marks.js';
import type { Outcome } from './use-check.js';

function Waiting({ outcome }: { outcome?: Outcome }): VNode {
  const doing = outcome?.done === undefined ? 'Loading Python…' : 'Checking…';
  return (
    <>
      <CritterIcon name={outcome ? 'Pikachu' : 'Snorlax'} />
      <h2>{outcome ? doing : 'Nothing checked yet'}</h2>
      {outcome ? (
        <progress aria-hidden="true" value={outcome.done ?? 0} />
      ) : (
        <p class="hint">
          Check as often as you like, even before the program is finished. You will see your score, which
          steps work, and what to do next.
        </p>
      )}
    </>
  );
}

function Verdict({ report }: { report: Report }): VNode {
  const { next } = progressOf(report);
  return (
    <>
      <div class="bar">
        <h2>{escapeUnprintable(headline(report))}</h2>
        {report.score !== undefined && <b class="score">Score: {scoreOf(report, 100)} of 100</b>}
      </div>
      {next && (
        <p class="next">
          <b>Next:</b> {inline(next)}
        </p>
      )}
    </>
  );
}

interface ResultsProps {
  readonly game: Game;
  readonly outcome?: Outcome;
  goTo(line: number): void;
}

export function Results({ game, outcome, goTo }: ResultsProps): VNode {
  const report = outcome?.report;
  const source = outcome?.job.source.split('\n') ?? [];
  const checklist = report && <Checklist report={report} />;
  // The next step is then to mend the error, so that must be in sight.
  const isStopped = report?.findings.some(({ kind }) => kind === 'crash' || kind === 'limit');
  return (
    <section class="results" aria-label="Result">
      <div class={`card verdict ${report?.verdict ?? 'waiting'}`} role="status">
        {report ? <Verdict report={report} /> : <Waiting outcome={outcome} />}
        {report?.place && <Lines marks={allMarksOf(report)} source={source} goTo={goTo} />}
      </div>
      {!isStopped && checklist}
      {report?.findings.map((finding, i) => (
        <FindingCard
          key={finding}
          finding={finding}
          game={game}
          source={source}
          trace={outcome?.traces?.[i]}
          goTo={goTo}
          label={counts(finding, report.exact) ? `${i + 1}.` : 'Note:'}
        />
      ))}
      {isStopped && checklist}
      {report && <Marks report={report} />}
      {report &&
        [...notesOf(report), ...(report.warnings ?? [])].map((note) => (
          <p key={note} class="hint">
            {escapeUnprintable(note)}
          </p>
        ))}
    </section>
  );
}
