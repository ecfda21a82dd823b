import { describe, expect, test } from 'vitest';
import { ask, rule, say } from '../src/dialogue/steps.js';
import { brief, learner, toy } from './support/shop.js';

const NAME = 'What is your name? ';
const WELCOME = 'Welcome to the shop, Ann!';
const ITEM = 'Which item will you buy? ';
const EDGE = 'Mind the sharp edge!';
const BAG = 'Your bag holds:';
const coins = (count) => `You have ${count} coins left`;

/** Each row is a title, an input, the edits to its output, and the flaws. A second run must read the same. */
const reads = (rows, assignment) =>
  test.each(rows)('%s', (_title, input, edits, ...flaws) => {
    const run = learner(assignment);
    expect(brief(run(input, edits))).toEqual(flaws);
    expect(brief(run(input, edits))).toEqual(flaws);
  });

describe('white space', () => {
  reads([
    [
      'a space too few',
      'Ann',
      ['shop, ', 'shop,'],
      ['spacing', `${WELCOME}\n`, 'Welcome to the shop,Ann!\n'],
    ],
    ['spaces after a line', 'Ann', ['Ann!', 'Ann!  '], ['spacing', `${WELCOME}\n`, `${WELCOME}  \n`]],
    [
      'a line broken in two',
      'Ann',
      ['shop, ', 'shop,\n'],
      ['spacing', `${WELCOME}\n`, 'Welcome to the shop,\nAnn!\n'],
    ],
    ['a missing blank line', 'Ann', ['\n\n', '\n'], ['spacing', `\n${BAG}\n`, `${BAG}\n`]],
    ['two lines on one', 'Ann', ['holds:\n', 'holds:'], ['spacing', `\n${BAG}\n`, `\n${BAG}`]],
    ['no last newline', 'Ann', [/\n$/, ''], ['spacing', '[]\n', '[]']],
    ['a blank line after the end', 'Ann', [/$/, '\n'], ['spacing', '[]\n', '[]\n\n']],
    ['no space after a question', 'Ann', ['name? ', 'name?'], ['spacing', NAME, NAME.trim()]],
    ['two spaces after a question', 'Ann', ['name? ', 'name?  '], ['spacing', NAME, `${NAME} `]],
    [
      'an echo on the next line',
      'Ann',
      ['name? ', 'name? \n'],
      ['spacing', `${NAME}Ann\n`, `${NAME}\nAnn\n`],
    ],
    ['a space after an echo', 'Ann', ['Ann\n', 'Ann \n'], ['spacing', `${NAME}Ann\n`, `${NAME}Ann \n`]],
  ]);

  const spaced = toy(function* () {
    yield say`Goodbye`;
    yield say``;
    yield say``;
  });
  reads(
    [
      ['blank lines that are due at the end', '', ['bye', 'bye!'], ['wording', 'Goodbye\n', 'Goodbye!\n']],
      ['blank lines missing at the end', '', ['\n\n\n', '\n'], ['spacing', 'Goodbye\n\n\n', 'Goodbye\n']],
    ],
    spaced,
  );
});

describe('other words', () => {
  reads([
    ['a typing slip', 'Ann,sword', ['sharp', 'shrap'], ['wording', `${EDGE}\n`, 'Mind the shrap edge!\n']],
    ['a message in quite other words', 'Ann,sword', [EDGE, 'Careful'], ['wording', `${EDGE}\n`, 'Careful\n']],
    ['words after a line', 'Ann,sword', ['edge!', 'edge! Ouch'], ['wording', `${EDGE}\n`, `${EDGE} Ouch\n`]],
    ['words after the last line', 'Ann', ['[]', '[] ok'], ['wording', '[]\n', '[] ok\n']],
    [
      'values in other words',
      'Ann,apple',
      [coins(18), 'Purse: 18'],
      ['wording', `${coins(18)}\n`, 'Purse: 18\n'],
    ],
    [
      'a wrong value in other words',
      'Ann,apple',
      [coins(18), 'Purse: 17'],
      ['apple', coins(18), 'Purse: 17'],
    ],
    ['a greeting without the name', 'Ann', [WELCOME, 'Hello'], ['wording', `${WELCOME}\n`, 'Hello\n']],
    ['another name', 'Ann', ['Ann!', 'Bob!'], ['greet', WELCOME, 'Welcome to the shop, Bob!']],
    ['a question in other words', 'Ann,apple', [ITEM, 'Next: '], ['wording', ITEM, 'Next: ']],
    ['a question with no mark', 'Ann,apple', [ITEM, 'Next item '], ['wording', ITEM, 'Next item ']],
    ['a question with more marks', 'Ann,apple', [ITEM, `${ITEM}=> `], ['wording', ITEM, `${ITEM}=> `]],
    ['a question with a hint', 'Ann,apple', [ITEM, 'Item? Or done: '], ['wording', ITEM, 'Item? Or done: ']],
    [
      'one prompt for every question',
      'Ann,apple',
      [/Wh.*\? /g, '> '],
      ['wording', NAME, '> '],
      ['wording', ITEM, '> '],
    ],
    ['the other line that is allowed', 'Ann,x', ['That is not for sale', 'We never stock x']],
    [
      'a slip in that other line',
      'Ann,pear',
      ['That is not for sale', 'We never stok pear'],
      ['wording', 'We never stock pear.\n', 'We never stok pear.\n'],
    ],
  ]);

  test('the other line that is allowed does not become the wording of ours', () => {
    const run = learner();
    run('Ann,x,x', ['That is not for sale', 'We never stock x']);
    expect(brief(run('Ann,sword', [EDGE, 'We never stock it.']))).toEqual([
      ['sword', EDGE, 'We never stock it.'],
    ]);
  });

  test("a program's own words for one message are not taken for another", () => {
    const run = learner();
    run('Ann,sword', [EDGE, 'Careful']);
    expect(brief(run('Ann,x', ['That is not for sale.', 'Careful']))).toEqual([
      ['unknown', 'That is not for sale.', 'Careful'],
    ]);
  });
});

describe('added lines', () => {
  const added = (text) => ['wording', '', text];
  reads([
    ['before a question', 'Ann', [/^/, 'Hello there\n'], added('Hello there')],
    ['before a message', 'Ann,sword', [EDGE, `debug\n${EDGE}`], added('debug')],
    ['several in a row', 'Ann,sword', [EDGE, `one\ntwo\n\nthree\nfour\nfive\n${EDGE}`], added('one')],
    ['after the end', 'Ann', [/$/, 'Bye\nfor now\n'], added('Bye')],
    ['a row of stars before a list', 'Ann', ['[]', '***\n[]'], added('***')],
    [
      'before a question in other words',
      'Ann',
      [NAME, 'Hello there\nWho? '],
      added('Hello there'),
      ['wording', NAME, 'Who? '],
    ],
    [
      'before values in other words',
      'Ann,apple',
      [coins(18), 'debug\nPurse 18'],
      added('debug'),
      ['wording', `${coins(18)}\n`, 'Purse 18\n'],
    ],
    [
      'after a message in other words',
      'Ann,sword',
      [EDGE, 'Careful\nnow'],
      ['wording', `${EDGE}\n`, 'Careful\n'],
      added('now'),
    ],
    [
      'a question that takes the next answer',
      'Ann,apple',
      ['Welcome', 'Age? apple\nWelcome'],
      ['loop', WELCOME, 'Age? apple'],
    ],
    ['a label on an answer that was read', 'Ann,x,x', [/That/, 'Read: x\nThat'], added('Read: x')],
  ]);
});

describe('echoes', () => {
  const echo = (text) => ['echo', `${NAME}Ann\n`, NAME + text];
  reads([
    ['none', 'Ann', [/\? \w+\n/g, '? '], echo(WELCOME)],
    ['none, and no blank line', 'Ann', ['done\n\n', ''], ['echo', `${ITEM}done\n`, ITEM + BAG]],
    ['in another case', 'Ann', ['? Ann', '? ANN'], echo('ANN\n')],
    ['in quotes', 'Ann', ['? Ann', "? 'Ann'"], echo("'Ann'\n")],
    ['with a label', 'Ann', ['? Ann', '? You typed Ann'], echo('You typed Ann\n')],
    ['of an earlier answer', 'Ann,apple', ['? apple', '? Ann'], ['echo', `${ITEM}apple\n`, `${ITEM}Ann\n`]],
    ['of a later answer', 'Ann,apple', ['? Ann', '? apple'], ['loop', NAME, `${NAME}apple`]],
    ['in the case of a later answer', 'Ann,ANN', ['? Ann', '? ANN'], echo('ANN\n')],
    [
      'none of an empty answer',
      'Ann,',
      ['? \n', '? '],
      ['echo', `${ITEM}\n`, `${ITEM}That is not for sale.`],
    ],
    [
      'of an answer that looks like a mark',
      '?',
      ['shop', 'shops'],
      ['wording', 'Welcome to the shop, ?!\n', 'Welcome to the shops, ?!\n'],
    ],
  ]);

  const quiet = toy(
    function* () {
      const number = yield ask('number')`Which number? `;
      yield rule('first');
      yield say`Doubled, it is ${2 * number}`;
    },
    { number: ['4'] },
  );
  reads(
    [
      ['one that is not needed is allowed', '4', ['? ', '? 4\n']],
      [
        'none is needed after a question in other words',
        '4',
        ['Which number?', 'Number:'],
        ['wording', 'Which number? ', 'Number: '],
      ],
    ],
    quiet,
  );
});
