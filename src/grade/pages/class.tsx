import { sum } from 'es-toolkit';
import type { VNode } from 'preact';
import { groupBy } from '../../assignment/group.js';
import { byCodePoint, counted, escapeControls } from '../../assignment/text.js';
import { ADVICE, claimOf, type Dispute, rowsOf } from '../disputes.js';
import { shortestFirst } from '../example.js';
import { type Fault, type Grade, tallyOfVerdicts } from '../grades.js';
import { Evidence, page, Sentence } from './page.js';
import { ClassTable, LearnerLink, TABLE_SCRIPT } from './table.js';

const MOST_NAMES_OPEN = 12;

export interface ClassReport {
  readonly assignment: string;
  /** In alphabetical order. */
  readonly grades: readonly Grade[];
  readonly points: number;
  readonly disputes: readonly Dispute[];
  readonly notices: readonly string[];
  readonly passedOver: readonly string[];
}

const short = (number: number): number => Number(number.toFixed(2));

/** A bar for each tenth of the points, and one for full marks. */
function Spread({ scores, points }: { scores: readonly number[]; points: number }): VNode {
  const bands = groupBy(scores, (score) => Math.floor((10 * score) / points + 1e-9));
  const counts = Array.from({ length: 11 }, (_, band) => bands.get(band)?.length ?? 0);
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  const mean = sum(scores) / scores.length;
  return (
    <div class="card">
      <p>{`Out of ${points}: median ${short(median)}, mean ${short(mean)}, lowest ${sorted[0]}, highest ${sorted.at(-1)}.`}</p>
      <ol class="spread" aria-label="How many learners have each score">
        {counts.map((count, band) => (
          <li key={band}>
            {count || ''}
            <div style={{ height: `${short((8 * count) / Math.max(...counts))}rem` }} />
            <span>{short((band * points) / 10) + (band < 10 ? '+' : '')}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Who({ grades }: { grades: readonly Grade[] }): VNode {
  return (
    <details class="who" open={grades.length <= MOST_NAMES_OPEN}>
      <summary>Who</summary>
      {grades.map((grade, i) => [i ? ' · ' : '', <LearnerLink key={grade.file} grade={grade} />])}
    </details>
  );
}

/** The example that most learners' checks came down to, or the shortest. A fault from release 0.1.0 has none. */
function typicalOf(faults: readonly Fault[]): Fault {
  const shortest = faults.filter(({ says }) => says).sort(shortestFirst);
  const [commonest = faults] = [...groupBy(shortest, ({ input }) => input.join()).values()].sort(
    (a, b) => b.length - a.length,
  );
  return commonest[0] as Fault;
}

function FaultCard({
  made,
  learners,
}: {
  made: readonly { grade: Grade; fault: Fault }[];
  learners: number;
}): VNode {
  const { title, says, input, expected, actual } = typicalOf(made.map(({ fault }) => fault));
  return (
    <article class="card halves">
      <div>
        <h3>
          <span>{escapeControls(title)}</span> <span>{counted(made.length, 'learner')}</span>
        </h3>
        <div class="bar">
          <div style={{ width: `${short((100 * made.length) / learners)}%` }} />
        </div>
        <p>
          <Sentence text={says} />
        </p>
      </div>
      <Evidence rows={{ Input: input, Expected: expected, 'One learner': actual }} />
      <Who grades={made.map(({ grade }) => grade)} />
    </article>
  );
}

function Disputes({ disputes }: { disputes: readonly Dispute[] }): VNode {
  return (
    <section class="card notice disputes">
      <h2>Check the assignment before you hand out marks</h2>
      {disputes.map((dispute, i) => (
        <div key={i}>
          <strong>{claimOf(dispute)}</strong>
          <Evidence rows={rowsOf(dispute)} />
          <Who grades={dispute.grades} />
        </div>
      ))}
      <p>{ADVICE.join(' ')}</p>
    </section>
  );
}

export function classPage(report: ClassReport): string {
  const { assignment, grades, points, disputes, notices, passedOver } = report;
  const unchecked = grades.filter(({ verdict }) => verdict === 'unchecked');
  const offTopic = grades.filter((grade) => grade.offTopic);
  const attempts = grades.filter((grade) => grade.verdict !== 'unchecked' && !grade.offTopic);
  const made = attempts.flatMap((grade) => grade.faults.map((fault) => ({ grade, fault })));
  const faults = [...groupBy(made, ({ fault }) => fault.title)].sort(
    (a, b) => b[1].length - a[1].length || byCodePoint(a[0], b[0]),
  );
  const scores = grades.flatMap(({ score }) => score ?? []);
  const body = (
    <>
      <p>{tallyOfVerdicts(grades)}</p>
      {disputes.length > 0 && <Disputes disputes={disputes} />}
      {notices.map((notice) => (
        <p key={notice} class="card notice">
          {escapeControls(notice)}
        </p>
      ))}
      {unchecked.length > 0 && (
        <div class="card notice">
          <strong>Unchecked, with no mark: look at these yourself</strong>
          {unchecked.map((grade) => (
            <p key={grade.file}>
              <LearnerLink grade={grade} />: {escapeControls(grade.note)}
            </p>
          ))}
        </div>
      )}
      <h2>The spread of scores</h2>
      {scores.length ? <Spread scores={scores} points={points} /> : <p>Nobody has a score.</p>}
      <h2>What to reteach</h2>
      {faults.map(([title, own]) => (
        <FaultCard key={title} made={own} learners={attempts.length} />
      ))}
      {!faults.length && <p>No fault was found.</p>}
      {offTopic.length > 0 && (
        <>
          <h2>Empty, or for another assignment</h2>
          <div class="card">
            <p>{counted(offTopic.length, 'submission')}, not counted among the faults.</p>
            <Who grades={offTopic} />
          </div>
        </>
      )}
      <h2>Learners</h2>
      <ClassTable grades={grades} points={points} />
      {passedOver.length > 0 && <h2>Files with no row</h2>}
      {passedOver.map((line) => (
        <p key={line}>{escapeControls(line)}</p>
      ))}
    </>
  );
  return page(`${assignment}: the class`, body, TABLE_SCRIPT);
}
