// Prints ratios measured side by side. Give words to run only the rows that hold one: npm run bench -- check
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname, resolve } from 'node:path';
import { timePageCheck } from './page.js';
import { classOf, SOURCE, saved, TENFOLD_WILD, variation, WRONG } from './programs.js';

// These would slow the baselines, and flatter us.
const { NODE_EXTRA_CA_CERTS, PYTHONUNBUFFERED, ...env } = process.env;
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], {
  encoding: 'utf8',
});
const NODE = process.execPath;
const CLI = [NODE, resolve('dist/tallgrass.cjs')];
/** A new seed each time, so that nothing can be tuned to the inputs. */
const SEED = `${Date.now() % 1_000_000}`;
const sink = saved('output');

/** The median milliseconds of a command that reads one file and writes another. */
function time([file, ...args], { input = saved('empty'), runs = 5, status = 0 } = {}) {
  const times = Array.from({ length: runs }, () => {
    const stdio = [openSync(input, 'r'), openSync(sink, 'w'), 'pipe'];
    const start = performance.now();
    const result = spawnSync(file, args, { stdio, env });
    const elapsed = performance.now() - start;
    for (const descriptor of stdio.slice(0, 2)) closeSync(descriptor);
    if (![status].flat().includes(result.status))
      throw new Error(`${args.join(' ')} ended with ${result.status}: ${result.stderr}`);
    return elapsed;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

const check = (game, path, options) => time([...CLI, 'check', game, path, '--seed', SEED], options);

/** A serial shell loop over some inputs, scaled to `count` of them. */
function shellLoop(command, folder, count) {
  const loop = 'folder=$1; shift; for input in "$folder"/*.in; do "$@" < "$input" || exit; done';
  const files = Number(execFileSync('sh', ['-c', 'ls "$1"/*.in | wc -l', 'sh', folder]));
  return (time(['sh', '-c', loop, 'sh', folder, ...command]) / files) * count;
}

function casesOf(game) {
  const folder = dirname(saved(`cases-${game}/keep`));
  time([...CLI, 'cases', game, '--out', folder], { runs: 1 });
  return folder;
}

const path = Object.fromEntries(
  ['energy', 'wild', 'hunt'].map((game) => [game, saved(`${game}/hw.py`, SOURCE[game])]),
);
const huntAlone = (catches) =>
  saved(
    `hunt-${catches}/hw.py`,
    SOURCE.hunt.replace('hunt(20)', `hunt(${catches})`).replace('bag, 4', 'bag, 0'),
  );
const walk = (turns) => {
  const answers = Array.from(
    { length: turns },
    (_, i) => `${'NESWx'[(Math.random() * 5) | 0]}\n${i % 3 === 2 ? `${'WGx'[i % 7] ?? 'W'}\n` : ''}`,
  );
  return saved(`walk-${turns}`, `${turns}\nPiki\n3\n${answers.join('')}`);
};
const longWild = (turns) => time([...CLI, 'wild'], { input: walk(turns), runs: 3 });
const longHunt = (catches) => time([...CLI, 'hunt', '--catches', `${catches}`, '--team', '0'], { runs: 3 });
const graded = new Map();
const grade = (size) => {
  const out = `${dirname(sink)}/grades-${size}`;
  if (!graded.has(size))
    graded.set(size, time([...CLI, 'grade', 'wild', classOf(size).folder, '--out', out], { runs: 1 }));
  return graded.get(size);
};

/** Each row gives [ours, baseline]. `faster` rows want the baseline to be slower; `at most` rows, not much faster. */
const ROWS = [
  ...['energy', 'wild'].map((game) => [
    `check ${game}, 5,000 inputs`,
    'faster',
    100,
    () => [check(game, path[game]), shellLoop([PYTHON, path[game]], casesOf(game), 5000)],
  ]),
  [
    'check hunt, 1,000 runs',
    'faster',
    20,
    () => [check('hunt', path.hunt), shellLoop([PYTHON, huntAlone(20)], casesOf('wild'), 1000)],
  ],
  ...WRONG.map((source, i) => [
    `check wrong wild ${i + 1}, against right`,
    'at most',
    3,
    () => [check('wild', saved(`wrong-${i}/hw.py`, source), { status: 1 }), check('wild', path.wild)],
  ]),
  [
    'check JavaScript',
    'faster',
    1.5,
    () => {
      const script = saved('script/hw.mjs', SOURCE.javascript);
      const { inputsTried } = JSON.parse(
        execFileSync(NODE, [CLI[1], 'check', 'wild', script, '--json', '--seed', SEED]),
      );
      return [check('wild', script, { runs: 3 }), shellLoop([NODE, script], casesOf('wild'), inputsTried)];
    },
  ],
  [
    'grade 300, against check on each',
    'faster',
    1.5,
    () => {
      const { paths } = classOf(300);
      const each = (some) =>
        some.reduce((sum, file) => sum + check('wild', file, { runs: 1, status: [0, 1] }), 0);
      // The class repeats its first twenty, but for three that hang.
      return [grade(300), each(paths.slice(0, 20)) * (297 / 20) + 3 * each([paths[50]])];
    },
  ],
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
    () => [longWild(1e6), time([PYTHON, path.wild], { input: walk(1e6), runs: 3 })],
  ],
  [
    'long hunt, 1,000,000 catches',
    'faster',
    2,
    () => [longHunt(1e6), time([PYTHON, huntAlone(1e6)], { runs: 3 })],
  ],
  [
    'page check, against command line',
    'at most',
    4,
    async () => [await timePageCheck('wild', SOURCE.wild), check('wild', path.wild)],
  ],
  ['tenfold wild', 'at most', 12, () => [longWild(1e7), longWild(1e6)]],
  ['tenfold hunt', 'at most', 12, () => [longHunt(1e7), longHunt(1e6)]],
  [
    'tenfold check JavaScript',
    'at most',
    12,
    () => {
      const large = saved(
        'large/hw.mjs',
        SOURCE.javascript.replaceAll('150', '1500').replaceAll('75', '750'),
      );
      return [
        check(variation('wide.mjs', 'wild({ size: 1500 })'), large, { runs: 1 }),
        check('wild', saved('small/hw.mjs', SOURCE.javascript), { runs: 1 }),
      ];
    },
  ],
  [
    'tenfold page check',
    'at most',
    12,
    async () => [await timePageCheck('wild', TENFOLD_WILD), await timePageCheck('wild', SOURCE.wild)],
  ],
  ['tenfold grade', 'at most', 12, () => [grade(300), grade(30)]],
  ...[
    [
      'energy',
      'right',
      'energy({ commands: 100 })',
      SOURCE.energy.replace('range(10)', 'range(100)'),
      SOURCE.energy,
    ],
    [
      'energy',
      'wrong',
      'energy({ commands: 100 })',
      ...[100, 10].map((n) => SOURCE.energy.replace('range(10)', `range(${n})`).replace('>= 5', '> 5')),
    ],
    ['hunt', 'right', 'hunt({ catches: 200 })', SOURCE.hunt.replaceAll('20', '200'), SOURCE.hunt],
  ].map(([game, verdict, call, large, small]) => [
    `tenfold check ${game}, ${verdict}`,
    'at most',
    12,
    () => {
      const options = { runs: 3, status: verdict === 'right' ? 0 : 1 };
      return [
        check(variation('large.mjs', call), saved('large/hw.py', large), options),
        check(game, saved('small/hw.py', small), options),
      ];
    },
  ]),
];

const words = process.argv.slice(2);
console.log(
  `${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}, ${execFileSync(PYTHON, ['-V'])}`,
);
console.log('| work | ours | baseline | ratio | must reach |\n|---|--:|--:|--:|---|');
for (const [name, sense, bound, measure] of ROWS.filter(
  ([row]) => !words.length || words.some((word) => row.includes(word)),
)) {
  const [ours, baseline] = await measure();
  const ratio = sense === 'faster' ? baseline / ours : ours / baseline;
  const met = sense === 'faster' ? ratio >= bound : ratio <= bound;
  const shown = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);
  const wanted = sense === 'faster' ? `${bound}× faster` : `at most ${bound}×`;
  console.log(
    `| ${name} | ${shown(ours)} | ${shown(baseline)} | ${ratio.toFixed(ratio < 20 ? 1 : 0)}× | ${wanted}${met ? '' : ': **missed**'} |`,
  );
}
