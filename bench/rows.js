import { execFileSync } from 'node:child_process';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { againstLoop, CLI, check, fresh, made, NODE, PYTHON, shellLoop, time } from './measure.js';
import { timePageCheck } from './page.js';
import {
  classOf,
  HANGING,
  rainfall,
  SLOW_HANGS,
  SOURCE,
  saved,
  TENFOLD_WILD,
  variation,
  WRONG,
} from './programs.js';

const remembered = (work) => {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key);
};
const program = (name, source) => saved(`${basename(fresh())}/${name}`, source);
const python = (source) => program('hw.py', source);

const huntAlone = (catches) =>
  python(SOURCE.hunt.replace('hunt(20)', `hunt(${catches})`).replace('bag, 4', 'bag, 0'));
const walk = (turns) => {
  const answers = Array.from(
    { length: turns },
    (_, i) => `${'NESWx'[(Math.random() * 5) | 0]}\n${i % 3 === 2 ? `${'WGx'[i % 7] ?? 'W'}\n` : ''}`,
  );
  return saved(`walk-${turns}`, `${turns}\nPiki\n3\n${answers.join('')}`);
};
const longWild = (turns) => time([...CLI, 'wild'], { input: walk(turns), runs: 3 });
const longHunt = (catches) => time([...CLI, 'hunt', '--catches', `${catches}`, '--team', '0'], { runs: 3 });
const writing = (args, runs = 3) => time(() => [...CLI, ...args, '--out', fresh()], { runs });
const grade = remembered((size) => writing(['grade', 'wild', classOf(size).folder], 1));
const drafted = remembered((size) => made('new', ...rainfall(size)));
/** A folder keeps its solution's runs for the default seed. */
const USUAL = { seed: '1' };
const right = () => check('wild', python(SOURCE.wild));

/** Each language's right `wild`, with the command that starts it once it is built. */
const LANGUAGES = [
  ['JavaScript', 100, 'hw.mjs', (path) => [NODE, path]],
  ['TypeScript', 100, 'hw.ts', () => [NODE, program('hw.mjs', SOURCE.JavaScript)]],
  ['Java', 60, 'Wild.java', (path) => built('javac', [path], ['java', '-cp', dirname(path), 'Wild'])],
  ['C', 1.5, 'hw.c', (path) => built('cc', [path, '-o', `${path}.out`], [`${path}.out`])],
  ['C++', 1.5, 'hw.cpp', (path) => built('c++', [path, '-o', `${path}.out`], [`${path}.out`])],
];

function built(compiler, args, command) {
  execFileSync(compiler, args);
  return command;
}

/** The same game, ten times as large. */
const LARGER = {
  wild: ['wild({ size: 1500 })', (source) => source.replaceAll('150', '1500').replaceAll('75', '750')],
  energy: ['energy({ commands: 100 })', (source) => source.replace('range(10)', 'range(100)')],
  hunt: ['hunt({ catches: 200 })', (source) => source.replaceAll('20', '200')],
};

function tenfold(game, name, source, status = 0) {
  const [call, enlarged] = LARGER[game];
  return [
    check(variation('large.mjs', call), program(name, enlarged(source)), { runs: 1, status }),
    check(game, program(name, source), { runs: 3, status }),
  ];
}

/** A row that is `faster` than its baseline, or `at most` some times it, gives both times. One that is `within` some seconds gives its own. */
export const ROWS = [
  ...['energy', 'wild'].map((game) => [
    `check ${game}, 5,000 inputs`,
    'faster',
    130,
    () => againstLoop(game, python(SOURCE[game]), [PYTHON, python(SOURCE[game])]),
  ]),
  [
    'check an assignment made by new',
    'faster',
    100,
    () => againstLoop(drafted(1), rainfall(1)[0], [PYTHON, rainfall(1)[0]], USUAL),
  ],
  [
    'check it after an edit, or with a new seed',
    'within',
    5,
    () => check(drafted(1), rainfall(1)[0], { runs: 1 }),
  ],
  [
    'check its recording',
    'faster',
    100,
    () => againstLoop(made('record', drafted(1)), rainfall(1)[0], [PYTHON, rainfall(1)[0]]),
  ],
  [
    'check hunt, 1,000 runs',
    'faster',
    25,
    () => againstLoop('hunt', python(SOURCE.hunt), [PYTHON, huntAlone(20)], { cases: 'wild' }),
  ],
  ...WRONG.map((source, i) => [
    `check wrong wild ${i + 1}, against right`,
    'at most',
    3,
    () => [check('wild', python(source), { status: 1, runs: 3 }), right()],
  ]),
  [
    'check a hang that counts for ever, against right',
    'at most',
    10,
    () => [
      check('wild', python(SOURCE.wild.replace('turn += 1', 'while True: turn += 1')), {
        status: 1,
        runs: 1,
      }),
      right(),
    ],
  ],
  [
    'check a hang on every input, against right',
    'at most',
    10,
    () => [check('wild', python(HANGING[0]), { status: 1, runs: 1 }), right()],
  ],
  ...LANGUAGES.map(([language, bound, name, start]) => [
    `check ${language}`,
    'faster',
    bound,
    () =>
      againstLoop('wild', program(name, SOURCE[language]), start(program(name, SOURCE[language])), {
        rounds: 3,
      }),
  ]),
  [
    'check a slow hang in JavaScript, against right',
    'at most',
    10,
    () => [
      check('wild', program('hw.mjs', SLOW_HANGS.JavaScript), { status: 1, runs: 1 }),
      check('wild', program('hw.mjs', SOURCE.JavaScript), { runs: 3 }),
    ],
  ],
  [
    'library check, against command line',
    'at most',
    1.5,
    () => {
      const call = `(await import('${pathToFileURL(resolve('dist/index.js'))}')).check('wild', process.argv[1])`;
      return [time([NODE, '--input-type=module', '-e', call, python(SOURCE.wild)]), right()];
    },
  ],
  [
    'page check, against command line',
    'at most',
    4,
    async () => [await timePageCheck('wild', SOURCE.wild), right()],
  ],
  ['page check of a slow hang', 'within', 20, () => timePageCheck('wild', SLOW_HANGS.wild)],
  [
    'grade 100, against a plain loop',
    'faster',
    200,
    () => {
      const loop = shellLoop([PYTHON, python(SOURCE.wild)], 'wild');
      const [before, ours, after] = [loop(100 * 5000, 15), grade(100), loop(100 * 5000, 15)];
      return [ours, (before + after) / 2];
    },
  ],
  [
    'grade 100, against check on each',
    'faster',
    1.5,
    () => {
      const some = classOf(100).paths.slice(0, 20);
      return [
        grade(100),
        5 * some.reduce((sum, file) => sum + check('wild', file, { runs: 1, status: [0, 1] }), 0),
      ];
    },
  ],
  ['new', 'within', 5, () => writing(['new', ...rainfall(1)])],
  ['record', 'within', 2, () => writing(['record', drafted(1)])],
  ['start', 'within', 1, () => writing(['start', 'wild'])],
  ['web --out', 'within', 2, () => writing(['web', 'wild', drafted(1)])],
  ['gradescope', 'within', 2, () => writing(['gradescope', drafted(1)])],
  [
    'piped game, against bare node',
    'at most',
    2,
    () => [
      time([...CLI, 'energy'], { input: 'test/examples/energy-1.in', runs: 41 }),
      time([NODE, '-e', ''], { runs: 41 }),
    ],
  ],
  [
    'long wild, 1,000,000 turns',
    'faster',
    2,
    () => [longWild(1e6), time([PYTHON, python(SOURCE.wild)], { input: walk(1e6), runs: 1 })],
  ],
  [
    'long hunt, 1,000,000 catches',
    'faster',
    2,
    () => [longHunt(1e6), time([PYTHON, huntAlone(1e6)], { runs: 1 })],
  ],
  ...[
    ['wild', () => [longWild(1e7), longWild(1e6)]],
    ['hunt', () => [longHunt(1e7), longHunt(1e6)]],
    ['check energy, right', () => tenfold('energy', 'hw.py', SOURCE.energy)],
    ['check energy, wrong', () => tenfold('energy', 'hw.py', SOURCE.energy.replace('>= 5', '> 5'), 1)],
    ['check hunt, right', () => tenfold('hunt', 'hw.py', SOURCE.hunt)],
    ...LANGUAGES.map(([language, , name]) => [
      `check ${language}`,
      () => tenfold('wild', name, SOURCE[language]),
    ]),
    ['new', () => [10, 1].map((size) => writing(['new', ...rainfall(size)], 1))],
    [
      'check, made by new',
      () => [10, 1].map((size) => check(drafted(size), rainfall(size)[0], { runs: 3, ...USUAL })),
    ],
    [
      'page check',
      async () => [await timePageCheck('wild', TENFOLD_WILD), await timePageCheck('wild', SOURCE.wild)],
    ],
    ['grade', () => [grade(100), grade(10)]],
  ].map(([name, measure]) => [`tenfold ${name}`, 'at most', 12, measure]),
];
