import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { remove, temporaryFolder } from './temporary.js';

/** As for a submission to `grade`. A program may lie in a folder of downloads, so the nearest and smallest files go first. */
const MOST = { files: 2000, bytes: 32 * 2 ** 20, neighbours: 100 };
const PASSED_OVER = /^(\.git|\.?venv|env|node_modules|__pycache__|tallgrass-scratch-.*)$/;

function entriesOf(folder: string): { name: string; size?: number }[] {
  try {
    return readdirSync(folder).flatMap((name): { name: string; size?: number } | [] => {
      const stats = PASSED_OVER.test(name)
        ? undefined
        : statSync(join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile() ? { name, size: stats.size } : stats?.isDirectory() ? { name } : [];
    });
  } catch {
    return []; // A folder that we may not read is closed to the program too.
  }
}

/** The folders and files to copy, by their paths from `folder`. */
function contentsOf(folder: string, main: string): { folders: string[]; files: string[] } {
  const [folders, files] = [[''], [main]];
  let bytes = 0;
  for (const each of folders) {
    for (const { name, size } of entriesOf(join(folder, each)).sort(
      (a, b) => (a.size ?? Infinity) - (b.size ?? Infinity) || 0,
    )) {
      const path = join(each, name);
      if (files.length + folders.length > MOST.files) return { folders, files };
      if (size === undefined) folders.push(path);
      else if (path !== main && bytes + size <= MOST.bytes && files.push(path)) bytes += size;
    }
  }
  return { folders, files };
}

/** Copies of a program's folder, so that what it writes reaches neither the learner's own files nor another run. */
export class Scratch {
  private readonly root = temporaryFolder();
  private readonly contents: ReturnType<typeof contentsOf>;
  private readonly spare: { copy: string; state: string }[] = [];

  constructor(
    private readonly folder: string,
    main: string,
  ) {
    this.contents = contentsOf(folder, main);
    // Imports may lead out of the folder, to a neighbour or to installed packages.
    const parent = dirname(folder);
    const links = entriesOf(parent)
      .slice(0, MOST.neighbours)
      .map(({ name }) => join(parent, name));
    let above = folder;
    while (!existsSync(join(above, 'node_modules')) && above !== dirname(above)) above = dirname(above);
    for (const target of [...links, join(above, 'node_modules')]) {
      if (existsSync(target) && (process.platform !== 'win32' || statSync(target).isDirectory()))
        symlinkSync(target, join(this.root.path, basename(target)), 'junction');
    }
  }

  copy(): string {
    const copy = mkdtempSync(join(this.root.path, 'run-'));
    for (const path of this.contents.folders.slice(1)) mkdirSync(join(copy, path));
    for (const path of this.contents.files) copyFileSync(join(this.folder, path), join(copy, path));
    return copy;
  }

  /** Lends a copy for one run. It serves again if the run leaves it as it was. */
  async lend<Result>(use: (copy: string) => Promise<Result>): Promise<Result> {
    const stateOf = (copy: string): string =>
      `${[...this.contents.folders, ...this.contents.files].map((path) => statSync(join(copy, path), { throwIfNoEntry: false, bigint: true })?.mtimeNs)}`;
    const copy = this.spare.at(-1)?.copy ?? this.copy();
    const state = this.spare.pop()?.state ?? stateOf(copy);
    const result = await use(copy);
    if (stateOf(copy) === state) this.spare.push({ copy, state });
    else remove(copy);
    return result;
  }

  close(): void {
    this.root.close();
  }
}
