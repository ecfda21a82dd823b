import type { Assignment, Chance, Judgement } from '../dialogue/assignment.js';
import { LARGEST_SEED } from '../dialogue/limits.js';
import { seeded } from '../dialogue/random.js';
import type { Line } from '../dialogue/steps.js';
import { grouped, textOf } from '../dialogue/text.js';
import { endsLikePrompt } from './dialect.js';
import { type Flaw, ruleFlaw, starved, stopFlaw } from './flaw.js';
import { lettersOf } from './likeness.js';
import { explained, type Finding, findingOf, type Search } from './report.js';
import type { Run, Runner, Trial } from './runner.js';
import { MOST_STEPS, usable } from './script.js';
import type { SearchOptions } from './search.js';
import { all, demandSame, fastWay, ordinaryWay } from './ways.js';

export const FAST_RUNS = 1000;
const ORDINARY_RUNS = 200;
const CONTROLS = 10;
/** Enough other runs for the assignment to learn the program's wording from, when one run is repeated. */
const COMPANY = 30;

interface Played {
  readonly seed: number;
  readonly answers: readonly string[];
  readonly run: Run;
}

/** Tries a game of chance on many seeds, or on `only` with the first of them. */
export async function searchChance(
  assignment: Assignment,
  runner: Runner,
  { fast, progress, seed, only }: SearchOptions & { seed: number; only?: readonly string[] },
): Promise<Search> {
  const chance = assignment.chance as Chance;
  const total = only ? COMPANY : fast ? FAST_RUNS : ORDINARY_RUNS;
  const trials = Array.from({ length: total }, (_, i): Trial & { seed: number } => {
    const own = (seed + i) % (LARGEST_SEED + 1);
    return { seed: own, answers: only && i === 0 ? only : (output) => chance.answer(output, seeded(own)) };
  });

  const played: Played[] = [];
  const patience = { left: 3 };
  let controls: Promise<void> | undefined;
  for await (const [trial, first] of (fast ? fastWay(runner) : ordinaryWay(runner, {}, true))(trials)) {
    const run = fast ? first : await unhurried(runner, trial, first, patience);
    played.push({
      seed: trial.seed,
      answers: typeof trial.answers === 'function' ? (run.chosen ?? []) : trial.answers,
      run,
    });
    progress?.(played.length, total);
    if (played.length !== CONTROLS) continue;
    if (fast) controls = control(runner, [...played]);
    controls?.catch(() => {}); // It is awaited after the search, which may throw first.
    if (!fast && played.every(({ answers }) => !answers.length)) break;
  }
  await controls;

  const judgements = chance.judge(played.map(({ run, answers }) => ({ output: run.output, answers })));
  const judged = played
    .map((each, i) => ({ ...each, judgement: judgements[i] as Judgement }))
    .slice(0, only && 1);
  const order = Object.keys(assignment.rules);
  const failures = judged
    .flatMap((each) => flawOf(each, each.judgement).map((flaw) => ({ ...each, flaw })))
    .sort(
      (a, b) =>
        order.indexOf(a.flaw.rule) - order.indexOf(b.flaw.rule) ||
        a.flaw.asked - b.flaw.asked ||
        new Set(a.answers).size - new Set(b.answers).size ||
        a.run.output.length - b.run.output.length,
    );

  const findings: Finding[] = [];
  const done = new Set<string>();
  for (const failure of failures) {
    const { flaw, answers, judgement } = failure;
    if (done.has(flaw.key) || explained(assignment, [flaw.rule], findings)) continue;
    done.add(flaw.key);
    const run = fast ? await confirmed(runner, failure) : failure.run;
    const seen = flaw.kind === 'crash' ? stopFlaw(run, '', flaw.asked, flaw.at) : flaw;
    const overall = typeof judgement === 'object' && judgement.overall;
    const finding = findingOf(assignment, seen, overall ? [] : answers, overall ? '' : run.output);
    findings.push({ ...finding, seed: runner.python && !overall ? failure.seed : undefined });
  }

  const read = judged.filter(({ judgement }) => judgement !== 'unreadable');
  const furthest = Math.max(
    0,
    ...read.map(({ judgement }) =>
      typeof judgement === 'object' ? order.indexOf(judgement.rule) : Infinity,
    ),
  );
  const plays = read.some(({ answers }) => answers.length > 0);
  return {
    inputsTried: judged.length,
    findings,
    notes: plays ? wordingNotes(assignment, played) : [],
    held: new Set(plays ? [...order, 'loop', 'crash', 'limit'].slice(0, furthest) : []),
    plays,
    unreadable:
      read.length * 2 < judged.length
        ? 'what chance gave the program could not be read from its output'
        : undefined,
  };
}

/** Some programs end without an error when their input does, leaving the question open. */
function wantedMore(run: Run): boolean {
  const end = run.output.lastIndexOf('\n') + 1;
  const open = lettersOf(run.output.slice(end));
  const askedBefore =
    endsLikePrompt(run.output) && open !== '' && lettersOf(run.output.slice(0, end)).includes(open);
  return starved(run) || (!run.error && askedBefore);
}

/**
 * An answer sent a moment too early can be lost, and the program then seems to ask once too often.
 * Such runs are believed only after a few patient ones have done the same.
 */
async function unhurried(runner: Runner, trial: Trial, run: Run, patience: { left: number }): Promise<Run> {
  if (!wantedMore(run) || patience.left === 0) return run;
  const again = await runner.run(trial, { patient: true });
  if (wantedMore(again) && again.chosen) patience.left -= 1;
  else if (wantedMore(again)) patience.left = 0;
  return again;
}

async function control(runner: Runner, played: readonly Played[]): Promise<void> {
  for (const [fast, ordinary] of await all(ordinaryWay(runner, {}, false), played))
    demandSame(fast.run, ordinary);
}

async function confirmed(runner: Runner, played: Played): Promise<Run> {
  const run = await runner.run(played, { patient: played.run.limit !== undefined });
  demandSame(played.run, run);
  return run;
}

function flawOf({ run, answers }: Played, judgement: Judgement): Flaw[] {
  const end = run.output.length;
  const breach = typeof judgement === 'object' ? judgement : undefined;
  const cutShort = run.limit || (run.error && !starved(run));
  // A program that asks again and again for answers that we could not give is not to blame.
  if (judgement === 'unreadable' && !answers.length && run.limit === 'output') return [];
  if (cutShort && (!breach?.actual || breach.rule === 'loop' || !answers.length)) {
    return [stopFlaw(run, '', breach?.asked ?? answers.length, run.limit === 'output' ? 0 : end)];
  }
  if (breach) {
    const { rule, expected, actual, asked } = breach;
    return [{ ...ruleFlaw(rule), expected, actual, asked, at: 0 }];
  }
  if (judgement === 'unreadable' || !wantedMore(run)) return [];
  const at = run.output.lastIndexOf('\n') + 1;
  return [
    {
      ...ruleFlaw('loop'),
      expected: '',
      actual: run.output.slice(at) || '(another question)',
      asked: answers.length,
      at,
    },
  ];
}

/** The lines of one game of the model solution. */
export function sampleLines(assignment: Assignment): Line[] {
  const lines: Line[] = [];
  const random = seeded(0);
  const dialogue = assignment.dialogue();
  for (let next = dialogue.next(); !next.done; ) {
    const step = next.value;
    if ('parts' in step) lines.push(step);
    if (lines.length > MOST_STEPS) throw new Error(`it does not end within ${grouped(MOST_STEPS)} lines`);
    const choice = step.kind === 'ask' ? (step.options.choices ?? usable(assignment, step))[0] : '';
    next = dialogue.next(step.kind === 'draw' ? step.outcome(random) : (choice ?? ''));
  }
  return lines;
}

/** Wording is free in a game of chance, so a difference from the model's is only mentioned. */
function wordingNotes(assignment: Assignment, played: readonly Played[]): string[] {
  const printed = played
    .slice(0, CONTROLS)
    .map(({ run }) => run.output)
    .join('');
  const line = sampleLines(assignment).find(({ parts }) => !parts.every((part) => printed.includes(part)));
  return line
    ? [`Your wording differs from the sample, which has "${textOf(line).trim()}". That is allowed here.`]
    : [];
}
