import type { Moment, Place, Runner } from '../../execute/runner.js';
import {
  changedBy,
  DEFINITION,
  endOfBlock,
  functionAt,
  indentOf,
  isBare,
  isTest,
  LOOP,
  sidesOf,
} from './code.js';

/** A value, and the step that made it. A function's result has no name, and a variable that was never set no value. */
export interface Source {
  readonly name?: string;
  readonly value: string;
  readonly step: Step;
  /** Set if the step only handed it to a function, used it to no effect as `name.lower()` does, skipped a change to it, or emptied it. */
  readonly how?: 'given' | 'idle' | 'skipped' | 'emptied';
}

/** What a test did. Any other step opens no block, and skips nothing. */
interface Choice {
  readonly holds: boolean;
  /** The lines that it kept from running: its own block or, if it holds, the branches after that. */
  readonly skips: readonly (Place & { readonly code: string })[];
  /** The last line of its last branch. */
  readonly end: number;
}

/** A moment of a run, with what it depended on. */
export interface Step extends Moment, Choice {
  readonly code: string;
  readonly sources: readonly Source[];
  /** Those of them that no other call can have changed since. */
  readonly certain: readonly Source[];
  /** The last test before it in the same call, or else the step that made the call. */
  readonly after?: Step;
  /** The `if` in whose block it stands. */
  readonly within?: Step;
  /** The names of the functions under way, and the step that called the last of them. */
  readonly inside: readonly string[];
  readonly caller?: Step;
  readonly prints: boolean;
}

/** One call of a function, or the top level. */
interface Frame extends Pick<Step, 'inside' | 'caller'> {
  readonly values: Map<string, Source>;
  /** For each variable, the last test that skipped a change to it since it was set. */
  readonly skipped: Map<string, Step>;
  after?: Step;
  /** The tests whose blocks it is in. */
  open: { step: Step; indent: number }[];
}

function choiceOf({ file, line, depth }: Moment, next: Moment | undefined, lines: readonly string[]): Choice {
  // A test that calls a function has not been decided until its next moment.
  if (!isTest(lines[line - 1]?.trim() ?? '') || (next && next.depth > depth))
    return { holds: false, skips: [], end: line };
  const [own, end] = [endOfBlock(lines, line), endOfBlock(lines, line, true)];
  const holds = next?.depth === depth && next.line > line && next.line <= own;
  const [from, to] = holds ? [own, end] : [line, own];
  return {
    holds,
    end,
    skips: lines.slice(from, to).map((text, i) => ({ file, line: from + i + 1, code: text.trim() })),
  };
}

/** Whether a line on its own did nothing that can be seen, or dropped what the learner's function returned. */
function isWasted({ code, called, set, prints, raised }: Step): boolean {
  if (!isBare(code) || prints || raised) return false;
  // A list that is in order already stays as it is.
  if (!called) return !set && !changedBy(code).length;
  return code.startsWith(called.call.replace(/\(.*/s, '(')) && !/^(None|undefined)$/.test(called.returned);
}

/** Links each moment to the earlier ones that gave it its values, and to the test that led to it. */
export function stepsOf(moments: readonly Moment[], { source: linesOf }: Pick<Runner, 'source'>): Step[] {
  const steps: Step[] = [];
  const frames: Frame[] = [];
  const latest = new Map<string, Source>();
  for (const [i, moment] of moments.entries()) {
    const { file, line, depth, called, set = {} } = moment;
    const [lines, previous, next] = [linesOf?.(file) ?? [], steps.at(-1), moments[i + 1]];
    const [code, indent] = [(lines[line - 1] ?? '').trim().slice(0, 200), indentOf(lines[line - 1] ?? '')];
    const isCalling = (next?.depth ?? 0) > depth;
    const [ended] = frames.splice(depth + 1);
    frames[depth] ??= {
      values: new Map(),
      skipped: new Map(),
      inside: [...(previous?.inside ?? []), functionAt(lines, line) ?? ''],
      caller: previous,
      after: previous,
      open: [],
    };
    const frame = frames[depth];
    if (previous?.raised) frame.after = previous;
    frame.open = frame.open.filter((test) => test.indent < indent);

    const { written, read } = sidesOf(code);
    const sourcesOf = (name: string): Source[] => {
      const [made, skipper] = [
        frame.values.get(name) ?? frames[0]?.values.get(name),
        frame.skipped.get(name),
      ];
      // Every loop skips its block in the end, which matters only if it never ran it.
      const isTelling = skipper && !(made && LOOP.test(skipper.code));
      return [
        made ?? [],
        isTelling ? { name, value: made?.value ?? '', step: skipper, how: 'skipped' as const } : [],
      ].flat();
    };
    const step: Step = {
      ...moment,
      ...choiceOf(moment, next, lines),
      // An error that ends the run skips nothing.
      raised: next && moment.raised,
      code,
      sources: [
        ...(called && previous ? [{ value: called.returned, step: previous }] : []),
        ...read.flatMap(sourcesOf),
      ],
      certain: read.flatMap(
        (name) => (frame.values.get(name) === latest.get(name) && latest.get(name)) || [],
      ),
      after: frame.after,
      within: frame.open.at(-1)?.step,
      inside: frame.inside,
      caller: frame.caller,
      prints: moment.at > (previous?.at ?? 0),
    };
    steps.push(step);

    for (const name of new Set([...Object.keys(set), ...(isCalling || moment.raised ? [] : written)])) {
      const value = set[name] ?? frame.values.get(name)?.value;
      if (value === undefined) continue;
      // A global or a list that changes during a call was changed by a line of that call.
      const inner = written.includes(name) ? [] : [...(ended?.values.values() ?? [])];
      const maker = inner.find((each) => each.value === value && (each.name === name || /^[[{]/.test(value)));
      const isArgument = DEFINITION.test(code) && previous;
      const how = value === '[]' && set[name] && frame.values.has(name) ? 'emptied' : undefined;
      const source =
        maker ?? (isArgument ? { name, value, step: previous, how: 'given' } : { name, value, step, how });
      frame.values.set(name, source);
      frame.skipped.delete(name);
      latest.set(name, source);
    }
    for (const { name, value, how } of !isCalling && isWasted(step) ? step.sources : [])
      if (name && how !== 'skipped' && !set[name]) frame.values.set(name, { name, value, step, how: 'idle' });
    for (const name of step.holds ? [] : step.skips.flatMap(({ code }) => changedBy(code)))
      if (!LOOP.test(code) || !frame.skipped.has(name)) frame.skipped.set(name, step);
    if (isTest(code)) frame.after = step;
    if (isTest(code) && !LOOP.test(code)) frame.open.push({ step, indent });
  }
  return steps;
}
