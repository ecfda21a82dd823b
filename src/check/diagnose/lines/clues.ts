import { quoted } from '../../../assignment/text.js';
import { lettersOf, likeness } from '../../compare/likeness.js';
import type { Place } from '../../execute/runner.js';
import { DEFINITION, isScaffold, LOOP, READ } from './code.js';
import { type Clue, clue } from './ranking.js';
import type { Step } from './steps.js';
import type { Story } from './story.js';
import { meets, SHARE, trail, whySource } from './trail.js';

/** The outermost of the loops that run again and again at the end, and what it depends on. */
function endless(story: Story): Clue[] {
  const tail = story.steps.slice(story.steps.length * 0.7);
  const loops = tail.filter(({ code }) => LOOP.test(code));
  const loop = loops.sort((a, b) => b.depth - a.depth || b.line - a.line).at(-1);
  return loop ? [...clue(loop, 'this loop never ends', 3), ...trail(story, loop, 0)] : [];
}

/** Where the words of a line are written, which need not be where they are printed. */
function wording(story: Story): Clue[] {
  const { mismatch, steps, end, printer, wrong } = story;
  if (mismatch.how === 'echo')
    return clue(steps.findLast(({ code }) => READ.test(code)) ?? end, 'the answer is read here', 1);
  const words = lettersOf(mismatch.actual || mismatch.expected);
  const match = ({ code }: Step): number => likeness(lettersOf(code.match(/["'`].*["'`]/)?.[0] ?? ''), words);
  const writers = words ? steps.slice(-40).filter((step) => match(step) > 0.4) : [];
  const values = printer && wrong.length ? trail(story, printer, 0) : [];
  return [
    ...clue(writers.sort((a, b) => match(a) - match(b)).at(-1), 'these words are written here', 2),
    ...clue(end, printer ? 'this line printed it' : 'the missing text is due about here', 1),
    ...values.filter(({ weight }) => weight > SHARE.value),
  ];
}

/** Where the right number was worked out after the wrong one, and then not used. A single digit turns up by chance. */
function mislaid({ mismatch, steps, wrong, right, trusted }: Story): Clue[] {
  const numbers = mismatch.how === 'value' ? right.filter((token) => /\d\d/.test(token)) : [];
  const step = steps.findLast((each) => each.at >= trusted && meets(each, [...numbers, ...wrong]));
  return step && !meets(step, wrong)
    ? clue(step, `the expected ${meets(step, numbers)} turns up here`, 0.7)
    : [];
}

/** How the last steps of the story show the fault. */
function ending(story: Story, end: Step): Clue[] {
  const { mismatch, steps, printer } = story;
  const { kind, how, at } = mismatch;
  if (kind === 'crash') return clue(end, 'the error happens here', 2);
  const before = steps.filter((step) => step.at <= at && !step.called && !isScaffold(step.code));
  if (printer && how === 'loop' && READ.test(printer.code))
    return [
      ...clue(before.at(-1), 'after this line, the program asks when it should not', 0.6),
      ...clue(printer, 'this line asks the question', 0.1),
    ];
  if (printer) return [...clue(printer, 'this line printed it', 0.4), ...mislaid(story)];
  if (how === 'loop' || end.at <= at) before.push(end);
  const said = before.findLast(({ prints }) => prints);
  return [
    ...clue(
      before.at(-1) ?? end,
      before.includes(end) ? 'the program ends after this line' : 'the missing text is due by now',
      0.6,
    ),
    ...clue(
      READ.test(said?.code ?? '') ? undefined : said,
      'this is the last line to print before the missing text is due',
      0.6,
    ),
  ];
}

/** The test at which the run parts from another, whose answer differs only in its letter case, and what that test uses. */
export function parting(story: Story, other: readonly Place[], answer: string): Clue[] {
  // Only a detailed trace has a moment for a function's arguments.
  const steps = story.steps.filter(
    ({ code, depth }, i, all) => !DEFINITION.test(code) || depth <= (all[i - 1]?.depth ?? 0),
  );
  const fork = steps[steps.findIndex(({ line }, i) => line !== other[i]?.line) - 1];
  const why = `from here on, it goes another way than for the answer ${quoted(answer)}`;
  const [used] = fork?.sources ?? [];
  return [...clue(fork, why, 1.5), ...clue(used?.step, used && whySource(used, story), 1)];
}

/** What one run shows by itself. `stop` is the line on which it was cut short. */
export function cluesOf(story: Story, stop?: Place): Clue[] {
  const { mismatch, steps, end } = story;
  const { kind, how, overall } = mismatch;
  if (kind === 'wording' || kind === 'spacing') return wording(story);
  if (kind === 'limit')
    return [...endless(story), ...clue(stop, 'it was running this when its time was up', 0.1)];
  if (overall) {
    const drawing = steps.filter(({ code }) => /\brand/i.test(code) && !isScaffold(code));
    return drawing.flatMap((step) => clue(step, 'chance comes in here', 1));
  }
  if (!end) return clue(stop, 'the program stops here', 1);
  return [...ending(story, end), ...trail(story, end, how === 'value' ? SHARE.beside : SHARE.test)];
}
