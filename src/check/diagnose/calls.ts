import type { Assignment, Call } from '../../assignment/assignment.js';
import { isTable } from '../../assignment/limits.js';
import { pythonString } from '../../assignment/text.js';
import { lettersOf, likeness } from '../compare/likeness.js';
import { type CallResult, metLimit, type Place, type Runner, type Scope } from '../execute/runner.js';
import { commonRule, type Finding } from '../finding.js';
import { sourceAt } from './findings.js';
import { HELPS } from './lines/changes.js';
import { type Clue, clue, keyOf, linesToLookAt, ranking, rareLines } from './lines/ranking.js';
import { spelt } from './notation.js';

export interface Called {
  readonly name: string;
  readonly call: Call;
  /** Unset if the program cannot be loaded, or an earlier call did not end. */
  readonly result?: CallResult;
  readonly passes: boolean;
}

export function pythonValue(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(pythonValue).join(', ')})`;
  if (isTable(value))
    return `{${Object.entries(value as object)
      .map((entry) => entry.map(pythonValue).join(': '))
      .join(', ')}}`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'string' ? pythonString(value) : `${value ?? 'None'}`;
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
function contrastOfCall({ call, result }: Called): Pick<Finding, 'expected' | 'actual'> {
  const made = result?.made ?? spelt(call.call, result?.notation);
  return {
    expected: `${made} ${spelt(call.expects?.that ?? `returns ${pythonValue(call.returns)}`, result?.notation)}`,
    actual: `${made} ${outcome(result as CallResult)}`,
  };
}

/** Sentences about a call that fails, and clues of one kind or more. */
interface Reasons {
  readonly facts: readonly string[];
  readonly clues: readonly Clue[][];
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
      clues: [clue(own, 'it is defined here', 1)],
    };
  }
  if (own)
    return {
      facts: [`Yours is         ${own.signature}`, `The handout's is ${signature ?? call.call}`],
      clues: [clue(own, 'its arguments are listed here', 1)],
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
    clues: [clue(similar ?? scopes[0], why, 1)],
  };
}

/** Whether a call that should give a result ran to its end and gave none. */
export function givesNothing({ call, result }: Called): boolean {
  return call.returns != null && result?.value === null;
}

/** Why a function gives the wrong result, from the lines that it ran in the calls that pass and in those that fail. */
function whyWrong(failed: Called, all: readonly Called[], scopes: readonly Scope[]): Reasons {
  const { output, place, ran = [] } = failed.result as CallResult;
  const own = scopes.find((scope) => scope.name === failed.name);
  const global = own?.uses.find((use) => own.globals?.includes(use.name));
  const twin = twinOf(failed, all)?.result;
  const linesOf = (passing: boolean): (typeof ran)[] =>
    all.flatMap(({ passes, result }) => (result && passes === passing ? [result.ran ?? []] : []));
  const facts: string[] = [];
  const clues = clue(place, 'the call stops here', 2);
  if (givesNothing(failed)) {
    facts.push(
      output
        ? 'It prints its result. Printing only shows a value: the caller gets what you return.'
        : 'It gives nothing back: the caller gets only what you return.',
    );
    clues.push(...clue(ran.at(-1), 'the call ends here, with no result', 1));
  }
  if (own && global) {
    facts.push(`It uses ${own.globals?.join(', ')} from outside itself. A call gives it only its arguments.`);
    clues.push(...clue({ ...own, line: global.line }, `${global.name} is not one of its arguments`, 1));
  }
  if (twin) {
    const fork = ran.find((_, i) => ran[i + 1]?.line !== twin.ran?.[i + 1]?.line);
    facts.push(`${twin.made} works: only the letter case differs.`);
    clues.push(
      ...clue(
        fork ?? ran[0],
        fork ? 'from here on, it goes another way than the call that works' : 'the call begins here',
        1,
      ),
    );
  }
  // With nothing better to go on, the later a line runs, the more say it has in the result.
  const rest = ran.flatMap((each, i) =>
    clue(each, 'this line runs in that call', (0.15 * (i + 1)) / ran.length),
  );
  const last = [...rest, ...clue(own, `${failed.name} begins here`, 0.01)];
  return { facts, clues: clues.length ? [clues] : [rareLines(ran, linesOf(false), linesOf(true)), last] };
}

/** A finding of the dialogue, shown by one call. Its lines keep their order, but lose reasons that speak of the game's values. */
export function withCall(
  finding: Finding,
  runner: Runner,
  failed: Called,
  all: readonly Called[],
  scopes: readonly Scope[],
): Finding {
  const ran = new Set(failed.result?.ran?.map(keyOf));
  const stillHolds = (line: Place & { why: string }): boolean =>
    line.why === HELPS || (ran.has(keyOf(line)) && !/[\d'"]/.test(line.why));
  // The call may fail for a reason of its own, and then it does not stand for the game.
  if (finding.lookAt?.every((line) => !ran.has(keyOf(line)) && line.why !== HELPS)) return finding;
  const known = (finding.lookAt ?? []).flatMap((line, i) =>
    clue(line, stillHolds(line) ? line.why : undefined, 2 / (i + 1)),
  );
  const lookAt = linesToLookAt(runner, ranking(known, ...whyWrong(failed, all, scopes).clues));
  return { ...finding, call: contrastOfCall(failed), lookAt };
}

/** The finding for a call that fails. `all` are the calls of the same function. */
export function callFinding(
  assignment: Assignment,
  runner: Runner,
  failed: Called,
  all: readonly Called[],
  scopes: readonly Scope[],
): Finding {
  const own = (text: string): string => spelt(text, failed.result?.notation);
  const { facts, clues } = failed.result?.made
    ? whyWrong(failed, all, scopes)
    : whyUncallable(assignment, failed, scopes);
  return {
    kind: 'function',
    ...commonRule(assignment, 'functions'),
    function: failed.name,
    input: failed.call.answers ?? [],
    ...contrastOfCall(failed),
    asked: 0,
    before: '',
    source: sourceAt(runner, failed.result?.place),
    facts: facts.map(own),
    lookAt: linesToLookAt(runner, ranking(...clues))?.map((line) => ({ ...line, why: own(line.why) })),
  };
}
