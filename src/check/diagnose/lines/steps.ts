import type { Moment, Place } from '../../execute/runner.js';
import { DEFINITION, isBare, isTest, LOOP, sidesOf } from './code.js';

/** A value, and the step that made it. A function's result has no name. */
export interface Source {
  readonly name?: string;
  readonly value: string;
  readonly step: Step;
  /** Set if the step did not make it, but only handed it to a function, or used it to no effect as `name.lower()` does. */
  readonly how?: 'given' | 'idle';
}

/** A moment of a run, with what it depended on. */
export interface Step extends Moment {
  readonly code: string;
  readonly sources: readonly Source[];
  /** Those of them that no other call can have changed since. */
  readonly certain: readonly Source[];
  /** The last test before it in the same call, or else the step that made the call. */
  readonly after?: Step;
  /** The `if` in whose block it stands. */
  readonly within?: Step;
  readonly prints: boolean;
}

interface Frame {
  readonly values: Map<string, Source>;
  after?: Step;
  /** The tests whose blocks it is in. */
  open: { step: Step; indent: number }[];
}

/** Whether a line on its own did nothing that can be seen, or dropped what the learner's function returned. */
function isWasted({ code, called, set }: Step): boolean {
  if (!called) return !set;
  return code.startsWith(called.call.replace(/\(.*/s, '(')) && !/^(None|undefined)$/.test(called.returned);
}

/** Links each moment to the earlier ones that gave it its values, and to the test that led to it. */
export function stepsOf(moments: readonly Moment[], lineAt: (place: Place) => string): Step[] {
  const steps: Step[] = [];
  const frames: Frame[] = [];
  const latest = new Map<string, Source>();
  for (const moment of moments) {
    const { depth, called, set = {} } = moment;
    const [text, previous] = [lineAt(moment), steps.at(-1)];
    const [code, indent] = [text.trim().slice(0, 200), text.search(/\S/)];
    const [ended] = frames.splice(depth + 1);
    const frame: Frame = frames[depth] ?? { values: new Map(), after: previous, open: [] };
    frames[depth] = frame;
    if (previous?.raised) frame.after = previous;
    frame.open = frame.open.filter((test) => test.indent < indent);
    const find = (name: string): Source | undefined => frame.values.get(name) ?? frames[0]?.values.get(name);
    const { written, read } = sidesOf(code);
    const result: Source[] = called && previous ? [{ value: called.returned, step: previous }] : [];
    const sources = [...result, ...read.flatMap((name) => find(name) ?? [])];
    const certain = read.flatMap(
      (name) => (frame.values.get(name) === latest.get(name) && latest.get(name)) || [],
    );
    const prints = moment.at > (previous?.at ?? 0);
    const step = {
      ...moment,
      code,
      sources,
      certain,
      after: frame.after,
      within: frame.open.at(-1)?.step,
      prints,
    };
    const keep = (name: string, source: Source): void => {
      frame.values.set(name, source);
      latest.set(name, source);
    };
    const isCalling = (moments[steps.push(step)]?.depth ?? 0) > depth;

    for (const name of new Set([...Object.keys(set), ...(isCalling || moment.raised ? [] : written)])) {
      const value = set[name] ?? frame.values.get(name)?.value;
      if (value === undefined) continue;
      // A global or a list that changes during a call was changed by a line of that call.
      const inner = written.includes(name) ? [] : [...(ended?.values.values() ?? [])];
      const maker = inner.find((each) => each.value === value && (each.name === name || /^[[{]/.test(value)));
      const isArgument = DEFINITION.test(code) && previous;
      keep(
        name,
        maker ?? (isArgument ? { name, value, step: previous, how: 'given' } : { name, value, step }),
      );
    }
    if (isBare(code) && !isCalling && !step.prints && !moment.raised && isWasted(step))
      for (const { name, value } of sources)
        if (name && !set[name]) frame.values.set(name, { name, value, step, how: 'idle' });
    if (isTest(code)) frame.after = step;
    if (isTest(code) && !LOOP.test(code)) frame.open.push({ step, indent });
  }
  return steps;
}
