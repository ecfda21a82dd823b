import { isScaffold, isTest, LOOP, READ } from './code.js';
import { type Clue, clue } from './ranking.js';
import type { Source, Step } from './steps.js';
import { held, type Story } from './story.js';

/**
 * How much of a step's suspicion goes back along a link: to the value that holds the wrong text, to another one
 * beside that, to any other value, from a test to the one before it, and from any line to the `if` that it is in.
 */
export const SHARE = { direct: 0.95, beside: 0.3, value: 0.55, test: 0.75, block: 0.45 };
/** How much of it a line keeps if it only relays a value, or ran before the last output that was right. */
const KEPT = { relaying: 0.4, early: 0.5 };
/** A line with no effect is seldom meant, however far back on the trail it is. */
const IDLE = 1.2;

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

function whyTest({ code, certain, raised }: Step): string {
  if (raised) return `an error (${raised}) happens here, and the program skips ahead`;
  if (LOOP.test(code)) return 'this loop decides how many rounds there are, and their order';
  const values = certain.slice(0, 2).map(({ name, value }) => `${name} is ${brief(value)}`);
  return `this test chooses what runs next${values.length ? `; here ${values.join(' and ')}` : ''}`;
}

export function whySource({ name, value, step, how }: Source, { steps, wrong }: Story): string {
  const { code, called } = step;
  if (how === 'given') return `this call sets ${name} to ${brief(value)}`;
  if (how === 'idle')
    return called
      ? `this call returns ${brief(called.returned)}, which is not kept`
      : `this line does not change ${name}`;
  if (!name)
    return `${/\breturn\b/.test(code) ? 'this' : 'the function ends here, and'} returns ${brief(value)}`;
  const number = held(
    value,
    wrong.filter((token) => /\d/.test(token)),
  );
  const isFirst = number && !called && steps.find((each) => meets(each, [number])) === step;
  return isFirst ? `${number} first appears here` : `${name} is ${brief(value)} after this line`;
}

/** Whether a step only hands on a value that was made, or decided, elsewhere. */
function relays(
  { code, called, sources }: Step,
  via: Source | undefined,
  isWrong: (source: Source) => boolean,
): boolean {
  if (!via || READ.test(code)) return via !== undefined || called !== undefined;
  const same = sources.filter(({ value }) => value === via.value);
  if (via.how === 'given') return same.length > 0;
  // A line such as `x = min(x, 150)` had its chance to put the value right.
  if (!called && same.some(({ name }) => name === via.name)) return false;
  // `return False` is seldom at fault: the test that led to it is.
  return sources.some(isWrong) || (!via.name && !isWrong(via) && /\breturn /.test(code));
}

/**
 * Follows `start` back through the values that it used and the tests that led to it (a dynamic slice). Suspicion
 * fades with each link, and rests where a value is made. `tests` is the share that a step hands to its test.
 */
export function trail(story: Story, start: Step, tests: number): Clue[] {
  const isWrong = ({ value }: Source): boolean => held(value, story.wrong) !== undefined;
  const reached = new Map<Step, Link>([[start, { weight: 1 }]]);
  const reach = (step: Step, link: Link): void =>
    void (link.weight > (reached.get(step)?.weight ?? 0) && reached.set(step, link));
  return story.steps.toReversed().flatMap((step) => {
    const { weight, via } = reached.get(step) ?? {};
    if (!weight) return [];
    const { sources, after, within, code, raised } = step;
    const passesOn = sources.some(isWrong);
    for (const source of sources) {
      const isDirect = isWrong(source) || source.step.line === step.line || (!source.name && !passesOn);
      const share = isDirect ? SHARE.direct : passesOn ? SHARE.beside : SHARE.value;
      reach(source.step, { weight: weight * share, via: source });
    }
    if (after) reach(after, { weight: weight * (isTest(code) ? SHARE.test : tests) });
    if (within) reach(within, { weight: weight * (isTest(code) ? SHARE.test : SHARE.block) });

    if (isScaffold(code) || !(via || raised || isTest(code))) return [];
    const why = via ? whySource(via, story) : whyTest(step);
    if (via?.how === 'idle') return clue(step, why, IDLE);
    return clue(
      step,
      why,
      weight * (relays(step, via, isWrong) ? KEPT.relaying : 1) * (step.at > story.trusted ? 1 : KEPT.early),
    );
  });
}
