import { expect, test } from 'vitest';
import { ask, check, defineAssignment, reportText, rule, say } from '../../../src/index.js';
import { RIGHT } from '../../programs/faults.js';
import { BRIEF, causes, checkEdited, saved } from '../../support/checking.js';
import { checkFake, reworded } from '../../support/runner.js';

test.each([
  [
    'a step that is printed but not kept',
    'wild',
    'win',
    [
      'place = move_pokemon(place, direction, 1)\n                print(f"{name} wins and moves to {place}")',
      'print(f"{name} wins and moves to {move_pokemon(place, direction, 1)}")',
    ],
  ],
  [
    'a line that shows an old position',
    'wild',
    'often',
    [
      '        place = move_pokemon(place, direction, 5)',
      '        old, place = place, move_pokemon(place, direction, 5)',
      '{turn}, {name} at {place}',
      '{turn}, {name} at {old}',
    ],
  ],
  [
    'a flight that works only in lower case',
    'wild',
    'letter-case',
    [
      'walk?").upper()',
      'walk?")',
      'direction, -10)',
      'dict(n="s", s="n", e="w", w="e").get(direction, ""), 10)',
    ],
  ],
  [
    'one print that is wrong after every command',
    'energy',
    'output',
    [
      '    print("Pikachu at ({}, {}) with power {}".format(x, y, power))',
      '    print("Pikachu at ({}, {}) with power {}".format(x, y, -power))',
    ],
  ],
  ['a count that fails past 256', 'wild', 'loop', ['turn < turns', 'turn is not turns']],
])('%s is one cause', async (_, game, cause, edits) =>
  expect(causes(await checkEdited(game, edits))).toEqual([cause]),
);

test('a fault behind another is found where its error is its own', async () => {
  const edits = [
    '    print(f"\\nStarting simulation, turn 1 {name} at {place}")',
    '    print()',
    'direction, 5)',
    'direction, 4)',
    '-10)',
    '-7)',
    'append("Lose")',
    'append("Win")',
  ];
  expect(causes(await checkEdited('wild', edits))).toEqual(['start', 'walk', 'flee', 'record']);
});

test('a wrong value has the line that printed it, the call that gave it, and the line where it began', async () => {
  const [finding] = (await check('wild', 'examples/wild_wrong.py')).findings;
  expect(finding.printedAt).toEqual({ file: 'wild_wrong.py', line: 43 });
  expect(finding.facts).toEqual(["move_pokemon((145, 75), 'N', -10) returned (155, 75)."]);
  expect(finding.lookAt).toMatchObject([
    { file: 'wild_wrong.py', line: 42, why: 'this call sets steps to -10' },
    { file: 'wild_wrong.py', line: 8, why: '155 first appears here' },
    { file: 'wild_wrong.py', line: 43, why: 'this line printed it' },
  ]);
});

test("where the game's fault is the function's, the text shows the one call", async () => {
  const text = reportText(await checkEdited('wild', ['min(max(number, 0), 150)', 'min(number, 150)']));
  expect(text).toMatch(
    /broken: fence\n.*\n +Expected +move_pokemon\(\(15, 10\), 'n', 20\) returns \(0, 10\)\n/,
  );
});

test('a function that prints in place of returning is the one finding, whatever it does to the game', async () => {
  const report = await checkEdited('wild', ['return (fenced(', 'print(fenced(']);
  expect(report.findings).toMatchObject([{ kind: 'function', lookAt: [{ line: 10 }] }]);
});

const MOVE = RIGHT.energy.slice(0, RIGHT.energy.indexOf('x, y, power ='));
const ONE_TURN = RIGHT.energy
  .slice(0, RIGHT.energy.indexOf('    commands.append'))
  .replace('for turn in range(10)', 'if True');

test.each([
  [
    'only its function and its tests',
    `${MOVE}print(move(10, 15, "N"))`,
    /Works: +`move` is right\n.*\nNext: +print the opening line\n.*2\. The wording differs \(line 13\)/s,
  ],
  [
    'one question',
    ONE_TURN,
    /Next: +ask for 10 commands\n.*It is right so far, but it stops after 1 of the 10 answers\./s,
  ],
  [
    'a syntax error',
    `${RIGHT.energy}def later():\n`,
    /^Wrong: 1 finding\. .*cannot be read at line 43\n(?!.*input)/s,
  ],
  [
    'an endless loop',
    `${MOVE}n = 0\nwhile n < 3:\n    print(end="")`,
    /hw\.py:14 +while n < 3:\n +this loop never ends/,
  ],
  [
    'a method',
    `class Game:\n    def move(self, x, y, direction):\n        pass`,
    /inside the class Game, as a method/,
  ],
  [
    'other arguments',
    'def move(place, direction): pass',
    /Yours is +move\(place, direction\)\n +The handout's is move\(x, y, direction/,
  ],
  ['a function that prints', MOVE.replace('return (x, y)', 'print((x, y))'), /It prints its result/],
  [
    'a function that reads a global',
    'def move(x, y, direction):\n    return (px, y)\npx = 1\npx += 1',
    /It uses px from outside itself/,
  ],
])('an energy with %s is told so', async (title, source, text) => {
  const shown = reportText(await check(BRIEF.energy, saved(source)), {
    all: !/its tests|one q|syntax/.test(title),
  });
  expect(shown).toMatch(text);
  expect(shown).not.toContain('right file');
});

test('a number shrinks by halving', async () => {
  const tax = defineAssignment({
    name: 'tax',
    *dialogue() {
      const high = Number(yield ask('income')`Income? `) > 60_000;
      yield rule(high ? 'high' : 'low');
      yield say`Your rate is ${high ? 40 : 20}`;
    },
    rules: { low: '', high: '' },
    answers: { income: ['0', '900000000'] },
  });
  let runs = 0;
  const { findings } = await checkFake(tax, (answers) => ++runs && reworded(tax, '40', '45')(answers), {
    fast: true,
  });
  expect(findings).toMatchObject([{ rule: 'high', input: ['60001'] }]);
  expect(runs).toBeLessThan(500);
});

test('a function that passes some calls is to be mended, not written', async () => {
  const report = await checkEdited('wild', ['direction.upper(), (0, 0)', 'direction, (0, 0)']);
  expect(reportText(report)).toMatch(/^Next: +mend `move_pokemon`$/m);
});
