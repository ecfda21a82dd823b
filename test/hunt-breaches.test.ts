// One small hunt, edited, and what the learner is told of it.
import { describe, expect, test } from 'vitest';
import { seeded } from '../src/dialogue/random.js';
import { isPlausible, judgeChance } from '../src/games/hunt/judge-chance.js';
import { huntReader } from '../src/games/hunt/reading.js';
import { HANDOUT, huntSettings } from '../src/games/hunt/settings.js';
import { hunt } from '../src/index.js';
import { edited } from './programs/faults.js';

const SMALL = { catches: 4, team: 2 };
const { chance } = hunt(SMALL);
const TOLD = 'Got Pikachu\nMissed\nGot Eevee\nGot Eevee\nGot Snorlax\n';
const LIST = "['Pikachu', 'Eevee', 'Eevee', 'Snorlax']";
const SORTED = "['Eevee', 'Eevee', 'Pikachu', 'Snorlax']";
const TALLY = 'Eevee 2\nPikachu 1\nSnorlax 1\n';
const FIRST = 'Pick? \nLeft:\nEevee 2\nPikachu 1\nTeam:\nSnorlax 1\n';
const SECOND = 'Again? \nLeft:\nEevee 1\nPikachu 1\nTeam:\nEevee 1\nSnorlax 1\n';
const OUTPUT = `Phase 1\n${TOLD}It took 5 tries\n${LIST}\n${SORTED}\n${TALLY}${FIRST}${SECOND}`;
const PICKS = ['Snorlax', 'Eevee'];

function told(edits, answers = PICKS) {
  const [judgement] = chance.judge([{ output: edited(OUTPUT, ...edits), answers }]);
  return judgement.rule ? [judgement.rule, judgement.expected, judgement.actual, judgement.asked] : judgement;
}

const BESIDE = [FIRST, 'Pick? \nEevee 2 | Snorlax 1\nPikachu 1 |\n'];

test.each([
  ['as it is', [], 'right'],
  ['with no hunt', [OUTPUT, ' Goal? '], ['loop', 'the outcome of the first hunt', 'Goal?', 0]],
  [
    'with None in the list',
    [LIST, "['Pikachu', None, 'Eevee', 'Eevee']"],
    ['catch', 'a list with only names in it', "['Pikachu', None, 'Eevee', 'Eevee']", 0],
  ],
  [
    'with nothing told',
    [`Phase 1\n${TOLD}`, ''],
    ['catch', 'a line for each of the 4 catches, and for each failed hunt', '', 0],
  ],
  [
    'with a catch too few',
    ['Got Pikachu\n', '', "'Pikachu', ", ''],
    ['goal', '4 catches', "3 catches: ['Eevee', 'Eevee', 'Snorlax']", 0],
  ],
  ['with a short list', ["'Pikachu', ", ''], ['list', LIST, "['Eevee', 'Eevee', 'Snorlax']", 0]],
  ['with the list sorted', [LIST, SORTED], ['list', LIST, SORTED, 0]],
  [
    'with a try too many',
    ['5 tries', '6 tries'],
    ['tries', '5 tries: 4 catches and 1 failed', 'It took 6 tries', 0],
  ],
  ['with no tries', ['It took 5 tries\n', ''], ['tries', '5 tries: 4 catches and 1 failed', '', 0]],
  ['with no sort', [SORTED, `Eevee and Snorlax lead by 1\nEevee\n${LIST}`], ['sort', SORTED, LIST, 0]],
  ['with no sorted list', [SORTED, ''], ['sort', SORTED, '', 0]],
  ['with a wrong tally', ['Eevee 2', 'Eevee 3'], ['tally', TALLY.trim(), 'Eevee 3\nPikachu 1\nSnorlax 1', 0]],
  [
    'with a wrong collection',
    [FIRST, 'Pick 1: Snorlax\n\nEevee 2\nPikachu 7\n'],
    ['pick', 'Eevee 2\nPikachu 1', 'Eevee 2\nPikachu 7', 1],
  ],
  ['with no picks', [FIRST + SECOND, ''], ['pick', 'Eevee 2\nPikachu 1', '', 1]],
  ['with one pick', [SECOND, ''], ['loop', 'a question for pick 2', '', 2]],
  [
    'with a wrong second collection',
    ['Left:\nEevee 1', 'Left:\nEevee 5'],
    ['pick', 'Eevee 1\nPikachu 1', 'Eevee 5\nPikachu 1', 2],
  ],
  [
    'with a wrong first team',
    ['Team:\nSnorlax 1', 'Team:\nSnorlax 2'],
    ['team', 'Snorlax 1', 'Snorlax 2', 1],
  ],
  [
    'with a wrong last team',
    ['Team:\nEevee 1', 'Team:\nEevee 2'],
    ['team', 'Eevee 1\nSnorlax 1', 'Eevee 2\nSnorlax 1', 2],
  ],
  [
    'side by side, with a wrong collection',
    [...BESIDE, SECOND, 'Again?\nEevee 7 | Eevee 3\nPikachu 1 | Snorlax 1\n'],
    ['pick', 'Eevee 1\nPikachu 1', 'Eevee 7 | Eevee 3\nPikachu 1 | Snorlax 1', 2],
  ],
  [
    'side by side, with a wrong team',
    [...BESIDE, SECOND, 'Again?\nEevee 1 | Snorlax 1\nPikachu 1 | Eevee 1\n'],
    ['team', 'Eevee 1\nSnorlax 1', 'Eevee 1 | Snorlax 1\nPikachu 1 | Eevee 1', 2],
  ],
  [
    'side by side, wrong at once',
    [FIRST + SECOND, 'Pick?\nEevee 9 | Snorlax 1\n'],
    ['pick', 'Eevee 2\nPikachu 1', 'Eevee 9 | Snorlax 1', 1],
  ],
  ['with bars for counts', [' 2\n', ' **\n', ' 1\n', ' *\n'], 'unreadable'],
  ['with no list, nor names enough', [OUTPUT, 'Got Eevee'], 'unreadable'],
  ['with much text and no names', [OUTPUT, 'x'.repeat(41)], 'unreadable'],
])('the hunt %s', (_, edits, breach) => expect(told(edits)).toEqual(breach));

test.each([[['Snorlax']], [['Snorlax', 'Snorlax']], [['Eevee', 'Magikarp']]])(
  'the tallies are not judged after the picks %j',
  (answers) => expect(told([], answers)).toBe('unreadable'),
);

describe('the picks', () => {
  test('wait for the catches', () => expect(chance.answer('Got Eevee\n', seeded(0))).toBeUndefined());
  test('need a catch each', () => {
    const picks = (team) => hunt({ catches: 4, team }).chance.answer("['Eevee', 'Eevee']", seeded(0));
    expect([picks(2), picks(3)]).toEqual([['Eevee', 'Eevee'], undefined]);
  });
  test.each([
    ['the same again', [0.9, 0.4, 0, 0.9], ['Eevee', 'Pikachu', 'Snorlax'], 'Pikachu Pikachu'],
    ['any, with none to repeat', [0, 0.9, 0, 0.9], ['Eevee', 'Eevee', 'Eevee'], 'Snorlax Pikachu'],
    ['the rarest', [0.5, 0, 0.5, 0], ['Eevee', 'Eevee', 'Eevee'], 'Pikachu Snorlax'],
  ])('may be %s', (_, rolls, more, picks) => {
    const caught = JSON.stringify(['Pikachu', 'Snorlax', ...more]);
    const answers = hunt({ catches: 5, team: 2 }).chance.answer(caught, () => rolls.shift());
    expect(answers.join(' ')).toBe(picks);
  });
});

describe('the chance of a catch', () => {
  const hunts = (count, tries) => Array(count).fill(tries);
  test('is judged on fifty hunts or more', () => {
    expect(judgeChance(hunts(49, 40), HANDOUT)).toBeUndefined();
    expect(judgeChance(hunts(50, 40), HANDOUT)).toEqual({
      rule: 'chance',
      expected: '75 in 100 succeed',
      actual: '50 in 100 succeed, over 2,000 tries',
      asked: 0,
      overall: true,
    });
  });
  // With 8 catches at one in two, the mean is 16 tries and the standard deviation 4.
  test.each([
    [[44], true],
    [[45], false],
    [hunts(10_000, 17), true],
    [hunts(10_000, 18), false],
  ])('may be seven deviations, or four points, out: %#', (tries, plausible) =>
    expect(isPlausible(tries, huntSettings({ catches: 8, rate: 0.5 }))).toBe(plausible),
  );
});

describe('reading', () => {
  const read = huntReader(huntSettings(SMALL));
  test.each([
    ['\x1b[1;32mEEVEES\x1b[0m  x12 ', { names: ['Eevee'], counts: [[12]], shape: 'x' }],
    ['3xEevee, Snorlaxes-1.25', { names: ['Eevee', 'Snorlax'], counts: [[3], [1.25]], numbers: [3, 1.25] }],
    ['an Eeveelution, a sleeveevee  or  two', { names: [], shape: 'an Eeveelution, a sleeveevee or two' }],
    ['[Eevee] 2', { names: ['Eevee'], counts: [[2]] }],
    ['[ "Eevee" ,Pikachu ]', null],
  ])('the row %j', (text, row) => {
    const rows = read(text).rows.filter((each) => each.text);
    expect(rows).toMatchObject([
      row ?? { items: ['Eevee', 'Pikachu'], names: ['Eevee', 'Pikachu'], counts: [], numbers: [] },
    ]);
  });

  const NAMES = ['Pikachu', 'Eevee', 'Eevee', 'Snorlax'];
  test.each([
    ['a list amid text', `Bag: ${LIST}, 4 in all`, NAMES],
    ['names that a sorted list bears out', `${TOLD}Eevee\nEevee\nPikachu\nSnorlax`, NAMES],
    ['names that a tally bears out', TOLD + TALLY, NAMES],
    ['names that nothing bears out', TOLD + TOLD, undefined],
    [
      'species of its own',
      "['Mew', 'Mewtwo', 'Mr. Mime', 'Nidoran?'] [a, b]",
      ['Mew', 'Mewtwo', 'Mr. Mime', 'Nidoran?'],
    ],
    ['a short list of other words', 'Choose [yes]', undefined],
  ])('the catches from %s', (_, output, caught) => expect(read(output).caught).toEqual(caught));
});

describe("the handout's functions", () => {
  const { functions } = hunt();
  const holds = (name, value, printed = '', i = 0) => functions[name][i].expects.holds(value, printed);
  const five = Array(5).fill('Eevee');

  test('are called as a learner is told', () => {
    const told = Object.values(functions).flatMap((calls) =>
      calls.map(
        ({ call, answers = '', rules = '', expects }) =>
          `${call} <${answers}> ${expects.that.replaceAll('\n', '|')} (${rules})`,
      ),
    );
    expect(told.join('\n')).toMatchInlineSnapshot(`
      "simulate_pokemon_hunt() <> returns a name, or '' ()
      pokemon_hunt(5) <> returns the number of tries, then a list of 5 names (catch,goal,list,tries,chance)
      pokemon_hunt(1) <> returns the number of tries, then a list of 1 name (catch,goal,list,tries,chance)
      pokemon_hunt(20) <> returns the number of tries, then a list of 20 names (catch,goal,list,tries,chance)
      pokemon_hunt(100) <> returns the number of tries, then a list of 100 names (catch,goal,list,tries,chance)
      print_poke_counts(['Charmander', 'Charmander', 'Eevee']) <> prints:|Charmander 2|Eevee 1 (tally,pick,team)
      print_poke_counts(['Dragonite']) <> prints:|Dragonite 1 (tally,pick,team)
      print_poke_counts(['Magikarp', 'Magikarp', 'Magikarp']) <> prints:|Magikarp 3 (tally,pick,team)
      print_poke_counts(['Charmander', 'Dragonite', 'Eevee', 'Pikachu', 'Pikachu', 'Squirtle']) <> prints:|Charmander 1|Dragonite 1|Eevee 1|Pikachu 2|Squirtle 1 (tally,pick,team)
      print_poke_counts(['Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Magikarp', 'Snorlax']) <> prints:|Magikarp 11|Snorlax 1 (tally,pick,team)
      pokemon_team_select(['Charmander', 'Charmander', 'Eevee'], 1) <Eevee> returns (['Charmander', 'Charmander'], ['Eevee']) (pick,team,loop)
      pokemon_team_select(['Charmander', 'Dragonite', 'Dragonite', 'Dragonite', 'Pikachu', 'Snorlax'], 3) <Snorlax,Dragonite,Dragonite> returns (['Charmander', 'Dragonite', 'Pikachu'], ['Dragonite', 'Dragonite', 'Snorlax']) (pick,team,loop)"
    `);
  });

  test.each([
    ['simulate_pokemon_hunt', '', true],
    ['simulate_pokemon_hunt', null, false],
    ['pokemon_hunt', [5, five], true],
    ['pokemon_hunt', [4, five], false],
    ['pokemon_hunt', ['6', five], false],
    ['pokemon_hunt', [6, five, 1], false],
    ['pokemon_hunt', [6, five.slice(1)], false],
    ['pokemon_hunt', [6, five.with(1, '')], false],
    ['pokemon_hunt', [6, five.with(1, null)], false],
    ['pokemon_hunt', [6, 'Eevee'], false],
    ['pokemon_hunt', null, false],
    ['pokemon_team_select', [['Charmander', 'Charmander'], ['Eevee']], true],
    ['pokemon_team_select', [['Charmander'], ['Eevee']], false],
    ['pokemon_team_select', [['Charmander', 'Charmander'], 7], false],
    ['pokemon_team_select', [['Charmander', 'Charmander'], ['Eevee'], []], false],
    ['pokemon_team_select', null, false],
  ])('%s returning %j holds: %s', (name, value, right) => expect(holds(name, value)).toBe(right));

  test('a hundred catches take more than a hundred tries', () => {
    const took = (tries) => holds('pokemon_hunt', [tries, Array(100).fill('Eevee')], '', 3);
    expect([took(100), took(101)]).toEqual([false, true]);
  });

  test.each([
    ['Charmander 2\nEevee 1', true],
    ['Counts of Snorlax and others\nCharmander 2\nEevee', true],
    ['Charmander **\nEevee *', true],
    ['Charmander 3\nEevee', false],
    ['Charmander 2\nEevee 1\nPikachu 0', false],
    ['', false],
  ])('print_poke_counts printing %j holds: %s', (printed, right) =>
    expect(holds('print_poke_counts', null, printed)).toBe(right),
  );
});
