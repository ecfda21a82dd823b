import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { sumBy } from 'es-toolkit';
import { type Zippable, zipSync } from 'fflate';
import { PACKAGE } from '../../languages/language.js';
import { isFile } from '../../run/files.js';
import type { CheckSettings } from '../checker.js';
import { runScript, SETUP } from './scripts.js';

const MOST_MEBIBYTES = 32;
/** Only the page needs these. */
const UNUSED = ['pyodide', 'sirv'];
const MADE_ON_UNIX = 3;

/** From each name in the zip to the file that it copies. */
type Files = [name: string, path: string][];

const slashed = (path: string): string => path.replaceAll(sep, '/');

function filesIn(folder: string, under: string): Files {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): Files => {
    const [name, path] = [`${under}/${entry.name}`, join(folder, entry.name)];
    if (/^(node_modules|__pycache__)$|\.(map|d\.[cm]?ts)$/.test(entry.name)) return [];
    return entry.isDirectory() ? filesIn(path, name) : [[name, path]];
  });
}

/** The libraries that a package needs, as they are installed here, so that the image installs nothing from npm. */
function librariesOf(folder: string, under: string, above: readonly string[] = []): Files {
  const manifest = join(folder, 'package.json');
  const names = Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies ?? {});
  return names.flatMap((name) => {
    if (UNUSED.includes(name) || above.includes(name)) return [];
    const places = createRequire(manifest).resolve.paths(`${name}/package.json`) ?? [];
    const found = places.map((place) => join(place, name)).find((path) => existsSync(path));
    if (!found) throw new Error(`the package ${name} is missing: install tallgrass again`);
    const [path, inside] = [realpathSync(found), `${under}/node_modules/${name}`];
    return [...filesIn(path, inside), ...librariesOf(path, inside, [...above, name])];
  });
}

/** It goes in node_modules, so that a teacher's module can import it. */
function tallgrassFiles(): Files {
  const under = 'node_modules/tallgrass';
  return [
    ...['package.json', 'LICENSE'].map((name): Files[number] => [`${under}/${name}`, join(PACKAGE, name)]),
    ...['dist', 'src/languages'].flatMap((name) => filesIn(join(PACKAGE, name), `${under}/${name}`)),
    ...librariesOf(PACKAGE, under),
  ].filter(([name]) => !name.startsWith(`${under}/dist/web/`));
}

/** A module, and every file that it or its imports name by a relative path. */
function moduleFiles(path: string): string[] {
  const found = new Set([path]);
  for (const file of found) {
    const source = /\.[cm]?[jt]s$/i.test(file) ? readFileSync(file, 'utf8') : '';
    for (const [, named = ''] of source.matchAll(/['"`]([^'"`\n\0]{1,200}\.\w{1,5})['"`]/g)) {
      const other = join(dirname(file), named);
      if (isFile(other)) found.add(other);
    }
  }
  return [...found];
}

/** The files of a teacher's module or recording, and GAME as it is among them. */
function assignmentFiles(game: string): { files: Files; game: string } {
  const path = resolve(game);
  const paths = moduleFiles(path);
  if (sumBy(paths, (each) => statSync(each).size) > MOST_MEBIBYTES * 2 ** 20)
    throw new Error(`${game} and the files that it names hold more than ${MOST_MEBIBYTES} MiB`);
  let top = dirname(path);
  while (paths.some((each) => relative(top, each).startsWith(`..${sep}`))) top = dirname(top);
  const nameOf = (each: string): string => slashed(join('assignment', relative(top, each)));
  return { files: paths.map((each) => [nameOf(each), each]), game: `source/${nameOf(path)}` };
}

/** The zip to upload to Gradescope. */
export function autograderZip(settings: CheckSettings & { points?: number }): Uint8Array {
  const { files, game } = settings.builtIn
    ? { files: [], game: settings.game }
    : assignmentFiles(settings.game);
  const script = (text: string): Zippable[string] => [
    Buffer.from(text),
    { os: MADE_ON_UNIX, attrs: 0o100755 << 16 },
  ];
  return zipSync({
    'setup.sh': script(SETUP),
    run_autograder: script(runScript({ ...settings, game })),
    ...Object.fromEntries([...files, ...tallgrassFiles()].map(([name, path]) => [name, readFileSync(path)])),
  });
}
