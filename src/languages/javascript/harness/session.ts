import type { Interface } from 'node:readline';
import type { Readable } from 'node:stream';
import { seeded } from '../../../assignment/random.js';
import type { Random } from '../../../assignment/steps.js';
import { DRAW } from '../../../check/execute/marks.js';
import { MOST_OUTPUT, type Run } from '../../../check/execute/runner.js';
import type { Ending } from '../../language.js';
import { Clock } from './clock.js';
import { endingOf } from './errors.js';
import { Keyboard, type Pause } from './keyboard.js';
import type { Modules } from './modules.js';
import type { Tracer } from './tracer.js';

/** A process's own streams for an ordinary run, and streams in memory for any other. */
export interface Streams {
  /** Unset until the program uses it. */
  readonly stdin?: Readable;
  write(text: string): void;
  length(): number;
  /** Puts text on stdin for those who listen to it, or ends stdin if there is none. */
  send(text: string): Promise<void> | undefined;
  /** Puts text on stdin, and reads it back at once. */
  carry(text: string): Buffer;
}

export interface Limits {
  /** Milliseconds of the processor. */
  readonly work: number;
  /** Turns of loops and calls of functions. */
  readonly steps?: number;
}

/** Steps between two looks at the clock. They grow from the least while a lap takes under a millisecond. */
const LAP = { least: 64, most: 4096, milliseconds: 1 };
/** Node's own pauses, to compile or collect garbage, can look like one slow lap, but not like several. */
const STRIKES = 3;
const MOST_MEMORY = 512 * 2 ** 20;
/** In the run's own milliseconds: the longest pause, and how long a person takes over a question. */
const WAITS = { longest: 60_000, answer: 1000 };
const WORK_IN_HAND = /^(FSReq|CloseReq|Immediate|ProcessWrap)/;

/** Unwinds a run that is over. */
export const STOP: Error = new Error('the run is over');

/** The run under way. What the harness puts in place of Node's own functions acts on it. */
export let session: Session;

const { nextTick } = process;

export const turn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
export const hasWorkInHand = (): boolean =>
  process.getActiveResourcesInfo().some((each) => WORK_IN_HAND.test(each));

/** One run of the program. The learner's code knows it as `$tg`. */
export class Session {
  fuel = LAP.least;
  over = false;
  ending?: Ending;
  keyboard: Keyboard;
  tracer?: Tracer;
  readonly clock: Clock;
  /** Bytes read from stdin, and not yet taken by the program. */
  unread: number[] = [];
  /** The question that readline has put. */
  question?: { readonly pause: Pause };
  readonly interfaces = new Set<Interface>();
  /** The program's last error that it only logged, and how long the output was then. */
  logged?: { readonly error: Error; readonly at: number };
  /** Ways to get the function that is to be called, each with the most arguments that it takes. */
  readonly offers: [get: () => unknown, most: number][] = [];
  /** Set while the program plays only to make ready for a call. It is then held where it would wait in vain. */
  opening?: { readonly stopsAtEntry: boolean };
  private spent = 0;
  private lap = LAP.least;
  private work = 0;
  private looked?: number;
  private settled = true;
  private chance?: Random;

  constructor(
    readonly modules: Modules,
    readonly streams: Streams,
    answers: () => string,
    private readonly seed: number,
    private limits: Limits,
  ) {
    this.keyboard = new Keyboard(streams, answers);
    this.clock = new Clock(seed);
    session = this;
  }

  get steps(): number {
    return this.spent + this.lap - this.fuel;
  }

  random(): number {
    this.chance ??= seeded(this.seed);
    return this.chance();
  }

  drawn(result: unknown): unknown {
    this.streams.write(`${DRAW}${result || ''}${DRAW}`);
    return result;
  }

  paused(_: Pause, result: unknown): unknown {
    this.keyboard.pausing = undefined;
    return result;
  }

  entering(): void {
    if (this.opening?.stopsAtEntry) this.stop({});
  }

  /** Once a run is over, this throws in every loop and function, so no `catch` can keep it going. */
  refuel(): void {
    if (this.over) throw STOP;
    const { work: most, steps = Infinity } = this.limits;
    const { user, system } = process.cpuUsage();
    const now = (user + system) / 1000;
    const took = now - (this.looked ?? now);
    this.looked = now;
    this.work += Math.min(took, most / STRIKES);
    this.spent += this.lap;
    if (took < LAP.milliseconds) this.lap = Math.min(2 * this.lap, LAP.most);
    this.fuel = this.lap;
    if (this.streams.length() > MOST_OUTPUT) this.stop({ end: 'output' });
    const isLong = this.work > 100;
    if (this.work >= most || this.spent > steps || (isLong && process.memoryUsage.rss() > MOST_MEMORY))
      this.stop({ end: 'time' });
  }

  stop(ending: Ending): never {
    if (!this.over) this.ending ??= ending;
    return process.exit(1);
  }

  /** Goes on after the opening, with new answers. */
  revive(answers: string, limits: Limits): void {
    this.keyboard = new Keyboard(this.streams, () => answers);
    Object.assign(this, {
      over: false,
      fuel: LAP.least,
      lap: LAP.least,
      spent: 0,
      work: 0,
      limits,
      unread: [],
    });
    this.ending = this.opening = this.question = this.looked = this.logged = undefined;
    this.clock.timers.clear();
  }

  /** Does what Node does with an error that nothing has caught. */
  crash(error: unknown): void {
    if (this.over) return;
    const isHandled = process.listenerCount('uncaughtException') > 0;
    try {
      if (isHandled) process.emit('uncaughtException', error as Error);
      else this.stop(endingOf(error, this.modules));
    } catch (another) {
      process.removeAllListeners('uncaughtException');
      this.crash(another);
    }
  }

  /** Starts something, and answers it and fires its timers until it has nothing more to do. */
  async drive(start: () => Promise<unknown> | undefined): Promise<void> {
    const { clock, keyboard, streams } = this;
    let [waitingSince, ended] = [clock.now, false];
    await this.act(() => {
      const done = start()?.then(
        () => (this.settled = true),
        (error) => this.crash(error),
      );
      this.settled = !done;
    });
    while (!this.over) {
      const { question } = this;
      const timer = clock.next;
      const isOpen = !ended && (streams.stdin?.readableFlowing || streams.stdin?.listenerCount('readable'));
      const waits = isOpen && this.listens();
      const patience = question ? WAITS.answer : WAITS.longest;
      if (timer && (waits ? timer.due - waitingSince < patience : clock.keepsAlive)) {
        await this.act(() => {
          if (timer.delay > WAITS.longest) this.stop({ end: 'time' });
          if (--this.fuel < 0) this.refuel();
          clock.fire(timer);
        });
        if (!waits) waitingSince = clock.now;
        continue;
      }
      if (!isOpen) return;
      const line = waits && (question || !keyboard.isSpent) ? keyboard.line(true, question?.pause) : '';
      if (!line && this.opening) return;
      if (!line && waits && !question) keyboard.end();
      this.question = undefined;
      [waitingSince, ended] = [clock.now, !line];
      await this.act(() => streams.send(line));
    }
  }

  /** How the run ended, given its exit status. */
  outcome(status: number): Ending {
    const { keyboard, logged, streams } = this;
    const length = streams.length();
    // `main().catch(console.error)` hides a crash from Node, but not from the person at the keyboard.
    const ending = this.ending ?? (logged?.at === length ? endingOf(logged.error, this.modules) : undefined);
    if (ending?.end === 'lacking') return ending;
    if (keyboard.starvedAt !== undefined && (ending || status || keyboard.starvedAt === length))
      return { end: 'starved', message: 'there are no more answers to read', place: ending?.place };
    if (length > MOST_OUTPUT) return { end: 'output' };
    if (ending) return ending;
    return status ? { end: 'status', message: `exit status ${status}` } : {};
  }

  /** Node ends with this status if the top level is still waiting. */
  get idleStatus(): number | undefined {
    return this.settled ? undefined : 13;
  }

  /** Whether a line typed now would reach the program. Each readline interface listens for data itself. */
  private listens(): boolean {
    const { stdin } = this.streams;
    if (this.question || stdin?.listenerCount('readable')) return true;
    const open = [...this.interfaces];
    return (
      open.some((each) => each.listenerCount('line')) || (stdin?.listenerCount('data') ?? 0) > open.length
    );
  }

  /** Does something as the event loop would, then waits for all that follows at once, or for a question. */
  private act(action: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const settle = (): void => {
        if (this.question || this.over) resolve();
        else setImmediate(() => (!this.over && !this.question && hasWorkInHand() ? settle() : resolve()));
      };
      nextTick(() => {
        let done: unknown;
        try {
          this.tracer?.rest();
          done = action();
        } catch (error) {
          this.crash(error);
        }
        // A tick that is asked for by a promise comes after every promise that is ready.
        Promise.resolve(done).then(() => nextTick(settle));
      });
    });
  }
}

/** The part of an output that is worth sending. How deep a stack can grow differs from one process to another. */
export function resultOf(output: string, ending: Ending): Run {
  const isEndless =
    ending.end === 'time' || ending.end === 'output' || ending.message?.includes('call stack size');
  return { ...ending, output: isEndless ? output.slice(0, ending.message ? 8 * 1024 : 32 * 1024) : output };
}
