import type { Line, Value } from './steps.js';

export function textOf({ parts, values }: Line): string {
  let text = parts[0] as string;
  for (let i = 0; i < values.length; i++) text += show(values[i] as Value) + parts[i + 1];
  return text;
}

function show(value: Value): string {
  return typeof value === 'object' ? pythonList(value) : `${value}`;
}

const ITEMS_A_PIECE = 2000;

export function isLongList(value: Value): value is readonly string[] {
  return typeof value === 'object' && value.length > ITEMS_A_PIECE;
}

/** A line's text in pieces, so that a list of millions need never be one string. */
export function* piecesOf({ parts, values }: Line): Generator<string> {
  yield parts[0] as string;
  for (const [i, value] of values.entries()) {
    if (isLongList(value)) {
      for (let at = 0; at < value.length; at += ITEMS_A_PIECE)
        yield (at ? ', ' : '[') + pythonList(value.slice(at, at + ITEMS_A_PIECE)).slice(1, -1);
    }
    yield (isLongList(value) ? ']' : show(value)) + parts[i + 1];
  }
}

const PLAIN = /^[ !#-&(-[\]-~]*$/;

export function pythonList(items: readonly string[]): string {
  if (items.length === 0) return '[]';
  if (PLAIN.test(items.join(''))) return `['${items.join("', '")}']`;
  return `[${items.map(pythonString).join(', ')}]`;
}

/** The items of a printed list, without their quotes. */
export function itemsOf(list: string): string[] {
  const inside = list.slice(1, -1);
  return inside ? inside.split(',').map((item) => unquoted(item.trim())) : [];
}

function unquoted(item: string): string {
  return /^(['"]).*\1$/.test(item) ? item.slice(1, -1) : item;
}

export function pythonString(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`);
  return quote + escapeUnprintable(body) + quote;
}

/** Writes out every character that Python calls unprintable. The plain space is not one. */
export function escapeUnprintable(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, escaped);
}

/** Writes out the characters that could steer a terminal or reorder a line. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped);
}

const SHORT: Readonly<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

function escaped(character: string): string {
  const hex = (character.codePointAt(0) as number).toString(16);
  if (hex.length <= 2) return SHORT[character] ?? `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

/** Python's order for strings. JavaScript's own differs above U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** Whether an answer is one of the words, spelt in another letter case. */
export function isRecased(answer: string, words: readonly string[]): boolean {
  return !words.includes(answer) && words.some((word) => word.toLowerCase() === answer.toLowerCase());
}

/** A user's text, short enough for a one-line message. */
export function quoted(text: string): string {
  return pythonString(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** "1 input", "5,000 inputs". `toLocaleString` is slow to load. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function grouped(number: number | string): string {
  return `${number}`.replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fills lines with whole pieces. A piece that is wider than a line is left whole. */
export function filled(pieces: readonly string[], between: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + between.length + piece.length <= width)
      lines[lines.length - 1] += between + piece;
    else lines.push(piece);
  }
  return lines;
}
