import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';

const read = (path) => readFileSync(path, 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function saved(name, content = '') {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const SOURCE = {
  energy: read('test/programs/energy.py'),
  wild: read('test/programs/wild.py'),
  hunt: read('examples/hunt_starter.py') + read('test/programs/hunt.py'),
  TypeScript: read('test/programs/wild.ts'),
  JavaScript: transformSync(read('test/programs/wild.ts'), { loader: 'ts' }).code,
  Java: read('test/programs/Wild.java'),
  C: read('test/programs/wild.c'),
  'C++': read('test/programs/wild.cpp'),
};

/** The page's larger job is a program ten times as long, that plays ten times. */
export const TENFOLD_WILD = [
  'import contextlib, io, sys\ntyped = sys.stdin.read()',
  ...Array.from({ length: 10 }, (_, i) => {
    const source = `sys.stdin = io.StringIO(typed)\n${SOURCE.wild}`;
    return i === 9
      ? source
      : `with contextlib.redirect_stdout(io.StringIO()):\n${source.replace(/^/gm, '    ')}`;
  }),
].join('\n');

export const WRONG = [
  SOURCE.wild.replace('min(max(number, 0), 150)', 'min(number, 150)'),
  SOURCE.wild.replace('turn < turns', 'turn < turns // often * often'),
  SOURCE.wild.replace('    print(answer)\n', '').replace('-10)', '10)'),
  SOURCE.wild.replace('runs away', 'runs off'),
  SOURCE.wild.replace('STEPS.get(direction.upper(), (0, 0))', 'STEPS[direction.upper()]'),
];

/** The first can be seen to be endless. The second must be given all its time. */
export const HANGING = [
  SOURCE.wild.replace('turn += 1', 'while True: pass'),
  SOURCE.wild.replace('record.append("Win")', 'while kind == "W": turn += 1'),
];

/** Each round of these loops is slow, so counting rounds would not end them soon. */
export const SLOW_HANGS = {
  JavaScript: `for (const all = []; ; all.sort()) all.push('N');\n${SOURCE.JavaScript}`,
  wild: SOURCE.wild.replace('turn += 1', 'while True: record = sorted(record + ["N"])'),
};

/** Half of the class is wrong, and one in ten of it hangs. No two files are alike. */
export function classOf(size) {
  const paths = Array.from({ length: size }, (_, i) => {
    const wrong = i % 10 === 9 ? HANGING[(i % 20) >> 4] : WRONG[Math.floor((i * 2) / 5) % WRONG.length];
    const source = (i % 2 ? wrong : SOURCE.wild).replaceAll(/\bplace\b/g, `place_${i}`);
    return saved(`class-${size}/learner-${i}.py`, source);
  });
  return { folder: dirname(paths[0]), paths };
}

/** A teacher's solution and two samples, with four readings for each `size`. */
export function rainfall(size) {
  const solution = `readings = []
for day in range(int(input("How many days? "))):
    reading = int(input("Rainfall: "))
    if reading < 0:
        print("That is no reading.")
    else:
        readings.append(reading)
        if reading >= 40:
            print("Flood warning!")
print("Total:", sum(readings), "Wettest:", max(readings, default=0))
`;
  const sample = (name, readings) =>
    saved(`rain-${size}/${name}`, `${4 * size}\n${`${readings.join('\n')}\n`.repeat(size)}`);
  return [
    saved(`rain-${size}/rain.py`, solution),
    sample('1.in', [3, 0, 52, 17]),
    sample('2.in', [12, -1, 40, 8]),
  ];
}

/** The path of a module that holds a variation, such as `energy({ commands: 100 })`. */
export function variation(name, call) {
  return saved(
    name,
    `import * as games from '${pathToFileURL(resolve('dist/index.js'))}';\nexport default games.${call};\n`,
  );
}
