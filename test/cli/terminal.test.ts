import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, folder } from '../support/command.js';

const [UP, DOWN] = ['\x1b[A', '\x1b[B'];

/** The command in a real 80×24 pseudo-terminal, and the screen as its user sees it. */
function open(args, env = {}, cwd = undefined) {
  const size = { cols: 80, rows: 24 };
  const terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
  const child = spawn(process.execPath, [CLI, ...args], { ...size, name: 'xterm-256color', env, cwd });
  let raw = '';
  child.onData((text) => {
    raw += text;
    terminal.write(text);
  });
  onTestFinished(() => child.kill());
  const screen = () => {
    const buffer = terminal.buffer.active;
    return Array.from({ length: 24 }, (_, i) =>
      buffer.getLine(buffer.baseY + i).translateToString(true),
    ).join('\n');
  };
  // A screen is drawn in pieces, so it is never read just once.
  const shows = (text) => expect.poll(screen, { timeout: 30_000 }).toMatch(text);
  return {
    shows,
    showsTimes: (count, pattern) =>
      expect.poll(() => screen().match(pattern)?.length, { timeout: 30_000 }).toBe(count),
    raw: () => raw,
    status: new Promise((done) => child.onExit(({ exitCode }) => done(exitCode))),
    async at(text, keys) {
      await shows(text);
      child.write(keys);
    },
  };
}

const COLOUR = /\[3\dm/;

test('energy shows its lines, the board and the power on one screen', async () => {
  const game = open(['energy']);
  await game.at('What does', `${UP}${UP}attack\r`);
  await game.shows('@ x 75, y 35');
  await game.shows('░ 3');
  await game.shows(/zaps its foe![^┌]*┌─+┐[^┌]*@[^┌]*·[^┌]*└─+┘\nWhat does/);
  expect(game.raw()).toMatch(COLOUR);
  await game.at('What does', 'Rest\r'.repeat(7));
  expect(await game.status).toBe(0);
});

test('wild asks again after an unusable answer, keeps a record, and honours NO_COLOR', async () => {
  const game = open(['wild'], { NO_COLOR: '1' });
  await game.at('How many', 'ten\r');
  await game.at("'ten' is not a whole number", '2\rPi\u009bka\r1\rN\rg\r');
  await game.at('x Lose: 1', '\x03');
  expect(await game.status).toBe(130);
  expect(game.raw()).not.toMatch(COLOUR);
  expect(game.raw()).not.toContain('\u009b');
});

test('the menu leads to a hunt, whose team is picked from a list or by name', async () => {
  const menu = open([]);
  await menu.at('What will it be?', `${DOWN}${DOWN}\r`);
  await menu.at('Team: nobody yet', '\x04');
  expect(await menu.status).toBe(2);
  expect(menu.raw()).toMatch(/--seed \d+/);

  const hunt = open(['hunt', '--seed', '7', '--team', '2']);
  await hunt.at('> Charmander', `${DOWN}\rMew\r`);
  await hunt.at("'Mew' is not in your collection", 'magikarp\r');
  await hunt.shows('Team: Dragonite, Magikarp');
  expect(await hunt.status).toBe(0);
});

test('a game opens with its goal, the turns left and the way out, and says when an answer did nothing', async () => {
  const energy = open(['energy']);
  await energy.shows(/^Walk Pikachu.*Ctrl-C quits.*10 turns left/s);
  await energy.at('What does', 'north\r');
  await energy.shows('9 turns left');
  await energy.shows("'north' is not a command");

  const wild = open(['play', 'wild']);
  await wild.at('Walk your Pikachu', '9\rP\r1\rnorth\rWater\r');
  await wild.shows('No Pokemon: 1');
  await wild.shows(/'north' is not N, E, S or W.*'Water' is not W or G.*8 turns left/s);
  await wild.at('What direction', 'n\rx\r'.repeat(8));
  expect(await wild.status).toBe(0);
  await wild.shows('0 turns left');
  await wild.showsTimes(9, /'No Pokemon'/g);
});

test('the hunt is shown try by try, Ctrl-C stops it, and its outcome stays above the first pick', async () => {
  const stopped = open(['hunt', '--catches', '1000']);
  await stopped.at('You caught', '\x03');
  await stopped.status;
  expect(stopped.raw()).not.toContain('Phase 2');

  const hunt = open(['hunt', '--seed', '3']);
  await expect.poll(hunt.raw, { timeout: 30_000 }).toContain('Phase 1');
  await hunt.at('', 'Eevee');
  await hunt.shows('your team? Eevee');
  await hunt.shows(/Hunt: 20 caught in 28 tries [●·]{28}\n/);
  await hunt.showsTimes(20, /'[A-Z][a-z]+'/g);
});

test('the menu starts a homework, and offers its file to check', async () => {
  const cwd = folder();
  const starting = open([], {}, cwd);
  await starting.at('in a browser', `${DOWN.repeat(4)}\r`);
  await starting.at('Which homework?', `${DOWN}\r`);
  await starting.at('language?', '\r');
  await starting.at('folder?', '\r');
  expect(await starting.status).toBe(0);
  expect(existsSync(join(cwd, 'wild', 'handout.md'))).toBe(true);

  const checking = open([], {}, cwd);
  await checking.at('in a browser', `${DOWN.repeat(5)}\r`);
  await checking.at('Which homework?', `${DOWN}\r`);
  await checking.at(join('wild', 'wild.py'), 'x\r');
  await checking.at('There is no such file.', '\x7f\r');
  await expect
    .poll(checking.raw, { timeout: 30_000 })
    .toContain(`tallgrass check wild ${join('wild', 'wild.py')}`);
});

test('--plain is the bare dialogue, with each answer shown twice', async () => {
  const game = open(['wild', '--plain']);
  await game.at('How many', '0\r');
  await game.at('name', 'P\x07\r');
  await game.at('often', '1\r');
  await game.shows('P\\x07 ends up at');
  await game.shows('How many turns? => 0\n0\n');
  expect(await game.status).toBe(0);
  for (const control of ['\x1b', '\x07']) expect(game.raw()).not.toContain(control);
});
