import { describe, expect, test } from 'vitest';
import { ask, check, defineAssignment, rule, say } from '../../src/index.js';
import { findPython } from '../../src/languages/python/interpreter.js';
import { newerPython } from '../../src/languages/python/newer.js';
import { reportText } from '../../src/report/text.js';
import { saved } from '../support/checking.js';

const INVALID = 'SyntaxError: invalid syntax';

describe('code for a newer Python', () => {
  test.each([
    ['3.9', "TypeError: 'type' object is not subscriptable", 'def f(names: list[str]):'],
    ['3.9', "AttributeError: 'str' object has no attribute 'removeprefix'", 'a.removeprefix("x")'],
    ['3.10', INVALID, '    match command.lower():'],
    ['3.10', "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", 'def f(x: int | None):'],
    ['3.12', INVALID, 'print(f"{", ".join(names)}")'],
    ['3.12', "SyntaxError: f-string: unmatched '['", "print(f'at {place['x']} and {place['y']}')"],
    ['3.12', INVALID, 'type Place = tuple[int, int]'],
  ])('needs %s: %s', (needed, message, code) => {
    expect(newerPython('3.8.18', message, code)).toContain(`needs Python ${needed} or later`);
    expect(newerPython(`${needed}.0`, message, code)).toBeUndefined();
  });

  test.each([
    [INVALID, 'match = 3 +'],
    [INVALID, 'print(f"{name}" "x" y)'],
    [INVALID, 'print(f"{name", "x")'],
    ["TypeError: 'type' object is not subscriptable", 'first = list[0]'],
  ])('is no excuse for %s in %s', (message, code) => {
    expect(newerPython('3.8.18', message, code)).toBeUndefined();
  });

  test('is unchecked, and the report names the Python that was used', async ({ skip }) => {
    const { version } = await findPython();
    skip(Number(version.split('.')[1]) >= 14, 'this Python reads all that we know of');
    const report = await check('wild', saved('try:\n    pass\nexcept KeyError, ValueError:\n    pass\n'));
    expect(report).toMatchObject({ verdict: 'unchecked', language: `Python ${version}` });
    expect(reportText(report)).toMatch(/line 3: this line needs Python 3.14[\s\S]*Checked with Python 3/);
  });
});

describe('a loop that looks as if it repeats itself', () => {
  const done = defineAssignment({
    name: 'done',
    *dialogue() {
      yield ask('go')`Go: `;
      yield rule('ends');
      yield say`Done`;
    },
    rules: { ends: '' },
    answers: { go: ['yes'] },
  });
  const checked = (loop) => check(done, saved(`input("Go: ")\n${loop}\nprint("Done")\n`));

  test.each([
    ['a for over equal values', 'for zero in [0] * 2_000_000:\n    pass'],
    ['an iterator', 'left = iter([1] * 1_000_000)\nwhile next(left, 0):\n    pass'],
    ['a clock', 'from time import process_time as now\nend = now() + 0.05\nwhile now() < end:\n    pass'],
    ['an attribute', 'class Box:\n    n = 0\nwhile Box.n < 200_000:\n    Box.n += 1'],
    [
      'a function',
      'n = 0\ndef more():\n    global n\n    n += 1\n    return n < 500_000\nwhile more():\n    pass',
    ],
  ])('may end by %s', async (_, loop) => expect((await checked(loop)).verdict).toBe('right'));

  test.each(['i = 0\nwhile i < 3:\n    j = i + 1', 'for i in range(3):\n    while True: pass'])(
    'and does is a hang, at its own line: %j',
    async (loop) => {
      const { findings } = await checked(loop);
      expect(findings).toMatchObject([{ kind: 'limit' }]);
      expect(findings[0].lookAt[0]).toMatchObject({ line: 3, why: 'this loop never ends' });
    },
  );
});
