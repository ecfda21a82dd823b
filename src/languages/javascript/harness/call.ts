// Calls one of the learner's functions, as the handout does.
import { runInThisContext } from 'node:vm';
import { JAVASCRIPT, spelt } from '../../../assignment/notation.js';
import { READ } from '../../../assignment/transcript.js';
import type { CallResult } from '../../../check/execute/runner.js';
import { finish, type MemoryStreams } from './memory.js';
import { type Limits, resultOf, type Session } from './session.js';
import { show, Tracer } from './tracer.js';

/** The library gives these two results as an object, so a learner may. */
const PAIRS = [
  ['tries', 'pokeList'],
  ['pokeList', 'team'],
];
export const MISSING = 'was not found';
const NAMED = /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|\w+\s*=(?!=)/g;

/** The arguments of a call in Python's syntax, as JavaScript writes them. Named ones go by their order. */
function argumentsOf(call: string): { text: string; given: unknown[] } {
  const text = spelt(call.replace(NAMED, '$1'), JAVASCRIPT).replace(/^\w+\((.*)\)\s*$/s, '$1');
  return { text, given: runInThisContext(`[${text}]`) };
}

/** As JSON can carry it. */
function plain(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) {
    const isKnown = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
    return isKnown ? value : value === null || value === undefined ? null : show(value);
  }
  if (depth > 20) return '…';
  if (Array.isArray(value) || value instanceof Set) return [...value].map((item) => plain(item, depth + 1));
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const table = Object.fromEntries(entries.map(([key, item]) => [key, plain(item, depth + 1)]));
  const pair = PAIRS.find((keys) => entries.length === 2 && keys.every((key) => key in table));
  return pair?.map((key) => table[key]) ?? table;
}

type Callable = (...given: unknown[]) => unknown;

/** The function, and the most arguments that it has a use for. */
function offered({ offers }: Session): [Callable, number] | [] {
  for (const [offer, most] of offers) {
    try {
      const value = offer();
      if (typeof value === 'function') return [value as Callable, most];
    } catch {
      // The program stopped before it got to this definition.
    }
  }
  return [];
}

/** Plays the opening, then makes the first form of the call that gives the function all its parameters. */
export async function call(
  session: Session,
  name: string,
  forms: readonly string[],
  answers: string,
  limits: Limits,
  traced: boolean,
): Promise<CallResult | undefined> {
  const streams = session.streams as MemoryStreams;
  // A function that reads must find the input as the program would hand it over: open, with nothing else waiting.
  session.opening = { stopsAtEntry: answers !== '' };
  session.tracer = new Tracer(streams, false);
  await session.drive(() => session.modules.start(session));
  const { end } = await finish();
  const [found, most = 0] = offered(session);
  if (!found && (end === 'unreadable' || end === 'lacking')) return undefined;
  if (!found) return { output: '', end: 'error', message: `${name} ${MISSING}` };

  // JavaScript lets a call leave out any argument, and TypeScript's optional ones look like the others.
  const taken = forms.map(argumentsOf).filter(({ given }) => given.length <= most);
  const form = taken.find(({ given }) => given.length >= found.length) ?? taken.at(-1);
  const refused = { output: '', end: 'error', message: 'TypeError: it takes other arguments' } as const;
  if (!form) return refused;
  let returned: Pick<CallResult, 'value' | 'shown'> | undefined;
  streams.output = '';
  session.revive(answers, limits);
  session.tracer = new Tracer(streams, traced);
  await session.drive(async () => {
    const value = await found(...form.given);
    returned = { value: plain(value), shown: show(value) };
    session.stop({});
  });
  const ending = await finish();
  if (!returned && form.given.length < found.length && ending.end === 'error') return refused;
  const unfinished = ending.end ? ending : ({ end: 'status', message: 'it ends the program' } as const);
  return {
    ...resultOf(streams.output.replaceAll(READ, ''), returned ? {} : unfinished),
    ...returned,
    made: `${found.name || spelt(name, JAVASCRIPT)}(${form.text})`,
    moments: traced ? session.tracer.end() : undefined,
  };
}
