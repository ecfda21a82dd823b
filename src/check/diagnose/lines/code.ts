// What the text of one line shows, in Python or in JavaScript.

/** Splits a line into code, at the even places, and strings and comments, at the odd ones. */
export const STRING = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|#.*|\/\/ .*)/;
export const LOOP = /^(while|for|do)\b/;
export const DEFINITION = /^(async )?(def|function|class)\b/;
export const READ = /\b(input|ask|question|prompt|readline)\(/;

const TEST = /^(\}?\s*else\s+)?(el)?if\b|^(while|for|case|match|switch)\b/;
const SCAFFOLD =
  /^(import|from|try|else|finally|except)\b|^if __name__|^while \(?(True|true|1)\b|^main\(\)|^["']{3}/;
const BRANCH = /^\s*(\}\s*)?(elif|else)\b/;
const CHANGING = /^(\w+)\S*\.(append|push|sort|remove|pop|insert|extend)\(/;
const ASSIGNMENT = /^(?:const |let |var )?([\w\s,()[\]]+?)(?:[-+*%]|\/\/?)?=(?!=)/;

/** The names that it mentions. What stands between braces in a string is code too. */
export function namesIn(code: string): string[] {
  const pieces = code.split(STRING).map((piece, i) => (i % 2 ? piece.match(/\{.*?\}/g) : piece));
  return [...new Set(pieces.join(' ').match(/(?<![.\w])[A-Za-z_]\w*/g))];
}

/** The variables that it gives a value to, and the names from which that is made. */
export function sidesOf(code: string): { written: string[]; read: string[] } {
  const [left = '', targets = ''] = (!TEST.test(code) && code.match(ASSIGNMENT)) || [];
  const replaces = /^[^[(]*$|^[([].*[)\]]\s*$/.test(targets) && !/[-+*/%]=$/.test(left);
  return {
    written: /\w\(/.test(targets) ? [] : namesIn(targets.replace(/(?<=\w)\[.*\]/, '')),
    read: namesIn(replaces ? code.slice(left.length) : code),
  };
}

/** The variables that it may change, by assignment or by a method. */
export function changedBy(code: string): string[] {
  return [...sidesOf(code).written, ...(code.match(CHANGING)?.slice(1, 2) ?? [])];
}

export const indentOf = (text: string): number => text.search(/\S/);
const isCode = (text: string): boolean => !/^\s*($|#|\/\/)/.test(text);

/** The number of the last line of the block that a line opens. With `whole`, the branches after that block belong to it. */
export function endOfBlock(lines: readonly string[], line: number, whole = false): number {
  const indent = indentOf(lines[line - 1] ?? '');
  let end = line;
  for (let next = line; next < lines.length; next++) {
    const text = lines[next] as string;
    if (!isCode(text)) continue;
    if (indentOf(text) <= indent && !(whole && indentOf(text) === indent && BRANCH.test(text))) break;
    end = next + 1;
  }
  return end;
}

/** The name of the function whose text a line is in. */
export function functionAt(lines: readonly string[], line: number): string | undefined {
  const start = lines.findLastIndex((text, i) => i < line && DEFINITION.test(text.trim()));
  return endOfBlock(lines, start + 1) >= line ? lines[start]?.match(/(\w+)\s*\(/)?.[1] : undefined;
}

/** Whether it only holds the program together, and so is never the line to look at. */
export function isScaffold(code: string): boolean {
  return SCAFFOLD.test(code) || DEFINITION.test(code);
}

/** Whether it is an expression on its own, whose result goes nowhere. */
export function isBare(code: string): boolean {
  return /^(?!print|console|return|if\b)[\w.[\]]+(\(.*\)| ?==.*)?;?$/.test(code);
}

export function isTest(code: string): boolean {
  return TEST.test(code) && !isScaffold(code);
}
