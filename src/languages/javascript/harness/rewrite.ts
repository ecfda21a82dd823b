// Adds calls of `$tg`, which is the run under way (session.ts), to the learner's code.
import type { Expression, Function as FunctionNode, Node } from '@babel/types';
import { isSameName } from '../../../assignment/notation.js';
import { type Additions, functionName, isFunction, isLoop, nameOf, variablesOf, walk } from './tree.js';

export interface Rewriting {
  /** The pattern of the words that announce a wait for Enter. */
  readonly pauses?: string | null;
  /** The function whose results are marked, and the one that is to be called, by their names in Python. */
  readonly watch?: string | null;
  readonly name?: string;
  readonly traced?: boolean;
}

/** Each loop and function spends fuel, which is how a run that does not end is stopped. */
const TICK = '--$tg.fuel<0&&$tg.refuel();';
const READERS = /^(prompt|input|question|ask|keyIn)$/;
const PRINTERS = /^(log|info|error|warn|write)$/;

function mentions(root: Node, name: string): number {
  let count = 0;
  walk(root, (node) => {
    if (node.type === 'Identifier' && node.name === name) count += 1;
  });
  return count;
}

/** The expression of a statement that has no use for its value. */
function discarded(node: Node, above: readonly Node[]): Expression | null | undefined {
  if (node.type === 'ExpressionStatement') return node.expression;
  if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier') return undefined;
  const call = node.init?.type === 'AwaitExpression' ? node.init.argument : node.init;
  const isRead = call?.type === 'CallExpression' && READERS.test(nameOf(call.callee) ?? '');
  return isRead && mentions(above.at(-1) as Node, node.id.name) === 1 ? node.init : undefined;
}

/** A read whose answer is thrown away is a pause. It is announced if its own words, or those just before it, say so. */
function pauseIn(expression: Expression, source: string, pauses: string): 'announced' | 'silent' | undefined {
  const call = expression.type === 'AwaitExpression' ? expression.argument : expression;
  if (call.type !== 'CallExpression' && call.type !== 'NewExpression') return undefined;
  const name = nameOf(call.callee) ?? '';
  const last = call.arguments.at(-1);
  const callback = name !== 'Promise' && isFunction(last) ? last : undefined;
  const isUsed = callback?.params.flatMap(variablesOf).some((each) => mentions(callback, each) > 1);
  if (PRINTERS.test(name) || isUsed || (callback && !READERS.test(name))) return undefined;
  const lines = source.slice(0, expression.start as number).split('\n');
  const before = READERS.test(name) ? lines.slice(0, -1).findLast((line) => line.trim()) : '';
  const own = source.slice(call.start as number, (callback?.start ?? call.end) as number);
  const words = `${/\b(log|write)\(/.test(before ?? '') ? before : ''} ${own}`;
  if (new RegExp(pauses, 'i').test(words)) return 'announced';
  return READERS.test(name) && (callback || call.arguments.length < 2) ? 'silent' : undefined;
}

/** What a block declares, with the most arguments that each takes, if it is a function whose list can be seen. */
function declaredIn(statements: readonly Node[]): [name: string, most: number][] {
  const mostOf = (node?: Node | null): number =>
    node && isFunction(node) && node.params.at(-1)?.type !== 'RestElement' ? node.params.length : Infinity;
  return statements.flatMap((each): [string, number][] => {
    const node = 'declaration' in each ? each.declaration : each;
    if (node?.type === 'FunctionDeclaration') return [[nameOf(node.id) ?? '', mostOf(node)]];
    if (node?.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
      const { left, right } = node.expression;
      return /^(module|exports)$/.test(`${variablesOf(left)}`)
        ? [[`module.exports.${nameOf(left)}`, mostOf(right)]]
        : [];
    }
    if (node?.type !== 'VariableDeclaration' || node.declare) return [];
    return node.declarations.map(({ id, init }) => [nameOf(id) ?? '', mostOf(init)]);
  });
}

/** Adds what every kind of run needs to one node. Gives what closes it. */
export function rewrite(
  node: Node,
  above: readonly Node[],
  code: Additions,
  { pauses, watch, name }: Rewriting,
): (() => void)[] {
  const [parent] = above;
  const closers: (() => void)[] = [];
  const isBody = parent && 'body' in parent && parent.body === node;
  const owner = isBody && isFunction(parent) ? functionName(parent, above[1]) : undefined;
  const isWatched = isSameName(owner, watch) && !(parent as FunctionNode).async;

  if (node.type === 'BlockStatement' || node.type === 'Program') {
    const inside =
      node.type === 'Program' ? node : { start: (node.start as number) + 1, end: (node.end as number) - 1 };
    const start = node.directives.at(-1)?.end ?? inside.start;
    const offers = declaredIn(node.body).filter(([each]) => isSameName(each.split('.').at(-1), name));
    const opening = [
      isBody && (isFunction(parent) || isLoop(parent)) ? TICK : '',
      isSameName(owner, name) ? '$tg.entering();' : '',
      isWatched ? 'return $tg.drawn((()=>{' : '',
      ...offers.map(([each, most]) => `$tg.offers.push([()=>${each},${most}]);`),
    ];
    closers.push(code.around({ ...inside, start }, `;${opening.join('')}`, isWatched ? '})())' : ''));
  } else if (isBody && isLoop(parent)) closers.push(code.around(node, `{${TICK}`, '}'));
  else if (isWatched) closers.push(code.around(node, '$tg.drawn(', ')'));

  const thrownAway = pauses && parent && discarded(parent, above.slice(1)) === node;
  const pause = thrownAway && pauseIn(node as Expression, code.source, pauses);
  if (pause) closers.push(code.around(node, `$tg.paused($tg.keyboard.pausing="${pause}",`, ')'));
  if (node.type === 'MetaProperty' && node.meta.name === 'import')
    code.insert(node.start, '$meta', (node.end as number) - (node.start as number));
  return closers;
}
