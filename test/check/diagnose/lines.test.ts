import { expect, test } from 'vitest';
import { ask, check, defineAssignment, rule, say } from '../../../src/index.js';
import { checkEdited, saved } from '../../support/checking.js';

const grades = defineAssignment({
  name: 'grades',
  *dialogue() {
    let answer = yield ask('mark')`Mark: `;
    while (!/^\d+$/.test(answer)) {
      yield rule('again');
      answer = yield ask('mark')`Mark: `;
    }
    const mark = Number(answer);
    yield rule(mark >= 40 ? 'pass' : 'fail');
    yield mark >= 40 ? say`Passed by ${mark - 40}` : say`Failed`;
  },
  rules: { again: '', fail: '', pass: '' },
  answers: { mark: ['0', '15', '39', '40', '41', '77', '100', 'ten'] },
});

const ASKS = `\
while True:
    try:
        mark = int(input("Mark: "))
        break
    except ValueError:
        pass
`;

const shown = ({ findings }) => findings[0].lookAt.map(({ code, why }) => `${code}: ${why}`);

test.each([
  [
    'a boundary',
    `${ASKS}if mark > 40:\n    print("Passed by", mark - 40)\nelse:\n    print("Failed")`,
    'if mark > 40:: a small change here gets past this fault',
  ],
  [
    'a function that returns nothing',
    `def margin(n):\n    over = n - 40\n${ASKS}print(f"Passed by {margin(mark)}" if mark >= 40 else "Failed")`,
    'over = n - 40: the function ends here, and returns None',
  ],
  [
    'an error that a bare except hides',
    `\
while True:
    try:
        mark = int(input("Mark: "))
        if mark < 40:
            print("Failed")
        else:
            print("Passed by " + (mark - 40))
        break
    except:
        pass`,
    'print("Passed by " + (mark - 40)): an error (TypeError) happens here, and the program skips ahead',
  ],
  [
    'a global that one function sets and another prints',
    `\
def judge():
    global over
    over = abs(mark) * 2 - 55
def tell():
    print("Passed by", over)
${ASKS}judge()
tell() if mark >= 40 else print("Failed")`,
    'over = abs(mark) * 2 - 55: 25 first appears here',
  ],
  [
    'words that are written far from their print',
    `LOST = "Faild"\n${ASKS}print(LOST if mark < 40 else f"Passed by {mark - 40}")`,
    'LOST = "Faild": these words are written here',
  ],
  [
    'a branch that is still empty',
    `${ASKS}if mark >= 40:\n    print("Passed by", mark - 40)\nelse:\n    pass`,
    'pass: this line runs, and does nothing',
  ],
  [
    'a program that stops half-way',
    'mark = input("Mark: ")',
    'mark = input("Mark: "): the program ends after this line',
  ],
])('the first line to look at, for %s', async (_, source, first) =>
  expect(shown(await check(grades, saved(source)))[0]).toBe(first),
);

test.each([
  [
    'a result that is dropped',
    'energy',
    ['x, y = move(x, y, command)', 'move(x, y, command)'],
    'move(x, y, command): this call returns (75, 55), which is not kept',
  ],
  [
    'a line with no effect',
    'energy',
    ['print(sorted(commands))', 'sorted(commands)\nprint(commands)'],
    'sorted(commands): this line does not change commands',
  ],
  [
    'a step that is printed but not kept',
    'wild',
    [
      'place = move_pokemon(place, direction, 1)\n                print(f"{name} wins and moves to {place}")',
      'print(f"{name} wins and moves to {move_pokemon(place, direction, 1)}")',
    ],
    /^print\(f"\{name\} wins.*: the expected 69 turns up here/,
  ],
  [
    'a list that is made anew in every round',
    'wild',
    ['        turn += 1\n', '        turn += 1\n        record = []\n'],
    /^record = \[\]: /,
  ],
  [
    'an error that nothing catches',
    'hunt',
    ['name = simulate_pokemon_hunt()', 'name = simulate_hunt()'],
    'name = simulate_hunt(): the error happens here',
  ],
  [
    'a test that is always true',
    'energy',
    ['command == "ATTACK"', 'command == "ATTACK" or "A"'],
    'elif command == "ATTACK" or "A":: a small change here gets past this fault',
  ],
  [
    'a count that is indented too far',
    'wild',
    [
      '        turn += 1\n',
      '',
      'turn = 0',
      'turn = 1',
      'turn < turns',
      'turn <= turns',
      '"No Pokemon")\n',
      '"No Pokemon")\n            turn += 1\n',
    ],
    'turn += 1: a small change here gets past this fault',
  ],
  [
    'a function that knows only capitals',
    'wild',
    [
      '    down, across = STEPS.get(direction.upper(), (0, 0))',
      '    if direction not in STEPS:\n        return position\n    down, across = STEPS[direction]',
    ],
    'if direction not in STEPS:: from here on, it goes another way than the call that works',
  ],
])('the first line to look at, for %s in %s', async (_, game, edits, first) =>
  expect(shown(await checkEdited(game, edits))[0]).toMatch(first),
);

test('a test is shown with no value that another function has changed since', async () => {
  const source = `\
limit = 1
def raise_limit():
    global limit
    limit = 60
def tell(mark):
    if mark ** 2 < limit ** 2:
        print("Failed")
    else:
        print("Passed by", mark - 40)
def main():
    raise_limit()
    tell(mark)
${ASKS}main()`;
  const lines = shown(await check(grades, saved(source), { input: ['41'] })).join('\n');
  expect(lines).toContain('if mark ** 2 < limit ** 2');
  expect(lines).not.toMatch(/limit is 1\b/);
});

test.each([
  [
    'the missing text',
    'if str(mark).isalpha():\n    print("Failed", mark)\nif mark >= 40:\n    print("Passed by", mark - 40)',
    'line 8 has the missing text',
  ],
  [
    'a change to the wrong value',
    'over = mark\nif str(mark).isalpha():\n    over = 999\nprint(f"Passed by {over}" if mark >= 40 else "Failed")',
    'line 9 would change over',
  ],
])('a test that skips %s is named', async (_, source, why) =>
  expect(shown(await check(grades, saved(ASKS + source)))).toContain(
    `if str(mark).isalpha():: ${why}, and is skipped here`,
  ),
);

test('text that is missing after a loop is due at the end of that loop', async () => {
  const report = await checkEdited('energy', ['print(commands)', '', 'print(sorted(commands))', '']);
  expect(shown(report).join('\n')).toContain(
    'the loop ends here, and the missing text does not come after it',
  );
});
