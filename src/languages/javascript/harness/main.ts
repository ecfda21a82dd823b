// Runs a learner's program and reports what happened. It judges nothing.
// `node main.cjs PROGRAM` answers requests, one line of JSON each; check/execute/harness.ts makes them.
import { resolve } from 'node:path';
import { clamp } from 'es-toolkit';
import { type Edit, metLimit, type Run, type Scope, type Trace } from '../../../check/execute/runner.js';
import { call, MISSING } from './call.js';
import { Channel } from './channel.js';
import { type Compiled, compile, linesOf, treeOf } from './compile.js';
import { finish, installMemory, MemoryStreams, tidy } from './memory.js';
import { Modules } from './modules.js';
import type { Rewriting } from './rewrite.js';
import { type Limits, resultOf, Session } from './session.js';
import { runOrdinary } from './spawn.js';
import { scopesOf } from './syntax.js';
import { Tracer } from './tracer.js';
import { nameOf, walk } from './tree.js';

/** A number stands for answers that are to be asked for. */
type Item = [answers: string | number, seed: number | null];

type Request = Rewriting & { hurried: boolean } & (
    | { do: 'run' | 'batch'; items: Item[] }
    | { do: 'syntax' }
    | { do: 'trace'; items: Item[]; detailed: boolean }
    | { do: 'vary'; items: Item[]; edits: Edit[] }
    | {
        do: 'call';
        items: [forms: string[], answers: string][];
        name: string;
        opening: string;
        detailed: boolean;
      }
  );

/** In milliseconds. The fast path gives up sooner, since an ordinary run is made after it. */
const WORK = { ordinary: 2000, fast: 150, leastHurried: 10, batch: 500 };

const path = resolve(process.argv[2] as string);
const checker = new Channel(0, 1);
const programs = new Map<string, { modules: Modules; compiled: (path: string) => Compiled }>();
/** The most that a run has taken to end. */
const longest = { steps: 0, milliseconds: 0 };

function programFor({
  pauses,
  watch,
  name,
  traced,
}: Rewriting): NonNullable<ReturnType<typeof programs.get>> {
  const key = JSON.stringify([pauses, watch, name, traced]);
  const files = new Map<string, Compiled>();
  const compiled = (file: string): Compiled =>
    files.get(file) ??
    (files.set(file, compile(file, { pauses, watch, name, traced })).get(file) as Compiled);
  const program = programs.get(key) ?? { modules: new Modules(path, compiled), compiled };
  programs.set(key, program);
  return program;
}

/** Counting steps ends a quick loop soonest, and the clock a slow one. */
function limitsOf(hurried: boolean): Limits {
  if (!hurried) return { work: WORK.fast };
  return {
    work: clamp(10 * longest.milliseconds, WORK.leastHurried, WORK.fast),
    steps: Math.max(20 * longest.steps, 10_000),
  };
}

async function play(
  modules: Modules,
  [answers, seed]: Item,
  limits: Limits,
  detailed?: boolean,
): Promise<Run | Trace> {
  const [streams, began] = [new MemoryStreams(), process.uptime()];
  const fetch = (): string =>
    typeof answers === 'string' ? answers : checker.ask({ asks: [answers, streams.output] });
  const session = new Session(modules, streams, fetch, seed ?? 0, limits);
  if (detailed !== undefined) session.tracer = new Tracer(streams, detailed);
  await session.drive(() => modules.start(session));

  const ending = await finish();
  const run = resultOf(streams.output, ending);
  tidy();
  if (!metLimit(run)) {
    longest.steps = Math.max(longest.steps, session.steps);
    // It at most doubles, so that a cold start or a stall is not taken for the program's pace.
    const took = (process.uptime() - began) * 1000;
    longest.milliseconds = clamp(took, longest.milliseconds, 2 * longest.milliseconds + 0.1);
  }
  return { ...run, moments: session.tracer?.end() };
}

/** Ends early at a limit, or to show that it is alive. */
async function batch(
  modules: Modules,
  items: readonly Item[],
  limits: Limits,
  most = Infinity,
): Promise<Run[]> {
  const [runs, began]: [Run[], number] = [[], process.uptime()];
  for (const item of items) {
    runs.push(await play(modules, item, limits));
    if (metLimit(runs.at(-1) as Run) || process.uptime() - began > most / 1000) break;
  }
  return runs;
}

/** The scopes of the program and of each file that it names, or none if one of them cannot be read. */
function read(modules: Modules): Scope[] {
  const [files, scopes]: [Set<string>, Scope[]] = [new Set([path]), []];
  try {
    for (const file of files) {
      const tree = treeOf(file, linesOf(file).join('\n'));
      scopes.push(...scopesOf(tree, modules.fileOf(file)));
      walk(tree, (node, [parent]) => {
        const isImport =
          parent &&
          ('source' in parent ||
            ('callee' in parent && /^(require)?$/.test(nameOf(parent.callee) ?? '')) ||
            parent.type === 'TSExternalModuleReference');
        const helper = node.type === 'StringLiteral' && isImport && modules.find(node.value, file);
        if (helper && !helper.endsWith('.json')) files.add(helper);
      });
    }
    return scopes;
  } catch {
    return [];
  }
}

async function handle(request: Request): Promise<unknown[]> {
  const { modules, compiled } = programFor({
    ...request,
    traced: request.do === 'trace' || request.do === 'call',
  });
  const results: unknown[] = [];
  switch (request.do) {
    case 'run': {
      const [[answers, seed]] = request.items as [Item];
      const limits = { work: request.hurried ? WORK.fast : WORK.ordinary };
      const order = {
        path,
        answers: typeof answers === 'string' ? answers : undefined,
        seed: seed ?? 0,
        limits,
      };
      return [await runOrdinary(order, compiled, (output) => checker.ask({ asks: [answers, output] }))];
    }
    case 'batch':
      return batch(modules, request.items, limitsOf(request.hurried), WORK.batch);
    case 'trace':
      for (const item of request.items)
        results.push(
          await play(modules, item, { ...limitsOf(request.hurried), work: WORK.fast }, request.detailed),
        );
      return results;
    case 'vary':
      await batch(modules, request.items, limitsOf(request.hurried)); // To learn how long a run should be.
      for (const edit of request.edits) {
        const edited = resolve(path, '..', edit.file);
        const code = compile(edited, request, edit);
        const varied = new Modules(path, (file) => (file === edited ? code : compiled(file)));
        results.push('fault' in code ? [] : await batch(varied, request.items, limitsOf(true)));
      }
      return results;
    case 'syntax':
      return read(modules);
    case 'call':
      for (const [forms, answers] of request.items) {
        const session = new Session(modules, new MemoryStreams(), () => request.opening, 0, {
          work: WORK.fast,
          steps: 100_000,
        });
        const work = request.hurried ? WORK.fast : WORK.ordinary;
        const result = await call(session, request.name, forms, answers, { work }, request.detailed);
        tidy();
        if (result) results.push(result);
        if (!result || metLimit(result) || result.message?.endsWith(MISSING)) break;
      }
      return results;
  }
}

async function serve(): Promise<void> {
  for (let request = checker.receive<Request>(); request; request = checker.receive())
    checker.send({ results: await handle(request) });
}

const { stderr, reallyExit } = process as typeof process & { reallyExit(status: number): never };
installMemory(path);
serve().then(
  () => reallyExit(0),
  (error) => stderr.write(`${error}\n`, () => reallyExit(1)),
);
