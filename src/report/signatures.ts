import type { Assignment, Call } from '../assignment/assignment.js';
import type { HandoutFunction, StarterLanguage } from '../assignment/handout.js';
import { JAVASCRIPT, resultOf, spelt } from '../assignment/notation.js';

/** A required function, as a learner of one language is shown it. */
export interface ShownFunction {
  readonly name: string;
  readonly signature: string;
  readonly does: string;
  /** Its source, if learners are given it. */
  readonly given?: string;
  /** Calls, each with what it does in a comment. */
  readonly calls: readonly string[];
}

export const UNDESCRIBED = 'Does what its calls in the handout show.';
const MOST_CALLS = 8;
const STRING = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"/g;
const camelCase = (name: string): string => spelt(name, JAVASCRIPT);

/** Puts the language's own names for the required functions in a text. */
export function renamed(text: string, assignment: Assignment, language: StarterLanguage): string {
  if (language === 'python') return text;
  return text.replace(/\w+/g, (word) =>
    Object.hasOwn(assignment.functions ?? {}, word) ? camelCase(word) : word,
  );
}

function argumentsOf(call: string): string {
  return call.slice(call.indexOf('(') + 1, call.lastIndexOf(')'));
}

/** Where the handout names no parameters, a call still shows how many there are. */
function parametersOf(call: string): string[] {
  let depth = 0;
  const outer = [...argumentsOf(call).replace(STRING, 'x')].filter((character) => {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    return depth === 0;
  });
  const given = outer
    .join('')
    .split(',')
    .filter((argument) => argument.trim());
  return given.map((argument, i) => /^\s*(\w+)\s*=/.exec(argument)?.[1] ?? `value${i + 1}`);
}

function callText(name: string, example: Call, language: StarterLanguage): string {
  const { call, answers, expects } = example;
  const python = language === 'python';
  const own = (source: string): string => spelt(source, python ? undefined : JAVASCRIPT);
  const result = expects?.that ?? `returns ${resultOf(example)}`;
  const outcome = result.replace(/(?<=^returns )([([{].*|True|False|None)$/, own);
  const notes = [
    ...(answers?.length ? [`with the answers ${answers.join(', ')}`] : []),
    ...outcome.split('\n'),
  ];
  const comments = notes.map((note) => `${python ? '#' : '//'} ${note}`);
  const source = python ? call : `${name}(${own(argumentsOf(call))})`;
  return comments.length > 1 ? [source, ...comments].join('\n    ') : `${source}  ${comments[0]}`;
}

export function functionsOf(assignment: Assignment, language: StarterLanguage): ShownFunction[] {
  return Object.entries(assignment.functions ?? {}).map(([pythonName, calls]) => {
    const name = renamed(pythonName, assignment, language);
    const told: Partial<HandoutFunction> = assignment.handout?.functions?.[pythonName] ?? {};
    const parameters = told.signature
      ? (argumentsOf(told.signature).match(/(?<=^|,\s*)[a-z_]\w*/gi) ?? [])
      : parametersOf(calls[0]?.call ?? '()');
    const signature =
      language === 'python'
        ? (told.signature ?? `${name}(${parameters.join(', ')})`)
        : (told.typescript ?? `${name}(${parameters.map((each) => `${camelCase(each)}: any`).join(', ')})`);
    return {
      name,
      signature,
      does: renamed(told.does ?? UNDESCRIBED, assignment, language),
      given: told.given?.[language],
      calls: calls.slice(0, MOST_CALLS).map((call) => callText(name, call, language)),
    };
  });
}
