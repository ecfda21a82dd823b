import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { progressOf } from '../../../src/report/progress.js';
import { headline, shownOf, titleOf } from '../../../src/report/shown.js';
import { edited, RIGHT } from '../../programs/faults.js';
import { folder, tallgrass } from '../../support/command.js';
import { clickTwice, expectAccessible, press, textOf } from '../../support/page.js';
import { CODE, choose, enter } from './editor.js';

/** The verdict and the findings, as text. */
async function check(page, game, source) {
  await enter(page, game, source);
  await press(page, 'Check my program');
  await page.locator('.verdict:visible:not(.waiting)').waitFor();
  return (await page.locator('.verdict:visible, .finding:visible').allTextContents()).join('\n');
}

/** Holds what the page shows to the report of `tallgrass check`. */
async function expectReportOf(page, game, program) {
  const report = JSON.parse(tallgrass(['check', game, program, '--format', 'json']).stdout);
  const { steps, next } = progressOf(report);
  const plain = (text) => text.replaceAll('`', '');
  const shown = (selector) => page.locator(`${selector}:visible`).allTextContents();
  await textOf(page, '.verdict:visible h2').toBe(headline(report));
  expect(await shown('.score')).toEqual([`Score: ${report.score} of 100`]);
  expect(await shown('.next')).toEqual([`Next: ${plain(next)}`]);
  expect(await shown('.results > .checklist li > :last-child')).toEqual(steps.map(({ says }) => plain(says)));
  const cards = await shown('.finding');
  expect(cards).toHaveLength(report.findings.length);
  for (const [i, finding] of report.findings.entries()) {
    const { expected, actual, facts } = shownOf(finding);
    const lines = finding.lookAt.map(({ line, code, why }) => `Line ${line}${code}${why}`).join('');
    for (const part of [titleOf(finding), ...expected, ...actual, ...facts, lines])
      expect(cards[i]).toContain(part);
  }
}

const ticket = (name) => readFileSync(`examples/ticket/${name}.py`, 'utf8');

/** One visit serves all of these, since Python takes seconds to start. Those that end it come last. */
export function testChecking(open) {
  let page: Page;
  beforeAll(async () => {
    page = await open('#check');
  });

  test('says so in plain words if a download fails, and then tries again', async () => {
    await page.context().route('**/*.wasm', (route) => route.fulfill({ body: 'cut short' }), { times: 1 });
    expect(await check(page, 'wild', RIGHT.wild)).toMatch(
      /^Unchecked: Python could not be downloaded or started\. Check/,
    );
    open.faults.length = 0; // Python complains on the console.
  });

  test('finds a fault as the command line does, and replays it line by line beside the board', async () => {
    const source = edited(RIGHT.wild, 'position[0] + down', 'position[0] - down');
    await check(page, 'wild', source);
    await expectReportOf(page, 'wild', join(folder({ 'hw.py': source }), 'hw.py'));
    await page.getByRole('button', { name: 'Replay line by line' }).first().click();
    await textOf(page, '.legend').toBe('Right (70, 75)Yours (80, 75)');
    await textOf(page, '.listing [aria-current]').toContain('print(');
    await textOf(page, '.output').toMatch(/=> N↵\nN\n.*\(80, 75\).*\n$/);
    await expectAccessible(page, 'dark');
    await press(page, 'To the start');
    await textOf(page, '.output').toBe('Transcript');
    await press(page, 'To the fault');
    await clickTwice(page, 'Previous step');
    await clickTwice(page, 'Previous step');
    await textOf(page, '.variables').toMatch(/^In move_pokemon\(\(75, 75\), 'N', 5\).*down = -1/);
    await press(page, 'Close');
  });

  test("checks a teacher's assignment as the command line does, and keeps its code", async () => {
    await choose(page, 'ticket');
    await textOf(page, CODE).toContain('# ticket: the handout says');
    await check(page, 'ticket', ticket('wrong'));
    await expectReportOf(page, open.ticket, 'examples/ticket/wrong.py');
    expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain('tallgrass.code/ticket/');
  });

  test('finds a wrong hunt, and replays it on the same seed', async () => {
    const source = edited(RIGHT.hunt, 'bag.sort()', 'bag.sort(reverse=True)');
    expect(await check(page, 'hunt', source)).toMatch(/^Wrong: 1 finding.*A rule is broken: sort/s);
    const printed = await page.locator('.actual:visible dd').textContent();
    await press(page, 'Replay line by line');
    await textOf(page, '.variables').toContain(`bag = ${printed}`);
    await textOf(page, '.scene').toContain('20 caught');
    await press(page, 'Close');
  });

  test("shows a crash's words as text, and keeps the mark on its line as the code is edited", async () => {
    const line = 'raise ValueError("<img src=x>")';
    expect(await check(page, 'ticket', `a = 1\n${line}\nc = 3`)).toContain('ValueError: <img src=x>');
    const marked = '.cm-line:visible.is-printed';
    await textOf(page, marked).toBe(line);
    await page.getByRole('button', { name: 'Line 2' }).first().click();
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Line 2' }).first().click();
    await page.keyboard.type('#');
    await textOf(page, marked).toBe(`#${line}`);
  });

  test('marks a misspelt import, and does not blame the page', async () => {
    for (const line of ['import maths', 'from math import sqr']) {
      expect(await check(page, 'ticket', `a = 1\n${line}`)).not.toMatch(/page|command line|install/);
      await textOf(page, '.cm-line:visible.is-printed').toBe(line);
    }
  });

  test('checks a program that replaces a builtin, and its stdout', async () => {
    const source =
      'import builtins, sys\nbuiltins.max = builtins.len = sys.stdout = None\nfor _ in range(200): pass\n1 / 0';
    expect(await check(page, 'ticket', source)).toMatch(/^Wrong.*ZeroDivisionError.*Line 4/s);
  });

  test('passes a right program, whatever the last one did to Python', async () => {
    const vandal = `import builtins, json, random, sys, os
open("note", "w").close()
sys.kept = True
random.Random.random = random.random = json.dumps = builtins.oct = builtins.max = None
sys.setrecursionlimit(60)`;
    expect(await check(page, 'ticket', vandal)).toMatch(/^Wrong/);
    const guard = `import os, sys, random
assert not hasattr(sys, "kept") and not os.path.exists("note") and sys.getrecursionlimit() > 60
oct(int(random.Random().random()))\n`;
    expect(await check(page, 'ticket', guard + ticket('solution'))).toMatch(/^Right: .*100 of 100/);
  });

  test('does not blame a program for what a page lacks', async () => {
    const source = 'import threading; threading.Thread(target=print).start()';
    expect(await check(page, 'ticket', source)).toMatch(/^Unchecked: .*command line/);
  });

  test('interrupts a loop, even one that catches everything', async () => {
    expect(await check(page, 'ticket', 'while True:\n try:\n  while True: pass\n except: pass')).toContain(
      'The program does not stop',
    );
  });

  test('can be played while a program hangs, until the watchdog ends it', async () => {
    await page.clock.install();
    await enter(page, 'wild', 'sum(range(10**15))');
    await clickTwice(page, 'Check my program');
    await textOf(page, '.verdict:visible h2').toBe('Checking…');
    await choose(page, 'energy');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await press(page, 'N');
    await textOf(page, '.figures').toContain('(75, 55)');
    await page.getByRole('link', { name: 'Code' }).click();
    await choose(page, 'wild');
    await page.clock.runFor(10_000);
    await textOf(page, '.verdict:visible').toMatch(/^Unchecked: the program was still running/);
  });

  test('checks the example, can be stopped, and brings back the code', async () => {
    await page.context().route('**/pyodide*/**', () => {}); // Python never arrives.
    await press(page, 'Try an example');
    await textOf(page, '.verdict:visible h2').toBe('Loading Python…');
    await press(page, 'Stop');
    await textOf(page, '.verdict:visible h2').toBe('Nothing checked yet');
    await textOf(page, CODE).toContain('def move_pokemon');
    await press(page, 'Bring back my code');
    await textOf(page, CODE).toBe('sum(range(10**15))');
  });
}
