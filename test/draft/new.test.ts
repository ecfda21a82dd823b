import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRecording } from '../../src/assignment/recording.js';
import { record } from '../../src/check/inputs/record.js';
import { loadFolder } from '../../src/draft/folder.js';
import { newAssignment } from '../../src/draft/new.js';
import { check } from '../../src/index.js';
import { causes, saved } from '../support/checking.js';
import { folder, tallgrass } from '../support/command.js';
import { loaded, made } from './support.js';

describe('a drafted folder', () => {
  const SOURCE = `
from secret_rates import secret_rate
secret_age = int(input())
if secret_age < 12:  # A secret comment.
    print("Free")
elif secret_age * 0 == 1:
    print("Never")
else:
    print("Pay", secret_rate(secret_age))
`;
  const RATES = 'def secret_rate(age):\n    return age // 10\n';
  const RIGHT = 'age = int(input("How old? "))\nprint("Free" if age <= 11 else f"Pay {age // 10}")';
  let result: Awaited<ReturnType<typeof made>>;
  beforeAll(async () => {
    result = await made(SOURCE, ['30'], 'solution.py', { 'secret_rates.py': RATES, 'other.py': '' });
  });

  test('stands alone, with what the solution imports', () => {
    expect(readdirSync(result.out).filter((name) => name[0] !== '.')).toEqual([
      'assignment.yaml',
      'sample-1.in',
      'secret_rates.py',
      'solution.py',
    ]);
  });

  test('is told with the lines that no input reaches', () => {
    expect(result.unreached).toEqual([{ line: 7, code: 'print("Never")' }]);
  });

  test('passes a right program with other prompts, and finds the boundary and the line of a wrong one', async () => {
    const assignment = await loadFolder(result.out);
    expect(await check(assignment, saved(RIGHT))).toMatchObject({ verdict: 'right', score: 100 });
    const { findings } = await check(assignment, saved(RIGHT.replace('11', '12')));
    expect(findings).toMatchObject([{ rule: 'pay', input: ['12'], expected: 'Pay 1', actual: 'Free' }]);
    expect(findings[0].lookAt[0]).toMatchObject({ line: 2 });
  });

  test("shows a learner nothing of the solution's source", async () => {
    const assignment = await loadFolder(result.out);
    const home = folder();
    expect(tallgrass(['start', result.out, '--out', home]).status).toBe(0);
    const seen = [
      JSON.stringify(await record(assignment)),
      JSON.stringify(await check(assignment, saved('input()\nprint("Free")'))),
      ...readdirSync(home).map((name) => readFileSync(join(home, name), 'utf8')),
    ];
    expect(seen.length).toBeGreaterThan(3);
    for (const text of seen) expect(text).not.toMatch(/secret|< 12|Never/i);
  });

  test('plays an input that was never recorded', () => {
    expect(tallgrass(['play', result.out], { input: '990\n' })).toMatchObject({
      status: 0,
      stdout: '990\nPay 99\n',
    });
  });

  test('follows an edit to a file that the solution imports', async () => {
    writeFileSync(join(result.out, 'secret_rates.py'), RATES.replace('10', '5'));
    expect(causes(await check(await loadFolder(result.out), saved(RIGHT)))).toEqual(['pay']);
  });
});

test('samples and a solution with CRLF, a byte-order mark and stray spaces give the same draft', async () => {
  const source = 'n = int(input("N: "))\nif n > 3:\n    print(n)\n';
  const [clean, saved] = [
    await made(source, ['4']),
    await made(`\ufeff${source.replaceAll('\n', '\r\n')}`, ['\ufeff 4 \r|\r']),
  ].map(({ out }) => readFileSync(join(out, 'assignment.yaml'), 'utf8'));
  expect(saved).toBe(clean);
});

test('a solution in another language checks a program in Python, within its last digit', async () => {
  const source = String.raw`
#include <stdio.h>
int main(void) {
  int miles;
  printf("Miles: ");
  scanf("%d", &miles);
  printf("%.2f km\n", miles * 1.605);
}`;
  const assignment = await loadFolder((await made(source, ['7'], 'solution.c')).out);
  const program = (factor) => saved(`print(f"{int(input('Distance? ')) * ${factor} / 1000:.2f} km")`);
  expect((await check(assignment, program(1605))).verdict).toBe('right');
  expect(causes(await check(assignment, program(1600)))).toEqual(['output']);
  const longer = saved('print(f"{int(input()) * 1.605:.6f} km")');
  expect((await check(assignment, longer)).verdict).toBe('wrong');
});

describe('new refuses, and writes nothing', () => {
  test.each([
    ['import random\nprint(random.randint(1, int(input())))', 'solution.py uses chance on line 1'],
    ['from datetime import date\nprint(date.today().year - int(input()))', 'uses the clock on line 2'],
    ['import time\nprint(input(), time.time())', 'uses the clock on line 2'],
    ['from dice import roll\nprint(input(), roll())', 'prints something else each time'],
    ['print(input()', 'solution.py, line 1: '],
    ['print(int(input()) / 0)', 'on 1.in, the solution fails on line 1: ZeroDivisionError'],
    ['input()\nwhile True: pass', 'on 1.in, the solution does not end'],
    ['print(input(), input())', 'on 1.in, the solution asks for more answers than the 1 that there are'],
    ['print(1)', 'on 1.in, the solution reads nothing'],
    ['input()', 'the solution prints nothing'],
  ])('%s', async (source, message) => {
    const home = folder({
      'solution.py': source,
      '1.in': '6\n',
      'dice.py': 'from random import random as roll',
    });
    const making = newAssignment(join(home, 'solution.py'), [join(home, '1.in')], join(home, 'out'));
    await expect(making).rejects.toThrow(message);
    expect(existsSync(join(home, 'out'))).toBe(false);
  });

  test('a sample with answers left over', () =>
    expect(made('print(input())', ['6|7'])).rejects.toThrow("ends after 1 answer, and '7' is left over"));

  test('a solution that does not print the .out beside a sample', async () => {
    const source = 'print(int(input("N: ")) * 2)';
    await expect(made(source, ['3'], 'a.py', { '1.out': 'N: 3\n5\n' })).rejects.toThrow(
      /prints 'N: 6', which is not what .*1.out holds/,
    );
    expect((await made(source, ['3'], 'a.py', { '1.out': 'N: 3\r\n6' })).inputs).toHaveLength(5);
  });

  test('chance in another language', () =>
    expect(made('// No rand() here.\nint main() { return rand(); }', ['6'], 'a.c')).rejects.toThrow(
      'uses chance on line 2',
    ));

  test('a folder that holds something', () =>
    expect(newAssignment('a.py', [], folder({ 'mine.txt': '' }))).rejects.toThrow('is already there'));
});

test.each(['[n, n]', '(n, n, n)', 'n / 1', '{n: n}'])(
  'the result %s is shown as the solution gives it',
  async (result) => {
    const source = (body) => `def work(n):\n    return ${body}\nwork(int(input("N: ")))\nprint("Done")`;
    const lines = 'questions:\n  "N:": ["{3..4}"]\nfunctions:\n  work: { calls: ["work(3)"] }';
    const assignment = await loaded(source(result), '3', lines);
    const expected = `work(3) returns ${result.replace('n / 1', '3.0').replaceAll('n', '3')}`;
    for (const each of [assignment, readRecording(JSON.parse(JSON.stringify(await record(assignment))))])
      expect((await check(each, saved(source('0')))).findings).toMatchObject([{ expected }]);
  },
);
