import { READ, STRING } from './code.js';

/** Each slip that learners make, as the tokens that may stand for each other. */
const ALIKE = [
  ['<', '<='],
  ['>', '>='],
  ['==', '!=', '<=', '>=', '<', '>'],
  ['===', '!=='],
  ['is not', '!='],
  ['is', '=='],
  ['+', '-'],
  ['*', '/', '+'],
  ['/', '//', '%'],
  ['+=', '-=', '='],
  ['and', 'or'],
  ['&&', '||'],
  ['min', 'max'],
  ['upper', 'lower'],
  ['True', 'False'],
  ['true', 'false'],
  ['if', 'elif'],
  ['if', 'while'],
  ['int', 'float', 'round'],
  ['break', 'continue'],
  ['not', ''],
];
/** A string that is short enough to be an answer or a key, and not a sentence. */
const WORD = /^['"].{0,12}.$/;
const TOKEN = /\d+(?:\.\d+)?|is not\b|[A-Za-z_]\w*|[<>!=+-]==?|\/\/|&&|\|\||[-+*/%<>=]/g;

/** What a changed line may be made of: the assignment's and the program's own numbers, names and strings. */
export interface Vocabulary {
  readonly numbers: readonly number[];
  readonly names: readonly string[];
  readonly strings: readonly string[];
}

function otherTokens(token: string, { numbers, names }: Vocabulary): string[] {
  if (/^\d/.test(token)) {
    const near = numbers.toSorted((a, b) => Math.abs(a - +token) - Math.abs(b - +token)).slice(0, 5);
    return [+token + 1, +token - 1, -token, ...near].map(String);
  }
  return [...ALIKE.filter((group) => group.includes(token)).flat(), ...(names.includes(token) ? names : [])];
}

/** A line written another way. The lower its rank, the likelier that it is what was meant. */
type Ranked = [code: string, rank: number];

function inCode(piece: string, isString: boolean, vocabulary: Vocabulary): Ranked[] {
  return [...piece.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const [before, after] = [piece.slice(0, index), piece.slice(index + token.length)];
    // What stands between braces in a string is code too.
    if (isString && !/\{[^}]*$/.test(before)) return [];
    const isName = vocabulary.names.includes(token);
    const wrapped = isName
      ? [`(${token} + 1)`, `(${token} - 1)`, `${token}.lower()`, `${token}.upper()`]
      : [];
    const uncalled =
      before.endsWith('.') && /^[a-z]/.test(token) && !after.startsWith('(') ? [`${token}()`] : [];
    const others = [...uncalled, ...otherTokens(token, vocabulary)].filter((each) => each !== token);
    return [
      ...others.map((other, turn): Ranked => [before + other + after, (isName ? 2 : 0) + turn / 3]),
      ...wrapped.map((other): Ranked => [before + other + after, 2]),
    ];
  });
}

/** Each two words round a comma, the other way round. */
function transposed(piece: string): Ranked[] {
  return [...piece.matchAll(/(\w+), ?(?=(\w+))/g)].map(({ 0: pair, 1: a, 2: b = '', index }) => [
    `${piece.slice(0, index)}${b}, ${a}${piece.slice(index + pair.length + b.length)}`,
    1,
  ]);
}

/** The line, one block further out. */
export function outdented(line: string): string {
  return line.replace(/^( {1,4}|\t)/, '');
}

/** A test forced each way or with its `x == 'a' or 'b'` spelt out, and any other line left out, moved or cleaned. */
function asWhole(line: string): string[] {
  const [, head, test = '', tail] =
    line.match(/^(\s*(?:el)?if )(.*)(:)$/) ?? line.match(/^(.*\bif \()(.*)(\) \{)$/) ?? [];
  const spelt = test.replace(
    /(\S+) *== *(["']\w*["'](?: or ["']\w*["'])+)/,
    (_, name, choices) => `${name} in (${choices.replaceAll(' or ', ', ')})`,
  );
  if (head) return [spelt, '1', '0'].map((each) => head + each + tail);
  if (/[:{]$/.test(line)) return [];
  const cleaned = READ.test(line) ? ['.lower()', '.upper()', '.strip()'].map((end) => line + end) : [];
  return [line.replace(/\S.*/, '0'), outdented(line), `    ${line}`, ...cleaned];
}

/** Small changes to one line, the likeliest first. They are tried, and never shown: a learner is told only where they help. */
export function editsOf(text: string, vocabulary: Vocabulary): string[] {
  const line = text.replace(/\s*#[^'"]*$/, '').trimEnd();
  const pieces = line.split(STRING);
  const swaps = pieces.flatMap((piece, i) => {
    const whole =
      i % 2 === 0
        ? transposed(piece)
        : WORD.test(piece)
          ? vocabulary.strings.map((each, turn): Ranked => [each, turn / 2])
          : [];
    return [...whole, ...inCode(piece, i % 2 === 1, vocabulary)].map(
      ([other, rank]): Ranked => [pieces.with(i, other).join(''), rank],
    );
  });
  const ranked = [...swaps, ...asWhole(line).map((code): Ranked => [code, 0.5])].sort((a, b) => a[1] - b[1]);
  return [...new Set(ranked.map(([code]) => code))].filter((code) => code !== line);
}

/** The short strings of a file, each with its line. */
export function stringsIn(lines: readonly string[]): { text: string; line: number }[] {
  return lines.flatMap((code, at) =>
    code.split(STRING).flatMap((text, i) => (i % 2 && WORD.test(text) ? { text, line: at + 1 } : [])),
  );
}
