import { isSameName } from '../../../assignment/notation.js';
import { changedBy, isScaffold, isTest, LOOP, READ } from './code.js';
import { type Clue, clue } from './ranking.js';
import type { Source, Step } from './steps.js';
import { held, isWrong, type Story } from './story.js';
import { KEPT, SHARES } from './weights.js';

/** How strongly a step bears on the fault, and the value through which it does. */
interface Link {
  readonly weight: number;
  readonly via?: Source;
}

const brief = (value: string): string => value.replace(/(?<=.{30}).{4,}/, '...');

/** Whether a step made or was handed one of the tokens. */
export function meets({ set = {}, called }: Step, tokens: readonly string[]): string | undefined {
  return held([...Object.values(set), called?.returned ?? ''].join(' '), tokens);
}

export function whyTest({ code, certain, raised }: Step): string {
  if (raised) return `an error (${raised}) happens here, and the program skips ahead`;
  if (LOOP.test(code)) return 'this loop decides how many rounds there are, and their order';
  const values = certain.slice(0, 2).map(({ name, value }) => `${name} is ${brief(value)}`);
  return `this test chooses what runs next${values.length ? `; here ${values.join(' and ')}` : ''}`;
}

/** The wrong number, if this is the first step to make it. */
function bornIn({ value, step }: Source, { steps, wrong }: Story): string | undefined {
  const numbers = wrong.filter((token) => /\d/.test(token));
  const number = step.called ? undefined : held(value, numbers);
  return number && steps.find((each) => meets(each, [number])) === step ? number : undefined;
}

export function whySource(source: Source, story: Story): string {
  const { name, value, step, how } = source;
  const { code, called, skips } = step;
  if (how === 'given') return `this call sets ${name} to ${brief(value)}`;
  if (how === 'emptied') return `${name} loses all that it held here`;
  if (how === 'skipped')
    return `line ${skips.find((each) => changedBy(each.code).includes(`${name}`))?.line} would change ${name}, and is skipped here`;
  if (how === 'idle')
    return called
      ? `this call returns ${brief(called.returned)}, which is not kept`
      : `this line does not change ${name}`;
  if (!name)
    return `${/\breturn\b/.test(code) ? 'this' : 'the function ends here, and'} returns ${brief(value)}`;
  const number = bornIn(source, story);
  return number ? `${number} first appears here` : `${name} is ${brief(value)} after this line`;
}

/** Whether a step only hands on a value that was made, or decided, elsewhere. */
function relays(story: Story, { code, called, sources }: Step, via?: Source): boolean {
  if (!via || READ.test(code)) return via !== undefined || called !== undefined;
  if (via.how === 'skipped') return false;
  const same = sources.filter(({ value }) => value === via.value);
  if (via.how === 'given') return same.length > 0;
  // A line such as `x = min(x, 150)` had its chance to put the value right.
  if (!called && same.some(({ name }) => name === via.name)) return false;
  // `return False` is seldom at fault: the test that led to it is.
  return (
    sources.some(({ value }) => isWrong(story, value)) ||
    (!via.name && !isWrong(story, via.value) && /\breturn /.test(code))
  );
}

/** The steps whose values went into the output that was right. */
function shownRight({ steps, trusted }: Story): Set<Step> {
  const shown = new Set(steps.filter(({ prints }, i) => prints && (steps[i - 1]?.at ?? 0) <= trusted));
  for (const { sources } of shown)
    for (const { step, how } of sources) if (how !== 'skipped') shown.add(step);
  return shown;
}

/** Whether a function passes its calls. Unset for one that the handout does not ask for. */
function passesCalls({ passes }: Story, name?: string): boolean | undefined {
  return Object.entries(passes).find(([each]) => isSameName(each, name))?.[1];
}

function keptBy(story: Story, step: Step, via: Source | undefined, shown: ReadonlySet<Step>): number {
  const { at, code, inside } = step;
  // The game may give a function arguments that its calls never do.
  const passing = (): number => (via && bornIn(via, story) ? KEPT.passingAtBirth : KEPT.passing);
  return [
    relays(story, step, via) ? KEPT.relaying : 1,
    at <= story.trusted ? KEPT.early : 1,
    isTest(code) && !via && at < story.asked ? KEPT.earlyTest : 1,
    shown.has(step) ? KEPT.shownRight : 1,
    ...inside
      .map((name) => passesCalls(story, name))
      .map((passes) => (passes === undefined ? 1 : passes ? passing() : KEPT.failing)),
  ].reduce((a, b) => a * b);
}

/**
 * Follows `start` back through the values that it used and the tests that led to it (a dynamic slice). Suspicion
 * fades with each link, and rests where a value is made. `tests` is the share that a step hands to its test.
 */
export function trail(story: Story, start: Step, tests: number): Clue[] {
  const shown = shownRight(story);
  const reached = new Map<Step, Link>([[start, { weight: 1 }]]);
  const reach = (step: Step, link: Link): void =>
    void (link.weight > (reached.get(step)?.weight ?? 0) && reached.set(step, link));
  return story.steps.toReversed().flatMap((step) => {
    const { weight, via } = reached.get(step) ?? {};
    if (!weight) return [];
    const { sources, after, within, caller, inside, code, raised } = step;
    const passesOn = sources.some(({ value }) => isWrong(story, value));
    for (const source of sources) {
      const { name, value, step: maker } = source;
      const isDirect = !value || isWrong(story, value) || maker.line === step.line || (!name && !passesOn);
      reach(maker, {
        weight: weight * (isDirect ? SHARES.direct : passesOn ? SHARES.beside : SHARES.value),
        via: source,
      });
    }
    if (after) reach(after, { weight: weight * (isTest(code) ? SHARES.test : tests) });
    if (within) reach(within, { weight: weight * (isTest(code) ? SHARES.test : SHARES.block) });
    // A function that is right does wrong only with what it was given.
    for (const given of (passesCalls(story, inside.at(-1)) && caller?.sources) || [])
      reach(given.step, {
        weight: weight * SHARES.caller * (step === start || via ? 1 : SHARES.value),
        via: given,
      });

    if (isScaffold(code) || !(via || raised || isTest(code))) return [];
    if (via?.how === 'idle') return clue('idle', step, whySource(via, story));
    const strength = weight * keptBy(story, step, via, shown);
    if (!via) return clue(LOOP.test(code) ? 'loop' : 'test', step, whyTest(step), strength);
    return clue(
      via.how ?? (isWrong(story, via.value) ? 'wrongValue' : 'value'),
      step,
      whySource(via, story),
      strength,
    );
  });
}
