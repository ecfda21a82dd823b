import { maxBy } from 'es-toolkit';
import { lettersOf, likeness } from '../../compare/likeness.js';
import type { Mismatch } from '../../compare/mismatch.js';
import type { Place } from '../../execute/runner.js';
import { isScaffold, isTest, LOOP, READ } from './code.js';
import { type Clue, clue } from './ranking.js';
import type { Step } from './steps.js';
import { isWrong, type RunStory, type Story } from './story.js';
import { meets, trail, whySource, whyTest } from './trail.js';
import { SHARES } from './weights.js';

/** A call of something other than printing and formatting. */
const COMPUTES = /(?<!\b(print|log|write|format|str|String|join|listText))(?<=\w)\(/;

/** How like a text the strings on a line are. */
const writes = (code: string, text: string): number =>
  lettersOf(text) ? likeness(lettersOf(code.match(/["'`].*["'`]/)?.[0] ?? ''), lettersOf(text)) : 0;

/** The outermost of the loops that run again and again at the end, and what it depends on. */
function endless(story: Story): Clue[] {
  const tail = story.steps.slice(story.steps.length * 0.7);
  const loops = tail.filter(({ code }) => LOOP.test(code));
  // `while True: pass` never leaves its line, and so has only one step.
  const again = loops.filter(
    (step) => step === tail.at(-1) || loops.findLast(({ line }) => line === step.line) !== step,
  );
  const loop = again.sort((a, b) => b.depth - a.depth || b.line - a.line).at(-1);
  return loop ? [...clue('endless', loop, 'this loop never ends'), ...trail(story, loop, 0)] : [];
}

/** Where the words of a line are written, which need not be where they are printed. */
function wording(story: RunStory, { how, expected, actual }: Mismatch): Clue[] {
  const { steps, end, printer, wrong } = story;
  if (how === 'echo')
    return clue('words', steps.findLast(({ code }) => READ.test(code)) ?? end, 'the answer is read here');
  const match = ({ code }: Step): number => writes(code, actual || expected);
  const writers = steps.slice(-40).filter((step) => match(step) > 0.4);
  const values = printer && wrong.length ? trail(story, printer, 0) : [];
  return [
    ...clue('words', maxBy(writers.reverse(), match), 'these words are written here'),
    ...clue('words', end, printer ? 'this line printed it' : 'the missing text is due about here', 0.5),
    ...values.filter(({ kind, strength }) => kind === 'wrongValue' && strength > SHARES.value),
  ];
}

/** Where the right number was worked out after the wrong one, and then not used. A single digit turns up by chance. */
function mislaid({ steps, later, wrong, right }: RunStory): Clue[] {
  const numbers = right.filter((token) => /\d\d/.test(token));
  const step = [...steps, ...later].findLast((each) => meets(each, [...numbers, ...wrong]));
  return step && !meets(step, wrong)
    ? clue('mislaid', step, `the expected ${meets(step, numbers)} turns up here`)
    : [];
}

/** The line with this text that a test kept from running. */
function skippedLine({ skips }: Step, text: string): number | undefined {
  return skips.find(({ code }) => writes(code, text) > 0.5)?.line;
}

/** The last test that kept the expected text from being printed. */
function withheld({ steps, trusted }: Story, { expected, how }: Mismatch): Clue[] {
  const test = steps.findLast(
    (step) => step.at > trusted && (how === 'loop' || !LOOP.test(step.code)) && skippedLine(step, expected),
  );
  return clue(
    'withheld',
    test,
    test && `line ${skippedLine(test, expected)} has the missing text, and is skipped here`,
  );
}

/** Code that is missing has no line. It belongs where the last answer was dealt with, if that made nothing wrong. */
function omission(story: RunStory): Clue[] {
  const { steps, end, printer, asked, trusted } = story;
  const read = steps.findLast(({ at, code }) => at <= asked && READ.test(code));
  const turn = steps
    .slice(read ? steps.indexOf(read) + 1 : 0)
    .filter((step) => step !== end && !isScaffold(step.code));
  const stub = clue(
    'stub',
    [...turn, ...(end ? [end] : [])].findLast(({ code, at }) => at > trusted && /^pass\b/.test(code)),
    'this line runs, and does nothing',
  );
  const makesWrong = ({ set = {}, code }: Step): boolean =>
    !isScaffold(code) && Object.values(set).some((value) => isWrong(story, value));
  if (
    !read ||
    (printer && COMPUTES.test(printer.code)) ||
    turn.some((step) => step.depth <= read.depth && makesWrong(step))
  )
    return stub;
  const test = turn.findLast(
    ({ code, inside }) => isTest(code) && !LOOP.test(code) && inside.every((name) => !(name in story.passes)),
  );
  const inBranch =
    test && turn.findLast(({ line, depth }) => depth === test.depth && line > test.line && line <= test.end);
  return [
    ...stub,
    ...clue('lastTest', test, test && whyTest(test)),
    ...clue(
      'branchEnd',
      inBranch ?? (test ? undefined : turn.findLast(({ prints }) => prints)),
      'the answer has been dealt with after this line',
    ),
  ];
}

/** How the last steps of the story show the fault. */
function ending(story: RunStory, mismatch: Mismatch, end: Step): Clue[] {
  const { steps, printer, at } = story;
  const { kind, how } = mismatch;
  if (kind === 'crash') return clue('error', end, 'the error happens here');
  const before = steps.filter((step) => step.at <= at && !step.called && !isScaffold(step.code));
  if (printer && how === 'loop' && READ.test(printer.code))
    return [
      ...clue('beforeAsking', before.at(-1), 'after this line, the program asks when it should not'),
      ...clue('asker', printer, 'this line asks the question'),
    ];
  if (printer)
    return [
      ...clue(COMPUTES.test(printer.code) ? 'computingPrinter' : 'printer', printer, 'this line printed it'),
      ...(how === 'value' ? [...mislaid(story), ...omission(story)] : withheld(story, mismatch)),
    ];
  const isLast = how === 'loop' || end.at <= at;
  if (isLast) before.push(end);
  const said = before.findLast(({ prints }) => prints);
  const test = before.findLast(({ code }) => isTest(code));
  const isLoopEnd = test && LOOP.test(test.code) && !test.holds && !skippedLine(test, mismatch.expected);
  return [
    ...withheld(story, mismatch),
    ...omission(story),
    ...clue(
      'loopEnd',
      isLoopEnd ? test.skips.at(-1) : undefined,
      'the loop ends here, and the missing text does not come after it',
    ),
    ...clue(
      'due',
      before.at(-1) ?? end,
      isLast ? 'the program ends after this line' : 'the missing text is due by now',
    ),
    ...clue(
      'lastPrint',
      READ.test(said?.code ?? '') ? undefined : said,
      'this is the last line to print before the missing text is due',
    ),
  ];
}

/** The test at which the story parts from `other`, which differs only in a letter's case, and what that test uses. */
export function parting(story: Story, other: readonly Place[], name: string): Clue[] {
  const { steps } = story;
  const fork = steps[steps.findIndex(({ line }, i) => line !== other[i]?.line) - 1];
  const [used] = fork?.sources ?? [];
  return [
    ...clue('parting', fork, `from here on, it goes another way than ${name}`),
    ...clue('partingValue', used?.step, used && whySource(used, story)),
  ];
}

/** What one run shows by itself. `stop` is the line on which it was cut short. */
export function cluesOf(story: RunStory, mismatch: Mismatch, stop?: Place): Clue[] {
  const { steps, end, printer } = story;
  const { kind, how, overall } = mismatch;
  if (kind === 'wording' || kind === 'spacing') return wording(story, mismatch);
  if (kind === 'limit')
    return [...endless(story), ...clue('stop', stop, 'it was running this when its time was up')];
  if (overall) {
    const drawing = steps.filter(({ code }) => /\brand/i.test(code) && !isScaffold(code));
    return drawing.flatMap((step) => clue('value', step, 'chance comes in here'));
  }
  if (!end) return clue('error', stop, 'the program stops here');
  const tests = printer && how === 'value' ? SHARES.testOfValue : SHARES.testOfLine;
  return [...ending(story, mismatch, end), ...trail(story, end, tests)];
}
