import type { Mismatch } from '../../compare/mismatch.js';
import { MOST_MOMENTS, type Place } from '../../execute/runner.js';
import { isBare, isScaffold, READ } from './code.js';
import type { Step } from './steps.js';

const TOKEN = /(?<!\w)-?\d+(?:\.\d+)?|\p{L}+|''|[[\](){}]/gu;

/** One run, or one call, as far as the text that it got wrong. */
export interface Story {
  readonly steps: readonly Step[];
  readonly expected: string;
  readonly actual: string;
  /** The numbers, words and brackets in which the two texts differ. */
  readonly wrong: readonly string[];
  readonly right: readonly string[];
  /** The places in the output up to which the program's numbers, and its questions, were seen to be right. */
  readonly trusted: number;
  readonly asked: number;
  /** Whether each of the handout's functions passes its calls. */
  readonly passes: Readonly<Record<string, boolean>>;
}

export interface RunStory extends Story {
  /** Where in the output the first wrong character is. */
  readonly at: number;
  /** The step that went wrong, or printed what came next, or ended the run. Unset if the trace stops short of it. */
  readonly end?: Step;
  /** The same, if it printed the wrong text. */
  readonly printer?: Step;
  /** The steps after that, up to the next question. */
  readonly later: readonly Step[];
}

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** The first of the tokens that a value holds. */
export function held(value: string, tokens: readonly string[]): string | undefined {
  return tokensOf(value).find((token) => tokens.includes(token));
}

/** Whether a value holds a wrong token or, as an empty list may, stands whole in the wrong text alone. */
export function isWrong({ expected, actual, wrong }: Story, value: string): boolean {
  return (
    held(value, wrong) !== undefined ||
    (/^[[(]/.test(value) && actual.includes(value) && !expected.includes(value))
  );
}

function onlyIn(text: string, other: string): string[] {
  const [own, others] = [tokensOf(text), tokensOf(other)];
  return own.filter((token, i) =>
    own.length === others.length ? token !== others[i] : !others.includes(token),
  );
}

/** Brackets break no rule, so they count only for wording. */
export function contrast(
  expected: string,
  actual: string,
  brackets = false,
): Pick<Story, 'expected' | 'actual' | 'wrong' | 'right'> {
  const wrong = onlyIn(actual, expected).filter((token) => brackets || !/^[[\](){}]$/.test(token));
  return { expected, actual, wrong, right: onlyIn(expected, actual) };
}

/** A mismatch may span what several lines printed. */
function firstWrong(output: string, { at, expected, actual }: Mismatch): number {
  if (actual && expected.startsWith(`${actual}\n`)) return at + actual.length + 1;
  let same = 0;
  while (same < actual.length - 1 && actual[same] === expected[same] && output[at + same] === actual[same])
    same += 1;
  return at + same;
}

/** `stop` is the line on which the run was cut short. */
export function storyOf(
  all: readonly Step[],
  output: string,
  mismatch: Mismatch,
  passes: Story['passes'],
  stop?: Place,
): RunStory {
  const { kind, how, expected, actual, overall } = mismatch;
  const at = firstWrong(output, mismatch);
  const [isCrash, endsEarly] = [kind === 'crash', how === 'loop' && !actual];
  const next = isCrash || endsEarly ? undefined : all.find((step) => step.at > at);
  const last = all.findLast(({ file, line, code, called }) =>
    isCrash ? line === stop?.line && file === stop.file : !isScaffold(code) && !(called && isBare(code)),
  );
  const isSeen = kind !== 'limit' && !overall && (next || all.length < MOST_MOMENTS);
  const end = isSeen ? (next ?? last ?? all.at(-1)) : undefined;
  const printer = isSeen && actual && at <= mismatch.at + actual.length ? next : undefined;
  const steps = end ? all.slice(0, all.indexOf(end) + 1) : all;
  const reads = all.findIndex(({ code }, i) => i >= steps.length && READ.test(code));
  const nothing = (isCrash && actual.match(/None|undefined/)?.[0]) || '';
  return {
    ...(printer && expected && how !== 'loop'
      ? contrast(expected, actual, kind !== 'rule')
      : contrast('', nothing)),
    steps,
    later: all.slice(steps.length, reads < 0 ? undefined : reads),
    at,
    end,
    printer,
    passes,
    // Prompts and echoes show no state, so this goes back past them to the last line with a number.
    trusted: output.slice(0, at).search(/\d[^\d\n]*\n[^\d]*$/),
    asked: how === 'loop' ? -1 : (steps.findLast((step) => step !== end && READ.test(step.code))?.at ?? -1),
  };
}
