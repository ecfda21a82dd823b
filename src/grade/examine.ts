import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../assignment/text.js';
import { unchecked } from '../report/report.js';
import { remove } from '../run/temporary.js';
import type { Checker, Outcome } from './checker.js';
import { type Entry, Unusable } from './submissions/entries.js';
import { importsOf, isImportedBy } from './submissions/imports.js';
import { type Staged, stage } from './submissions/stage.js';

const MOST_CODE = { files: 20, bytes: 256 * 1024 };

export interface Code {
  readonly path: string;
  readonly text: string;
}

/** The program, what it imports, and any other file that a finding points into. */
function codeOf({ folder, files }: Staged, { choice, report }: Outcome): Code[] {
  const pointedAt = report.findings.flatMap(({ printedAt, lookAt = [] }) => [printedAt ?? [], lookAt].flat());
  const named = files.filter(({ path }) => pointedAt.some(({ file }) => `/${path}`.endsWith(`/${file}`)));
  const wanted = new Set([...(choice ? [choice.path] : []), ...named.map(({ path }) => path)]);
  const code: Code[] = [];
  let room = MOST_CODE.bytes;
  for (const path of wanted) {
    // Without the sandbox, a program can remove its own files.
    if (!existsSync(join(folder, path))) continue;
    const bytes = readFileSync(join(folder, path));
    if (bytes.includes(0) || bytes.length > room || code.length === MOST_CODE.files) continue;
    room -= bytes.length;
    const text = new TextDecoder().decode(bytes);
    code.push({ path, text });
    const imports = importsOf(path, text);
    for (const file of files) if (isImportedBy(file.path, imports)) wanted.add(file.path);
  }
  return code;
}

/** Stages one learner's files in `folder`, checks them and removes them. It throws only for a failure of ours. */
export async function examine(
  assignment: string,
  attempts: readonly (readonly Entry[])[],
  folder: string,
  check: Checker,
): Promise<Outcome & { code: Code[] }> {
  try {
    const staged = await stage(attempts, folder);
    const outcome = await check(staged);
    return { ...outcome, code: codeOf(staged, outcome) };
  } catch (error) {
    if (!(error instanceof Unusable)) throw new Error(`grading failed in ${tmpdir()}: ${messageOf(error)}`);
    return { report: unchecked(assignment, error.message), code: [] };
  } finally {
    remove(folder);
  }
}
