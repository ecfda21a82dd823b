import { chunk } from 'es-toolkit';
import type { Assignment } from '../../assignment/assignment.js';
import type { Breach, Chance, Judgement, Ruling } from '../../assignment/chance.js';
import { LARGEST_SEED } from '../../assignment/limits.js';
import { CannotCheck } from '../../assignment/model.js';
import { seeded } from '../../assignment/random.js';
import { type Mismatch, stopOf } from '../compare/mismatch.js';
import { passesOf } from '../diagnose/calls.js';
import { findingOf } from '../diagnose/findings.js';
import { type Inquiry, locate } from '../diagnose/lines/locate.js';
import { readMarks } from '../execute/marks.js';
import { answersOf, metLimit, type Run, type Trial } from '../execute/runner.js';
import type { Search } from '../execute/search.js';
import { type Evidence, explained, type Finding, tallyOf } from '../finding.js';
import type { Brief } from './brief.js';

/** The marks rest on the first runs, which are the same whatever the seed. */
const RUNS = { marked: 40, fast: 1000, ordinary: 200 };
const BATCH = { fast: { marked: 20, later: 160 }, ordinary: { marked: 10, later: 10 } };

interface Game {
  readonly trial: Trial;
  readonly run: Run;
  readonly answers: readonly string[];
  readonly ruling: Ruling;
}

function rulingOf(judgement: Judgement, rules: readonly string[]): Ruling {
  if (typeof judgement === 'string') return { held: judgement === 'right' ? rules : [], breaches: [] };
  return 'held' in judgement
    ? judgement
    : { held: rules.slice(0, Math.max(rules.indexOf(judgement.rule), 0)), breaches: [judgement] };
}

/** What went wrong in one game. A breach with nothing printed, in a run that was cut short, is only the effect of that. */
function mismatchesOf({ run, answers, ruling }: Game): (Mismatch & { rule?: string })[] {
  const broken = (breach: Breach): Mismatch & Breach => ({
    ...breach,
    kind: 'rule',
    how: breach.rule === 'loop' ? 'loop' : breach.actual ? 'value' : 'missing',
    at: breach.at ?? 0,
  });
  const { output } = readMarks(run.output);
  const here = { expected: '', asked: answers.length, at: metLimit(run) ? 0 : output.length };
  // Whatever a program does once we have failed to answer it is not its fault.
  if (run.chosen?.length === 0) return ruling.breaches.map(broken);
  if (run.end && run.end !== 'status' && run.end !== 'starved') {
    const own = ruling.breaches.filter(
      ({ actual, rule }) => actual && rule !== 'loop' && answers.length && !metLimit(run),
    );
    return [...own.map(broken), { ...here, ...stopOf(run) }];
  }
  if (run.end !== 'starved' || ruling.breaches.length) return ruling.breaches.map(broken);
  const at = output.lastIndexOf('\n') + 1;
  return [broken({ ...here, rule: 'loop', actual: output.slice(at) || '(another question)', at })];
}

const isFaulty = (game: Game): boolean => mismatchesOf(game).length > 0;

/** Plays on one seed after another, answering from the program's own output. `only` are the answers to begin with. */
async function play(
  { plan, seed, progress }: Brief,
  search: Search,
  only?: readonly string[],
): Promise<Game[]> {
  const chance = plan.assignment.chance as Chance;
  const { batch } = search.runner;
  const total = only ? 1 : batch ? RUNS.fast : RUNS.ordinary;
  const trials = Array.from({ length: total }, (_, i): Trial => {
    const own = only || i >= RUNS.marked ? (seed + i) % (LARGEST_SEED + 1) : i + 1;
    const answers = (printed: string): readonly string[] | undefined => {
      const { output, draws } = readMarks(printed);
      const chosen = chance.answer(output, seeded(own), draws);
      return only ? [...only, ...(chosen ?? []).slice(only.length)] : chosen;
    };
    return { seed: own, answers };
  });
  const size = batch ? BATCH.fast : BATCH.ordinary;
  const batches = [
    ...chunk(trials.slice(0, RUNS.marked), size.marked).map((each) => ({ trials: each, required: true })),
    ...chunk(trials.slice(RUNS.marked), size.later).map((each) => ({ trials: each, required: false })),
  ];
  const rules = Object.keys(plan.assignment.rules);
  const judged = (some: readonly [Trial, Run][]): Game[] => {
    const judgements = chance.judge(
      some.map(([trial, run]) => ({ ...readMarks(run.output, run.watched), answers: answersOf(trial, run) })),
    );
    return some.map(([trial, run], i) => ({
      trial,
      run,
      answers: answersOf(trial, run),
      ruling: rulingOf(judgements[i] as Judgement, rules),
    }));
  };
  const runs: [Trial, Run][] = [];
  let enough = total;
  for await (const some of search.survey(batches)) {
    runs.push(...some);
    progress?.(runs.length, total);
    // Each run that cannot be answered costs a wait, and the rest would tell no more.
    if (runs.every(([, run]) => run.chosen?.length === 0 || run.end === 'unreadable')) break;
    // Where most games go wrong already, more of them would only show the same faults again.
    if (runs.length === RUNS.marked && judged(runs).filter(isFaulty).length * 2 > RUNS.marked)
      enough = RUNS.ordinary;
    if (runs.length >= enough) break;
  }
  return judged(runs);
}

/** `failing` are the games with this mismatch, the one to show first. Each is tried again with the answers that it had. */
function inquiryOf(
  { chance, rules }: Assignment,
  mismatch: Mismatch & { rule?: string },
  failing: readonly Game[],
  games: readonly Game[],
): Omit<Inquiry<Trial & { game: Game }>, 'passes'> {
  const again = (game: Game): Trial & { game: Game } => ({
    game,
    seed: game.trial.seed,
    answers: game.answers,
  });
  const [first, ...others] = failing.slice(0, 4).map(again) as [Trial & { game: Game }];
  const drawsOf = ({ output }: Run): string[] => readMarks(output).draws?.map(({ value }) => value) ?? [];
  return {
    trial: first,
    mismatch,
    place: first.game.run.place,
    failing: others,
    passing: games
      .filter(({ run, ruling }) => !run.end && !ruling.breaches.length)
      .slice(0, 3)
      .map(again),
    plain: (output) => readMarks(output).output,
    gain({ game }, run) {
      // A change to the chance itself only swaps this game for a luckier one.
      const before = drawsOf(game.run);
      if (run.end || drawsOf(run).some((value, i) => value !== (before[i] ?? value))) return 0;
      const [judgement] =
        chance?.judge([{ ...readMarks(run.output, run.watched), answers: game.answers }]) ?? [];
      const { held, breaches } = rulingOf(judgement as Judgement, Object.keys(rules));
      const isNew = breaches.some(({ rule }) => game.ruling.held.includes(rule));
      return isNew || (mismatch.rule && !held.includes(mismatch.rule)) ? 0 : breaches.length ? 0.75 : 1;
    },
  };
}

/** One finding a cause, each from the game that shows it soonest, with the simplest answers. */
async function explain(
  { plan: { assignment }, calling }: Brief,
  search: Search,
  games: readonly Game[],
): Promise<Finding[]> {
  const { runner } = search;
  const rules = Object.keys(assignment.rules);
  const failures = games
    .flatMap((game) =>
      (game.run.end || game.ruling.breaches.length ? mismatchesOf(game) : []).map((mismatch) => ({
        ...game,
        mismatch,
      })),
    )
    .sort(
      (a, b) =>
        rules.indexOf(a.mismatch.rule ?? '') - rules.indexOf(b.mismatch.rule ?? '') ||
        a.mismatch.asked - b.mismatch.asked ||
        new Set(a.answers).size - new Set(b.answers).size ||
        a.run.output.length - b.run.output.length,
    );
  const findings: Finding[] = [];
  const done: string[] = [];
  for (const { trial, run, answers, mismatch } of failures) {
    const cause = mismatch.key ?? (mismatch.rule as string);
    if (explained(assignment, [cause], done)) continue;
    done.push(cause);
    await search.confirm(trial, run);
    const plain = { mismatch, run: { ...run, output: readMarks(run.output).output } };
    const repeats = runner.seeds && !mismatch.overall && run.end !== 'unreadable';
    const finding = {
      ...findingOf(assignment, runner, plain, mismatch.overall ? [] : answers, mismatch.rule),
      seed: repeats ? trial.seed : undefined,
    };
    if (run.end === 'unreadable') return [finding];
    const alike = failures.filter((each) => (each.mismatch.key ?? each.mismatch.rule) === cause);
    const { calls, ...located } = await locate(
      assignment,
      search,
      { ...inquiryOf(assignment, mismatch, alike, games), passes: passesOf(await calling) },
      findings.length < 2 && !mismatch.overall,
    );
    findings.push({ ...finding, ...located });
  }
  return findings;
}

/** Judges a game of chance, whose runs only its assignment can read. */
export async function judgeChance(brief: Brief, search: Search): Promise<Evidence> {
  const { input, plan } = brief;
  const only = search.runner.seeds ? input?.filter((answer) => answer.trim()) : undefined;
  const games = await play(brief, search, only);
  const findings = await explain(brief, search, games);

  const rules = Object.keys(plan.assignment.rules);
  const marked = games.slice(0, RUNS.marked);
  const tallies = new Map(
    rules.map((rule) => [rule, tallyOf(marked.map(({ ruling }) => ruling.held.includes(rule)))]),
  );
  const unread = rules.filter((rule) => (tallies.get(rule)?.passed ?? 0) * 2 < marked.length);
  if (!findings.length && (only ? unread.length === rules.length : unread.length)) {
    throw new CannotCheck(
      `we could not tell from the output whether the program keeps this rule: ${plan.assignment.rules[unread[0] as string]}`,
    );
  }
  if (only) return { findings, inputsTried: 1 };
  // A run that cannot be read counts neither way, where the others show the rule held and none shows it broken.
  const isSound = (rule: string): boolean => !findings.length && !unread.includes(rule);
  for (const rule of rules.filter(isSound)) tallies.set(rule, tallyOf([true]));
  const isWhole = ({ run }: Game): boolean => !run.end || run.end === 'status';
  return {
    findings,
    notes: input ? ['The given input was not used: in this language, chance cannot be repeated.'] : [],
    inputsTried: games.length,
    rules: tallies,
    games: tallyOf(
      marked.map(
        (game) =>
          !findings.length || (isWhole(game) && rules.every((rule) => game.ruling.held.includes(rule))),
      ),
    ),
    ended: tallyOf(marked.map((game) => !findings.length || (isWhole(game) && game.answers.length > 0))),
    plays: unread.length < rules.length,
  };
}
