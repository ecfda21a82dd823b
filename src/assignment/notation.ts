import type { Call } from './assignment.js';
import { isTable } from './limits.js';
import { pythonString } from './text.js';

/** How a language writes what an assignment writes as in Python. */
export interface Notation {
  readonly camelCase: boolean;
  readonly tuple: readonly [open: string, close: string];
  readonly words: Readonly<Record<string, string>>;
}

export const JAVASCRIPT: Notation = {
  camelCase: true,
  tuple: ['[', ']'],
  words: { True: 'true', False: 'false', None: 'null' },
};

const TOKEN = /(?<!\w)'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?:,\s*)?\)|\w*\(|\w+/g;

/** An assignment's names, calls and values, which are written as in Python, in another language's notation. */
export function spelt(text: string, notation?: Notation): string {
  if (!notation) return text;
  const { camelCase, tuple, words } = notation;
  const closers: string[] = [];
  return text.replace(TOKEN, (token) => {
    if (/^['"]/.test(token)) return token;
    if (token.endsWith(')')) return closers.pop() ?? token;
    if (token.endsWith('(')) closers.push(token === '(' ? tuple[1] : ')');
    if (token === '(') return tuple[0];
    if (Object.hasOwn(words, token)) return words[token] as string;
    return camelCase ? token.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter) => letter.toUpperCase()) : token;
  });
}

/** JSON cannot tell a tuple from a list, so a pair is taken for one. */
function pythonValue(value: unknown, isWhole = true): string {
  const inner = (item: unknown): string => pythonValue(item, false);
  if (Array.isArray(value)) {
    const items = value.map(inner).join(', ');
    return isWhole && value.length === 2 ? `(${items})` : `[${items}]`;
  }
  if (isTable(value))
    return `{${Object.entries(value as object)
      .map((entry) => entry.map(inner).join(': '))
      .join(', ')}}`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'string' ? pythonString(value) : `${value ?? 'None'}`;
}

/** What a call must return, as Python shows it. */
export function resultOf({ returns, shown }: Call): string {
  return shown ?? pythonValue(returns);
}

/** `movePokemon` answers to `move_pokemon`. */
export function isSameName(a?: string | null, b?: string | null): boolean {
  const plain = (name: string): string => name.replaceAll('_', '').toLowerCase();
  return !!a && !!b && plain(a) === plain(b);
}
