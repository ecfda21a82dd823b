import type { Assignment, Demand } from '../../assignment/assignment.js';
import { spelt } from '../../assignment/notation.js';
import { codeAt } from '../diagnose/findings.js';
import type { Place, Runner, Scope } from '../execute/runner.js';
import { commonRule, type Evidence, type Finding, tallyOf } from '../finding.js';

type Use = Scope['uses'][number] & { readonly file: string };

/** With one of these, a program may call anything, and we cannot tell what it does not use. */
const OPAQUE = ['eval', 'exec', 'getattr', 'globals', 'locals', '__import__', 'import_module'];
const LOOPS = ['loop', 'while', 'for'];
const EACH_TURN = 'each turn';
const PLACES = new Map([
  [undefined, 'the program'],
  [EACH_TURN, 'the turns'],
  ['loop', 'any loop'],
  ['while', 'any while loop'],
  ['for', 'any for loop'],
]);

/** These uses, and all those of the functions that they name, however indirectly. */
function reachedFrom(start: readonly Use[], scopes: readonly Scope[]): Use[] {
  const uses = [...start];
  const entered = new Set<Scope>();
  for (const { name } of uses) {
    for (const scope of scopes)
      if (scope.name === name && !entered.has(scope) && entered.add(scope)) uses.push(...usesOf(scope));
  }
  return uses;
}

function usesOf({ uses, file, name }: Scope): Use[] {
  // A function that calls itself uses recursion, which is a loop too.
  const own = uses.find((use) => use.name === name);
  return [...uses, ...(own ? [{ ...own, name: 'recursion' }] : [])].map((use) => ({
    ...use,
    file,
    loops: own ? [...use.loops, 'recursion'] : use.loops,
  }));
}

function usesWhere(where: string | undefined, scopes: readonly Scope[]): Use[] {
  const named = (name: string): Use[] =>
    reachedFrom(scopes.filter((scope) => scope.name === name).flatMap(usesOf), scopes);
  if (where === EACH_TURN) {
    // With no loop at all, the turns are written out one after another.
    const looped = usesWhere('loop', scopes);
    return looped.length ? looped : named('');
  }
  if (where === undefined || !LOOPS.includes(where)) return named(where ?? '');
  return reachedFrom(
    named('').filter(({ loops }) => (where === 'loop' ? loops.length : loops.includes(where))),
    scopes,
  );
}

/** What is amiss, and where. A function that is only mentioned may be called through another name, so it counts as used. */
function breachOf(
  demand: Demand,
  scopes: readonly Scope[],
): { actual: string; place?: Place; why: string } | undefined {
  const { uses: wanted, avoids = [] } = demand;
  const uses = usesWhere(demand.in, scopes);
  const isOwn = (name: string): boolean => scopes.some((scope) => scope.name === name);
  const avoided = uses.find(({ name, mentioned }) => avoids.includes(name) && (!mentioned || isOwn(name)));
  if (avoided)
    return { actual: `it uses ${avoided.name}`, place: avoided, why: `${avoided.name} is used here` };

  const everywhere = usesWhere(undefined, scopes);
  if (!wanted || everywhere.some(({ name }) => OPAQUE.includes(name))) return undefined;
  // A learner's own `sort` is not the built-in one.
  const isBuiltIn = (name: string): boolean => name === 'sort' || name === 'sorted';
  const isWanted = ({ name }: Use): boolean => wanted.includes(name) && !(isBuiltIn(name) && isOwn(name));
  const found = uses.filter(isWanted);
  const isOther = ({ numbers = [] }: Use): boolean =>
    demand.with !== undefined && numbers.length > 0 && !numbers.includes(demand.with);
  if (found.length)
    return found.every(isOther)
      ? { actual: `it is given ${found[0]?.numbers?.join(', ')}`, place: found[0], why: 'this is the call' }
      : undefined;
  if (everywhere.some((use) => isWanted(use) && use.mentioned)) return undefined;

  const where = PLACES.get(demand.in) ?? demand.in;
  const actual = `${wanted[0]} is not used in ${where}`;
  const elsewhere = everywhere.find(isWanted);
  const scope =
    scopes.find(({ name }) => name === demand.in) ?? scopes.find(({ name }) => wanted.includes(name));
  const loop = everywhere.findLast(({ name }) => name === 'for' || name === 'while');
  const around =
    elsewhere && everywhere.findLast(({ name, line }) => name === 'for' && line <= elsewhere.line);
  if (demand.in === 'while' && loop)
    return { actual, place: around ?? loop, why: 'this loop is of another kind' };
  if (scope)
    return {
      actual,
      place: scope,
      why:
        scope.name === demand.in
          ? `${scope.name} is defined here`
          : `${scope.name} is defined here, but the game does not call it`,
    };
  return { actual, place: loop, why: 'this is the last loop of the program' };
}

/** Holds the code to the assignment's demands. `dialogue` is what its runs showed. */
export function judgeStructure(
  assignment: Assignment,
  runner: Runner,
  scopes: readonly Scope[],
  dialogue: Evidence,
): Evidence {
  const { notation } = runner;
  const { structure = [], functions = {} } = assignment;
  const { ended = { passed: 0, total: 1 } } = dialogue;
  // A call with the wrong number breaks a rule too, and that is one fault.
  const isKnown = ({ uses, with: number }: Demand): boolean =>
    Boolean(uses) &&
    (ended.passed * 2 < ended.total ||
      (number !== undefined && dialogue.findings.some(({ kind }) => kind === 'rule')));
  const lacks = (name = ''): boolean =>
    Object.hasOwn(functions, name) && scopes.every((scope) => scope.name !== name);
  const judged = structure.map((demand) => {
    // A function that is missing is one finding already, and what is not written yet is not written wrongly.
    const moot = !scopes.length || lacks(demand.in) || Boolean(demand.uses?.every((name) => lacks(name)));
    const breach = moot ? undefined : breachOf(demand, scopes);
    return { demand, passes: !moot && !breach, breach: isKnown(demand) ? undefined : breach };
  });
  const findings = judged.flatMap(({ demand, breach }): Finding | [] => {
    if (!breach) return [];
    const [{ place }, actual, why] = [breach, spelt(breach.actual, notation), spelt(breach.why, notation)];
    const lookAt = place ? [{ file: place.file, line: place.line, why, code: codeAt(runner, place) }] : [];
    return {
      kind: 'structure',
      ...commonRule(assignment, 'structure'),
      says: spelt(demand.says, notation),
      input: [],
      expected: '',
      actual,
      asked: 0,
      before: '',
      lookAt,
    };
  });
  return { findings, structure: tallyOf(judged.map(({ passes }) => passes)) };
}
