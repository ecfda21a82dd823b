import type { ChildProcess } from 'node:child_process';
import pLimit from 'p-limit';
import { CannotCheck } from '../assignment/model.js';
import type { Request, Send } from '../check/execute/harness.js';
import { MOST_OUTPUT, Unfaithful } from '../check/execute/runner.js';
import { watchLimits } from './activity.js';
import { kill, type Launch, launch } from './process.js';

/** A harness stops a busy loop itself. These are for a program that blocks, or gets round it. */
const LIMITS = { usual: { work: 6000, idle: 10_000 }, hurried: { work: 900, idle: 300 } };
/** In milliseconds: well over what it takes to start a harness while every core is busy. */
const PATIENCE = 400;
const LONGEST_REPLY = 64 * MOST_OUTPUT;

type Asked = [trial: number, output: string];
/** `last` is set by a harness that cannot make another ordinary run. */
type Reply =
  { asks: Asked } | { asksAll: Asked[] } | { results: unknown[]; last?: boolean } | { unfaithful: true };

/** One harness process. */
class Worker {
  closed = false;
  private readonly child: ChildProcess;
  private stderr = '';
  private hear?: (line?: string) => void;

  constructor(how: Launch) {
    this.child = launch(how, 'pipe');
    let line = '';
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      line += text;
      if (line.length > LONGEST_REPLY) return this.close();
      if (!text.endsWith('\n')) return;
      const whole = line;
      line = '';
      this.hear?.(whole);
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-2000);
    });
    this.child.on('error', () => this.close()).on('close', () => this.close());
  }

  close(): void {
    this.closed = true;
    kill(this.child);
    this.hear?.();
  }

  private exchange(message: unknown): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      this.hear = (line) => {
        try {
          resolve(JSON.parse(line ?? ''));
        } catch {
          resolve(undefined);
        }
      };
      if (this.closed) this.hear();
      this.child.stdin?.write(`${JSON.stringify(message)}\n`);
    });
  }

  async send(request: Request, ask: Parameters<Send>[1]): Promise<unknown[]> {
    let late = false;
    const expire = (): void => {
      late = true;
      this.close();
    };
    const limits = request.hurried && process.platform === 'linux' ? LIMITS.hurried : LIMITS.usual;
    const watch = watchLimits(this.child.pid, limits, expire, false);
    let reply = await this.exchange(request);
    const answer = (asked: Asked): string | undefined => ask?.(...asked);
    while (reply && ('asks' in reply || 'asksAll' in reply))
      reply = await this.exchange('asks' in reply ? answer(reply.asks) : reply.asksAll.map(answer));
    watch.stop();
    if (!reply || !('results' in reply) || reply.last) this.close();
    if (reply && 'results' in reply) return reply.results;
    if (request.do === 'batch') throw new Unfaithful();
    if (late) return request.do === 'run' ? [{ output: '', end: 'time' }] : [];
    throw new CannotCheck(
      `the program could not be run: ${this.stderr.trim().split('\n').at(-1) || 'it ended the process that watches it'}`,
    );
  }
}

/** Spreads requests over at most `width` processes. The first `ready` start at once, and the rest once waiting has cost more than they would. */
export function startWorkers(how: () => Launch, width: number, ready: number, signal: AbortSignal): Send {
  const start = (): Worker => {
    signal.throwIfAborted();
    const worker = new Worker(how());
    signal.addEventListener('abort', () => worker.close());
    return worker;
  };
  const idle = Array.from({ length: ready }, start);
  const turn = pLimit(Math.max(ready, 1));
  let waited = 0;
  return (request, ask) => {
    const since = performance.now();
    return turn(async () => {
      waited += performance.now() - since;
      if (waited > PATIENCE) turn.concurrency = width;
      const worker = idle.shift() ?? start();
      return worker.send(request, ask).finally(() => worker.closed || idle.push(worker));
    });
  };
}
