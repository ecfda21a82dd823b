import type { Assignment, Call } from '../../assignment/assignment.js';
import { groupBy } from '../../assignment/group.js';
import { type Notation, resultOf, spelt } from '../../assignment/notation.js';
import { lettersOf, likeness } from '../compare/likeness.js';
import {
  type CallResult,
  type Moment,
  metLimit,
  type Place,
  type Runner,
  type Scope,
} from '../execute/runner.js';
import { commonRule, type Finding } from '../finding.js';
import { sourceAt } from './findings.js';
import { HELPS } from './lines/changes.js';
import { parting } from './lines/clues.js';
import { isScaffold } from './lines/code.js';
import { type Clue, clue, keyOf, linesToLookAt, rareLines } from './lines/ranking.js';
import { stepsOf } from './lines/steps.js';
import { contrast } from './lines/story.js';
import { trail } from './lines/trail.js';
import { SHARES } from './lines/weights.js';

export interface Called {
  readonly name: string;
  readonly call: Call;
  /** Unset if the program cannot be loaded, or an earlier call did not end. */
  readonly result?: CallResult;
  readonly passes: boolean;
  /** Empty unless some call of this function fails. */
  readonly moments: readonly Moment[];
}

/** Whether each function passes all its calls. */
export function passesOf(called: readonly Called[]): Record<string, boolean> {
  const byName = [...groupBy(called, ({ name }) => name)];
  return Object.fromEntries(byName.map(([name, calls]) => [name, calls.every(({ passes }) => passes)]));
}

function outcome(result: CallResult): string {
  const { shown = '', output, message = '', made } = result;
  if (metLimit(result)) return 'does not end';
  if (!made)
    return message.startsWith('TypeError') ? 'cannot be called with these arguments' : 'cannot be called';
  if (result.end) return `fails: ${message}`;
  const returned = `returns ${shown.length > 100 ? `${shown.slice(0, 100)}...` : shown}`;
  return result.value === null && output
    ? `${returned}, and prints:\n${output.trimEnd().split('\n', 6).join('\n')}`
    : returned;
}

/** The call as it should go, and as it went. */
function contrastOfCall({ call, result }: Called, notation?: Notation): Pick<Finding, 'expected' | 'actual'> {
  const made = result?.made ?? spelt(call.call, notation);
  return {
    expected: `${made} ${spelt(call.expects?.that ?? `returns ${resultOf(call)}`, notation)}`,
    actual: `${made} ${outcome(result as CallResult)}`,
  };
}

/** Sentences about a call that fails, and clues to its lines. */
interface Reasons {
  readonly facts: readonly string[];
  readonly clues: readonly Clue[];
}

/** The same call in another letter case, if that one works. */
export function twinOf({ call }: Called, all: readonly Called[]): Called | undefined {
  return all.find((other) => other.passes && other.call.call.toLowerCase() === call.call.toLowerCase());
}

/** Why a function cannot be called at all. */
function whyUncallable({ handout }: Assignment, { name, call }: Called, scopes: readonly Scope[]): Reasons {
  const signature = handout?.functions?.[name]?.signature;
  const own = scopes.find((scope) => scope.name === name);
  if (own?.inside) {
    const where = `${own.inside}${own.inside.includes('class') ? ', as a method' : ''}`;
    return {
      facts: [`Yours is inside ${where}. The handout asks for a function that stands on its own.`],
      clues: clue('signature', own, 'it is defined here'),
    };
  }
  if (own)
    return {
      facts: [`Yours is         ${own.signature}`, `The handout's is ${signature ?? call.call}`],
      clues: clue('signature', own, 'its arguments are listed here'),
    };
  const near = (scope: Scope): number =>
    likeness(lettersOf(scope.name), lettersOf(name)) +
    Number(scope.signature?.split(',').length === signature?.split(',').length) / 4;
  const [similar] = scopes
    .filter((scope) => scope.signature && !handout?.functions?.[scope.name] && near(scope) >= 0.25)
    .sort((a, b) => near(b) - near(a));
  const why = similar ? `this one is called ${similar.name}` : 'the file starts here, and never defines it';
  return {
    facts: scopes.length
      ? [`There is no function called ${name}. The handout asks for ${signature ?? 'one'}.`]
      : [],
    clues: clue('signature', similar ?? scopes[0], why),
  };
}

/** Whether a call that should give a result ran to its end and gave none. */
export function givesNothing({ call, result }: Called): boolean {
  return call.returns != null && result?.value === null;
}

/** Why a function gives the wrong result: the trail of that result, and how the calls that pass go otherwise. */
function whyWrong(runner: Runner, failed: Called, all: readonly Called[], scopes: readonly Scope[]): Reasons {
  const { output, place, shown = '' } = failed.result as CallResult;
  const steps = stepsOf(failed.moments, runner);
  const [ran, end] = [steps.filter(({ code }) => !isScaffold(code)), steps.at(-1)];
  const expected = failed.call.returns == null ? shown : spelt(resultOf(failed.call), runner.notation);
  const story = { steps, ...contrast(expected, shown), trusted: -1, asked: -1, passes: {} };
  const own = scopes.find((scope) => scope.name === failed.name);
  const global = own?.uses.find((use) => own.globals?.includes(use.name));
  const twin = twinOf(failed, all);
  const runsThat = (passing: boolean): (readonly Moment[])[] =>
    all.flatMap(({ passes, moments }) => (passes === passing && moments.length ? [moments] : []));
  const facts: string[] = [];
  const clues = clue('error', place, 'the call stops here');
  if (givesNothing(failed)) {
    facts.push(
      output
        ? 'It prints its result. Printing only shows a value: the caller gets what you return.'
        : 'It gives nothing back: the caller gets only what you return.',
    );
    clues.push(...clue('error', end, 'the call ends here, with no result'));
  } else if (shown) clues.push(...clue('callEnd', end, 'the call ends here'));
  if (own && global) {
    const declared = own.uses.find(({ name }) => name === 'global');
    facts.push(`It uses ${own.globals?.join(', ')} from outside itself. A call gives it only its arguments.`);
    clues.push(
      ...clue('global', { ...own, line: global.line }, `${global.name} is not one of its arguments`),
      ...clue(
        'global',
        declared && { ...own, line: declared.line },
        'this line brings in variables from outside',
      ),
      ...clue('signature', own, 'its arguments are listed here'),
    );
  }
  if (twin) {
    facts.push(`${twin.result?.made} works: only the letter case differs.`);
    clues.push(...parting(story, twin.moments, 'the call that works'));
  }
  const printsInstead = output && givesNothing(failed);
  if (end && !printsInstead) {
    const tests = story.wrong.length ? SHARES.testOfValue : SHARES.testOfLine;
    clues.push(...trail(story, end, tests), ...rareLines(ran, runsThat(false), runsThat(true)));
  }
  return { facts, clues: clues.length ? clues : clue('signature', own, `${failed.name} begins here`) };
}

/** A finding of the dialogue, shown by one call. Its lines keep their order, but lose reasons that speak of the game's values. */
export function withCall(
  finding: Finding,
  runner: Runner,
  failed: Called,
  all: readonly Called[],
  scopes: readonly Scope[],
): Finding {
  const ran = new Set(failed.moments.map(keyOf));
  const stillHolds = (line: Place & { why: string }): boolean =>
    line.why === HELPS || (ran.has(keyOf(line)) && !/[\d'"]/.test(line.why));
  // The call may fail for a reason of its own, and then it does not stand for the game.
  if (finding.lookAt?.every((line) => !ran.has(keyOf(line)) && line.why !== HELPS)) return finding;
  const known = (finding.lookAt ?? []).flatMap((line, i) =>
    clue('inGame', line, stillHolds(line) ? line.why : undefined, 1 / (i + 1)),
  );
  const lookAt = linesToLookAt(runner, [...known, ...whyWrong(runner, failed, all, scopes).clues]);
  return { ...finding, call: contrastOfCall(failed, runner.notation), lookAt };
}

/** The finding for a call that fails. `all` are the calls of the same function. */
export function callFinding(
  assignment: Assignment,
  runner: Runner,
  failed: Called,
  all: readonly Called[],
  scopes: readonly Scope[],
): Finding {
  const own = (text: string): string => spelt(text, runner.notation);
  const { facts, clues } = failed.result?.made
    ? whyWrong(runner, failed, all, scopes)
    : whyUncallable(assignment, failed, scopes);
  return {
    kind: 'function',
    ...commonRule(assignment, 'functions'),
    function: failed.name,
    input: failed.call.answers ?? [],
    ...contrastOfCall(failed, runner.notation),
    asked: 0,
    before: '',
    source: sourceAt(runner, failed.result?.place),
    facts: facts.map(own),
    lookAt: linesToLookAt(runner, clues)?.map((line) => ({ ...line, why: own(line.why) })),
  };
}
