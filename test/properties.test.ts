import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byCodePoint, pythonList } from '../src/dialogue/text.js';
import { energy, pokemonHunt, pokemonTeamSelect, seeded, wild } from '../src/index.js';
import { lines, PYTHON, run } from './support/command.js';
import { script } from './support/script.js';

fc.configureGlobal({ seed: 2027, numRuns: 200 });

const onBoard = ({ place }) => place.every((coordinate) => coordinate >= 0 && coordinate <= 150);

test('energy never passes the fence, and keeps its power within 0 to 10', () => {
  const command = fc.constantFrom('N', 'N', 'N', 'e', 'E', 'S', 'w', 'Attack', 'rest', 'x');
  const holds = (commands) =>
    script(energy().dialogue(), commands).states.every(
      (state) => onBoard(state) && state.power.left >= 0 && state.power.left <= 10,
    );
  fc.assert(fc.property(fc.array(command, { minLength: 10, maxLength: 10 }), holds));
});

test('wild never passes the fence', () => {
  const leg = fc.tuple(
    fc.constantFrom(...'NESWx'),
    fc.constantFrom(...'WGx'),
    fc.integer({ min: 1, max: 20 }),
  );
  const holds = (legs) => {
    const turns = legs.flatMap(([direction, type, length]) => Array(length).fill([direction, type]));
    return script(wild().dialogue(), [`${turns.length}`, 'P', '1', ...turns.flat()]).states.every(onBoard);
  };
  fc.assert(fc.property(fc.array(leg), holds));
});

test('collection plus team always equals the catch', async () => {
  const holds = async (seed, goal, share) => {
    const print = () => {};
    const { pokeList } = pokemonHunt(goal, { random: seeded(seed), print });
    const picks = pokeList.slice(0, Math.floor(goal * share));
    const after = await pokemonTeamSelect(pokeList, picks.length, { print, ask: () => picks.pop() });
    expect([...after.pokeList, ...after.team].sort()).toEqual(pokeList.toSorted());
  };
  await fc.assert(fc.asyncProperty(fc.nat(), fc.nat(40), fc.double({ min: 0, max: 1, noNaN: true }), holds));
});

test('lists print and sort as real Python prints and sorts them', () => {
  // Only characters that every supported Python and Node classify alike.
  const unit = fc.constantFrom(
    ...'aZ0 \'"\\\t\n\r\0\x1b\x7f\x85\xa0\xadé\u200b\u2028\u3000\ue000～😀😁\u{e0001}\u{10ffff}',
  );
  const lists = fc.sample(fc.array(fc.string({ unit, maxLength: 4 })), 1000);
  const program = 'import json, sys\nfor items in json.load(sys.stdin): print(items, sorted(items))';
  const { stdout } = run(PYTHON, ['-X', 'utf8', '-c', program], { input: JSON.stringify(lists) });
  expect(lists.map((items) => `${pythonList(items)} ${pythonList(items.toSorted(byCodePoint))}`)).toEqual(
    lines(stdout.replaceAll('\r\n', '\n')),
  );
});
