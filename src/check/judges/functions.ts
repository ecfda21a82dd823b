import type { Assignment, Call } from '../../assignment/assignment.js';
import { isTable } from '../../assignment/limits.js';
import { type Called, callFinding, givesNothing, twinOf, withCall } from '../diagnose/calls.js';
import { sourceAt } from '../diagnose/findings.js';
import { keyOf } from '../diagnose/lines/ranking.js';
import { type CallResult, metLimit, type Runner, type Scope, type Settings } from '../execute/runner.js';
import { type Evidence, explained, type Finding, type Tally, tallyOf } from '../finding.js';

/** A tuple is as good as a list, a dict's order does not matter, and nor does the last digit of a float. */
function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= (Number.isInteger(a) && Number.isInteger(b) ? 0 : 1e-9 * Math.abs(b));
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isTable(a) && isTable(b))) return a === b;
  const [ours, theirs] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return (
    Object.keys(ours).length === Object.keys(theirs).length &&
    Object.keys(ours).every((key) => isEqual(ours[key], theirs[key]))
  );
}

function passes({ returns = null, expects, optional }: Call, result?: CallResult): boolean {
  if (result && !result.made && optional) return true;
  if (!result?.made || result.end) return false;
  return expects ? expects.holds(result.value, result.output) : isEqual(result.value, returns);
}

/** Makes the assignment's calls, each after the program has played on `opening`. */
export async function callFunctions(
  functions: NonNullable<Assignment['functions']>,
  runner: Runner,
  opening: readonly string[],
  settings: Settings,
): Promise<Called[]> {
  const called: Called[] = [];
  for (const [name, calls] of Object.entries(functions)) {
    const results = (await runner.call?.(name, calls, opening, settings)) ?? [];
    // Tracing is slow, so only a function that goes wrong is called again to see how.
    const isWrong = results.some((result, i) => result.made && !passes(calls[i] as Call, result));
    const hurried = results.some(metLimit);
    const traces =
      (isWrong && (await runner.call?.(name, calls, opening, { ...settings, hurried }, true))) || [];
    for (const [i, call] of calls.entries())
      called.push({
        name,
        call,
        result: results[i],
        passes: passes(call, results[i]),
        moments: traces[i]?.moments ?? [],
      });
  }
  return called;
}

/**
 * Tallies the calls, and adds a finding for each function that is wrong for a reason not already found in the
 * dialogue. Where the dialogue went wrong through such a function, its finding gains the one call that shows it.
 */
export function judgeFunctions(
  assignment: Assignment,
  runner: Runner,
  called: readonly Called[],
  dialogue: Evidence,
  scopes: readonly Scope[],
): Evidence {
  const names = [...new Set(called.map(({ name }) => name))];
  const callsOf = (name: string): Called[] => called.filter((each) => each.name === name);
  const failed = called.filter(({ result, passes }) => result && !passes);
  const madeIn = (finding: Finding): readonly string[] => dialogue.calls?.get(finding) ?? [];
  const accountsFor = (finding: Finding, { name, call, result }: Called): boolean => {
    if (!result?.made || finding.kind === 'wording' || finding.kind === 'spacing') return false;
    if (metLimit(result)) return finding.kind === 'limit';
    const crashesAlike = finding.source !== undefined && finding.source === sourceAt(runner, result.place);
    return (
      crashesAlike ||
      (finding.rule === 'letter-case' && failed.some((each) => each.name === name && twinOf(each, called))) ||
      madeIn(finding).includes(result.made) ||
      (finding.kind === 'rule' && explained(assignment, call.rules ?? [], [finding.rule]))
    );
  };
  const goesThrough = (finding: Finding, { result }: Called): boolean =>
    madeIn(finding).some((call) => call.startsWith(`${result?.made?.split('(')[0]}(`));
  // A function that never gives a result spoils all that follows a call of it.
  const barren = failed.filter(({ name }) => callsOf(name).every(givesNothing));
  const printedIn = ({ printedAt }: Finding, { moments }: Called): boolean =>
    moments.some((moment) => printedAt && keyOf(moment) === keyOf(printedAt));
  const others = dialogue.findings.filter(
    (finding) => !barren.some((each) => goesThrough(finding, each) || printedIn(finding, each)),
  );
  const findings = others.map((finding) => {
    const one = failed.find((each) => accountsFor(finding, each) && goesThrough(finding, each));
    return one && finding.kind === 'rule'
      ? withCall(finding, runner, one, callsOf(one.name), scopes)
      : finding;
  });
  for (const name of names) {
    const own = failed.filter((each) => each.name === name);
    const known = own.filter((each) => others.some((finding) => accountsFor(finding, each)));
    // Calls that name no rules cannot be told apart, so one that is accounted for stands for all.
    const fresh = own.find((each) => !known.includes(each) && (each.call.rules || !known.length));
    if (fresh) findings.push(callFinding(assignment, runner, fresh, callsOf(name), scopes));
  }
  const tally = (calls: Called[]): Tally => ({
    ...tallyOf(calls.map(({ passes }) => passes)),
    failed: calls.some((each) => failed.includes(each)),
  });
  return { findings, functions: new Map(names.map((name) => [name, tally(callsOf(name))])) };
}
