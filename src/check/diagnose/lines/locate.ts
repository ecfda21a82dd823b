import type { Assignment } from '../../../assignment/assignment.js';
import { quoted } from '../../../assignment/text.js';
import type { Mismatch } from '../../compare/mismatch.js';
import type { Place, Trial } from '../../execute/runner.js';
import type { Search } from '../../execute/search.js';
import type { Finding } from '../../finding.js';
import { helpfulLines, type Witnesses } from './changes.js';
import { cluesOf, parting } from './clues.js';
import { isScaffold } from './code.js';
import { keyOf, linesToLookAt, ranking, rareLines } from './ranking.js';
import { stepsOf } from './steps.js';
import { held, type Story, storyOf } from './story.js';

export interface Inquiry<T extends Trial> extends Witnesses<T>, Pick<Story, 'passes'> {
  readonly mismatch: Mismatch;
  /** The line on which the run was cut short. */
  readonly place?: Place;
  /** Set if the first of `passing` differs from the trial only in having this answer in another letter case. */
  readonly recased?: string;
  /** Turns a run's marked output into the text that the mismatch refers to. */
  readonly plain?: (output: string) => string;
}

/** The call that first returned a wrong number, which it was not given. */
function wrongCall({ steps, trusted, wrong }: Story): string[] {
  const numbers = wrong.filter((token) => /\d/.test(token));
  const called = steps
    .flatMap((step) => (step.at > trusted && step.called) || [])
    .find(({ call, returned }) => numbers.some((each) => held(returned, [each]) && !held(call, [each])));
  return called ? [`${called.call} returned ${called.returned}.`] : [];
}

/** Where in the learner's code a mismatch comes from, as far as the language lets us see. `deeply` also tries small changes. */
export async function locate<T extends Trial>(
  assignment: Assignment,
  search: Search,
  inquiry: Inquiry<T>,
  deeply: boolean,
): Promise<Pick<Finding, 'printedAt' | 'lookAt'> & { facts: string[]; calls: string[] }> {
  const { runner, settings } = search;
  const { trial, mismatch, place, passes, failing, passing, recased, plain = (output) => output } = inquiry;
  const [{ output = '', moments = [] } = {}] = (await runner.trace?.([trial], settings, true)) ?? [];
  const inText = moments.map((moment) => ({ ...moment, at: plain(output.slice(0, moment.at)).length }));
  const story = storyOf(stepsOf(inText, runner), plain(output), mismatch, passes, place);
  const clues = cluesOf(story, mismatch, place);

  if (moments.length && !mismatch.overall && (mismatch.kind === 'rule' || mismatch.kind === 'crash')) {
    const ran = story.steps.filter(({ code }) => !isScaffold(code)).reverse();
    const traces = (await runner.trace?.([...failing, ...passing], settings, false)) ?? [];
    const others = traces.map((trace) => trace.moments);
    clues.push(...rareLines(ran, [ran, ...others.slice(0, failing.length)], others.slice(failing.length)));
    if (recased)
      clues.push(...parting(story, others[failing.length] ?? [], `for the answer ${quoted(recased)}`));
    const suspects = ranking(clues).flatMap((line) => ran.find((step) => keyOf(step) === keyOf(line)) ?? []);
    const texts = [...Object.values(assignment.rules), mismatch.expected];
    if (deeply) clues.push(...(await helpfulLines(search, inquiry, [...suspects, ...ran], texts)));
  }
  const { printer } = story;
  return {
    printedAt: printer && { file: printer.file, line: printer.line },
    ...(clues.length && { lookAt: linesToLookAt(runner, clues) }),
    facts: mismatch.how === 'value' ? wrongCall(story) : [],
    calls: [...new Set(story.steps.flatMap(({ called }) => called?.call ?? []))],
  };
}
