import { Refused } from '../../assignment/model.js';
import { counted, quoted } from '../../assignment/text.js';
import type { Transcript } from '../../assignment/transcript.js';
import { Comparer } from '../compare/compare.js';
import type { Comparison } from '../compare/reading.js';
import { passesOf } from '../diagnose/calls.js';
import { causesOf, type Failure } from '../diagnose/causes.js';
import { explain, isWrong } from '../diagnose/explain.js';
import { bySize } from '../diagnose/shrink.js';
import { metLimit, type Run } from '../execute/runner.js';
import type { Search } from '../execute/search.js';
import type { Evidence, Finding } from '../finding.js';
import { type Plan, WIDE_INPUTS } from '../inputs/plan.js';
import type { Brief } from './brief.js';
import { allPassed, talliesOf } from './tallies.js';

/** A program with more findings than these is best mended before more is spent on the rest. */
const MOST = { shrunk: 12, varied: 3 };
/** Once so many runs have gone wrong, or half of those tried, more would only show the same faults again. */
const ENOUGH_WRONG = 250;

async function givenInput({ model }: Plan, input: readonly string[]): Promise<Transcript> {
  const transcript = await model.play(input);
  const extra = input.length - transcript.answers.length;
  if (extra > 0) throw new Refused(`the input has ${counted(extra, 'answer')} more than the game asks for`);
  return transcript;
}

/** Node's readline, and a second Scanner in Java, lose the lines that arrive early. Such a program gets further if it is paced. */
async function needsPacing(plan: Plan, search: Search, transcript: Transcript): Promise<boolean> {
  const reach = (run: Run): number =>
    new Comparer(plan, [[transcript, run]]).compare(transcript, run).reached;
  const [[, plain]] = (await search.run([transcript])) as [[Transcript, Run]];
  if (metLimit(plain) || reach(plain) === Infinity) return false;
  return reach(await search.runner.run(transcript, { ...search.settings, paced: true })) > reach(plain);
}

/** A rule that others build on may have no step, and be named only by the assignment's `suspects`. */
function unreached({ assignment: { name, rules, buildsOn = {} }, rules: reached }: Plan): string[] {
  const needsStep = (rule: string): boolean =>
    rule !== 'loop' && rule !== 'output' && !Object.values(buildsOn).flat().includes(rule);
  return Object.keys(rules)
    .filter((rule) => needsStep(rule) && !reached.has(rule))
    .map(
      (rule) =>
        `No input of ${name} reaches its rule ${quoted(rule)}, so that rule carries no marks. Add an answer or a case that does.`,
    );
}

/** Judges a program whose output is fixed by its input, by comparing the two transcripts. */
export async function judgeScripted(
  { plan, input, exact, progress, onFailures, calling }: Brief,
  search: Search,
): Promise<Evidence> {
  const { assignment } = plan;
  const { runner } = search;
  const only = input && (await givenInput(plan, input));
  const core = only ? [only] : plan.core;
  if (!runner.batch && (await needsPacing(plan, search, core[0] as Transcript)))
    search.settings = { ...search.settings, paced: true };
  const total = runner.batch && !only ? WIDE_INPUTS : core.length;

  const first: [Transcript, Run][] = [];
  const comparer = new Comparer(plan, first);
  const compared = new Map<Transcript, Comparison>();
  const failures: Failure[] = [];
  const keys = new Set<string | undefined>();
  let [inputsTried, wrong] = [0, 0];
  for await (const runs of search.survey(only ? [{ trials: core, required: true }] : plan.batches(total))) {
    inputsTried += runs.length;
    progress?.(inputsTried, total);
    // The program's wording is learned from all of the core, before any run is judged.
    const inCore = first.length < core.length;
    if (inCore && first.push(...runs) < core.length) continue;
    for (const [transcript, run] of inCore ? first : runs) {
      const comparison = comparer.compare(transcript, run, inCore);
      if (isWrong(comparison)) wrong += 1;
      if (inCore) compared.set(transcript, comparison);
      for (const mismatch of comparison.mismatches) {
        if (inCore || mismatch.kind === 'rule' || !keys.has(mismatch.key))
          failures.push({ transcript, run, mismatch });
        keys.add(mismatch.key);
      }
    }
    if (wrong > Math.min(inputsTried / 2, ENOUGH_WRONG)) break;
  }

  onFailures?.([...failures]);
  const warnings = unreached(plan);
  if (!failures.length) return { ...(!only && allPassed(plan)), findings: [], inputsTried, warnings };
  const tallies = only ? undefined : talliesOf(plan, compared, exact);
  const called = await calling;
  const seen = {
    assignment,
    checks: plan.checks,
    inputs: plan.core.length,
    tallies: tallies?.rules ?? new Map(),
    called,
  };
  failures.sort((a, b) => bySize(assignment, a.transcript, b.transcript));
  const survey = { plan, search, comparer, compared, failures, passes: passesOf(called) };
  const calls = new Map<Finding, readonly string[]>();
  for (const cause of causesOf(seen, failures)) {
    const varied = [...calls.keys()].filter(({ kind }) => kind === 'rule' || kind === 'crash').length;
    const found = await explain(survey, cause, {
      shrink: !only && calls.size < MOST.shrunk,
      vary: varied < MOST.varied,
    });
    // Explaining may rename a cause, as to `letter-case`.
    const isRepeat = ({ kind, rule }: Finding): boolean =>
      kind === 'rule' && found.finding.kind === kind && found.finding.rule === rule;
    if (![...calls.keys()].some(isRepeat)) calls.set(found.finding, found.calls);
  }
  return { ...tallies, findings: [...calls.keys()], calls, inputsTried, warnings };
}
