import { inspect } from 'node:util';
import type { Moment } from '../../../check/execute/runner.js';
import { MOST_MOMENTS } from '../../../check/execute/runner.js';
import type { Streams } from './session.js';

const LONGEST_VALUE = 120;

type Getters = Readonly<Record<string, () => unknown>>;
type Open = { -readonly [Key in keyof Moment]: Moment[Key] };

/** One call of a function, or one file's top level. */
export interface Frame {
  readonly depth: number;
  readonly caller?: Frame;
  readonly call?: string;
  returned?: unknown;
  /** The line that it is on, the variables which that may change, and how they were last shown. */
  step?: {
    readonly file: string;
    readonly line: number;
    getters: Getters;
    shown: Record<string, string | undefined>;
  };
}

/** A value as JavaScript writes it. */
export function show(value: unknown): string {
  return Array.isArray(value) && value.every((item) => !Array.isArray(item) || !item.includes(value))
    ? `[${value.map(show).join(', ')}]`
    : inspect(value);
}

const cut = (text: string): string =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
const brief = (value: unknown): string => cut(show(value));

/** Nothing for a variable that has no value yet, or holds machinery such as a function or a stream. */
function peek(get: () => unknown): string | undefined {
  try {
    const value = get() as { on?: unknown; then?: unknown } | undefined;
    return typeof value === 'function' || value?.on || value?.then ? undefined : show(value);
  } catch {
    return undefined;
  }
}

/** Notes each line as it runs. rewrite-traced.ts puts its calls in the learner's code. */
export class Tracer {
  private readonly moments: Open[] = [];
  private open?: { moment: Open; frame: Frame };
  private current?: Frame;

  constructor(
    private readonly streams: Streams,
    private readonly detailed: boolean,
  ) {}

  enter(name: string, given: readonly unknown[]): Frame {
    const caller = this.current;
    const call =
      this.detailed && name && this.hasRoom ? `${name}(${given.map(brief).join(', ')})` : undefined;
    // A callback has no caller, but is a function all the same.
    this.current = { depth: caller ? caller.depth + 1 : Number(this.moments.length > 0), caller, call };
    return this.current;
  }

  /** `fresh` is set if the variables have just been given their values, as a loop's are. */
  step(frame: Frame, file: string, line: number, getters: Getters, fresh: boolean): void {
    this.close();
    frame.step = { file, line, getters: this.detailed && this.hasRoom ? getters : {}, shown: {} };
    if (!fresh)
      for (const [name, get] of Object.entries(frame.step.getters)) frame.step.shown[name] = peek(get);
    this.begin(frame);
  }

  leave(frame?: Frame): void {
    const { caller, call, returned } = frame ?? {};
    this.close();
    this.current = caller;
    const isShown = call && this.hasRoom && !(returned instanceof Promise);
    if (caller) this.begin(caller, isShown ? { call, returned: brief(returned) } : undefined);
  }

  resume(frame: Frame, value: unknown): unknown {
    if (this.open?.frame !== frame) {
      this.close();
      this.begin(frame);
    }
    this.current = frame;
    return value;
  }

  /** Whatever runs next is a callback. */
  rest(): void {
    this.current = undefined;
  }

  end(): Moment[] {
    this.close();
    return this.moments;
  }

  private get hasRoom(): boolean {
    return this.moments.length < MOST_MOMENTS;
  }

  private begin(frame: Frame, called?: Moment['called']): void {
    this.current = frame;
    if (!frame.step || !this.hasRoom) return;
    const moment = { file: frame.step.file, line: frame.step.line, at: 0, depth: frame.depth, called };
    this.moments.push(moment);
    this.open = { moment, frame };
  }

  private close(): void {
    const { moment, frame } = this.open ?? {};
    this.open = undefined;
    if (!moment || !frame?.step) return;
    moment.at = this.streams.length();
    for (const [name, get] of Object.entries(frame.step.getters)) {
      const shown = peek(get);
      if (shown !== undefined && shown !== frame.step.shown[name])
        moment.set = { ...moment.set, [name]: cut(shown) };
      frame.step.shown[name] = shown;
    }
  }
}
