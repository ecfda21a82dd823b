import type { Mismatch } from '../../compare/mismatch.js';
import { MOST_MOMENTS, type Place } from '../../execute/runner.js';
import { isBare, isScaffold } from './code.js';
import type { Step } from './steps.js';

const TOKEN = /(?<!\w)-?\d+(?:\.\d+)?|\p{L}+|[[\](){}]/gu;

/** One run, as far as its mismatch. */
export interface Story {
  readonly mismatch: Mismatch;
  readonly steps: readonly Step[];
  /** The step that went wrong, or printed what came next, or ended the run. Unset if the trace stops short of it. */
  readonly end?: Step;
  /** The same, if it printed the wrong text. */
  readonly printer?: Step;
  /** The place in the output up to which the program's numbers were seen to be right. */
  readonly trusted: number;
  /** The numbers, words and brackets that only the wrong text has, and those that only the right one has. Brackets break no rule. */
  readonly wrong: readonly string[];
  readonly right: readonly string[];
}

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** The first of the tokens that a value holds. */
export function held(value: string, tokens: readonly string[]): string | undefined {
  return tokensOf(value).find((token) => tokens.includes(token));
}

function onlyIn(text: string, other: string): string[] {
  const [own, others] = [tokensOf(text), tokensOf(other)];
  return own.filter((token, i) =>
    own.length === others.length ? token !== others[i] : !others.includes(token),
  );
}

/** Where in the output the first wrong character is, for a mismatch may span what several lines printed. */
function firstWrong(output: string, { at, expected, actual }: Mismatch): number {
  let same = 0;
  while (same < actual.length - 1 && actual[same] === expected[same] && output[at + same] === actual[same])
    same += 1;
  return at + same;
}

/** `stop` is the line on which the run was cut short. */
export function storyOf(all: readonly Step[], output: string, mismatch: Mismatch, stop?: Place): Story {
  const { kind, how, expected, actual, overall } = mismatch;
  const at = firstWrong(output, mismatch);
  const [isCrash, endsEarly] = [kind === 'crash', how === 'loop' && !actual];
  const next = isCrash || endsEarly ? undefined : all.find((step) => step.at > at);
  const last = all.findLast(({ file, line, code, called }) =>
    isCrash ? line === stop?.line && file === stop.file : !isScaffold(code) && !(called && isBare(code)),
  );
  const isSeen = kind !== 'limit' && !overall && (next || all.length < MOST_MOMENTS);
  const end = isSeen ? (next ?? last ?? all.at(-1)) : undefined;
  const printer = isSeen && actual && how !== 'missing' ? next : undefined;
  const differs = printer && expected && how !== 'loop';
  const nothing = isCrash ? (actual.match(/None|undefined/) ?? []) : [];
  const matters = (token: string): boolean => kind !== 'rule' || /[\p{L}\d]/u.test(token);
  return {
    mismatch,
    steps: end ? all.slice(0, all.indexOf(end) + 1) : all,
    end,
    printer,
    // Prompts and echoes show no state, so this goes back past them to the last line with a number.
    trusted: output.slice(0, at).search(/\d[^\d\n]*\n[^\d]*$/),
    wrong: differs ? onlyIn(actual, expected).filter(matters) : nothing,
    right: differs ? onlyIn(expected, actual) : [],
  };
}
