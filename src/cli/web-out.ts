import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Lists what was written, so that a later run can tell its own files from the user's. */
const RECORD = '.tallgrass-web.json';
const OWN_PATH = /^(pyodide-[\w.]+\/)?\w[\w.-]*$/;

const hashOf = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

/** A file's hash, `undefined` if nothing is there, and `''` for a folder or a link. */
function hashAt(path: string): string | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  return found && (found.isFile() ? hashOf(readFileSync(path)) : '');
}

function inTheWay(path: string): Error {
  return new Error(
    `${path} is not as tallgrass web left it, so nothing was written: move it, or choose another folder`,
  );
}

function recordIn(out: string): Map<string, unknown> {
  const path = join(out, RECORD);
  const hash = hashAt(path);
  if (hash === undefined) return new Map();
  try {
    const { version, files } = JSON.parse(readFileSync(path, 'utf8'));
    if (hash && version === 1) return new Map(Object.entries(files).filter(([name]) => OWN_PATH.test(name)));
  } catch {
    // It is refused below, like any other file that is not ours.
  }
  throw inTheWay(path);
}

/** Copies `site`, which maps paths under `out` to their sources. It replaces only its own, unchanged files. */
export function writeSite(site: ReadonlyMap<string, string>, out: string): void {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${out} is a file, and --out needs a folder`);
  }
  const written = recordIn(out);
  const files = [...site].map(([name, source]) => {
    const content = readFileSync(source);
    return { name, path: join(out, name), content, hash: hashOf(content) };
  });
  const changed = files.filter(({ name, path, hash }) => {
    const found = hashAt(path);
    if (found !== undefined && found !== hash && found !== written.get(name)) throw inTheWay(path);
    return found !== hash;
  });

  for (const { path, content } of changed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  for (const [name, hash] of written) {
    if (!site.has(name) && hash && hashAt(join(out, name)) === hash) rmSync(join(out, name));
  }
  const record = { version: 1, files: Object.fromEntries(files.map(({ name, hash }) => [name, hash])) };
  writeFileSync(join(out, RECORD), `${JSON.stringify(record, null, 2)}\n`);
}
