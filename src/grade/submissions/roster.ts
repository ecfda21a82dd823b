import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '../../assignment/group.js';
import { LEDGER } from '../output.js';
import { blackboard } from './blackboard.js';
import { brightspace } from './brightspace.js';
import { canvas } from './canvas.js';
import { type Entry, fileEntry, folderEntries, isDocument, isZip, split, textOf } from './entries.js';
import { gradescope } from './gradescope.js';
import type { Attempts, Claim, Layout, Learner } from './layout.js';
import { moodle } from './moodle.js';
import { plain } from './plain.js';
import { openZip } from './zip.js';

/** Canvas comes last, since its names are the least distinctive. */
const LAYOUTS: readonly Layout[] = [gradescope, moodle, blackboard, brightspace, canvas];
/** A zip inside the download is opened in memory. */
const MOST_INNER_ZIP = 512 * 2 ** 20;

export interface Submission {
  readonly learner: Learner;
  /** The learner's files under their own names, for each attempt, the last one first. */
  readonly attempts: readonly (readonly Entry[])[];
  /** The names at the top of the download that it came from. */
  readonly sources: readonly string[];
}

export interface Roster {
  readonly submissions: readonly Submission[];
  /** Files that have no row: those that submissions import, and those that are no program. */
  readonly helpers: readonly string[];
  readonly documents: readonly string[];
}

/** Whose each entry is, where a learning system has named it. */
export async function claimsOn(
  entries: readonly Entry[],
  attempts: Attempts = () => false,
): Promise<{ claims: Claim[]; rest: readonly Entry[] }> {
  let claims: Claim[] = [];
  let rest = entries;
  for (const layout of LAYOUTS) {
    claims = claims.concat(await layout(rest, attempts));
    const claimed = new Set(claims.map(({ entry }) => entry));
    rest = rest.filter((entry) => !claimed.has(entry));
  }
  return { claims, rest };
}

function submissionOf(claims: readonly Claim[]): Submission {
  const attempts = [...groupBy(claims, ({ attempt = 0 }) => attempt)]
    .sort(([a], [b]) => b - a)
    .map(([, own]) => own);
  return {
    learner: (attempts.flat()[0] as Claim).learner,
    attempts: attempts.map((own) =>
      own.flatMap(({ entry, path }) => (path && entry.kind !== 'folder' ? { ...entry, path } : [])),
    ),
    sources: [...new Set(claims.map(({ entry }) => split(entry.path)[0]))],
  };
}

/** What is in the one folder or zip that holds everything else, if there is such a one. */
async function unwrapped(entries: readonly Entry[]): Promise<readonly Entry[] | undefined> {
  const work = entries.filter(({ path }) => path.includes('/') || !isDocument(path));
  const [first] = work;
  if (!first || new Set(work.map(({ path }) => split(path)[0])).size > 1) return undefined;
  if (first.path.includes('/'))
    return work.map((entry) => ({ ...entry, path: split(entry.path)[1] })).filter(({ path }) => path);
  if (!isZip(first.path) || first.kind === 'link' || first.size > MOST_INNER_ZIP) return undefined;
  const zip = await first
    .read()
    .then((bytes) => openZip(bytes, first.path))
    .catch(() => undefined);
  return zip?.entries;
}

async function rosterOf(entries: readonly Entry[], attempts: Attempts, zipped: boolean): Promise<Roster> {
  const named = await claimsOn(entries, attempts);
  const inside = named.claims.length ? undefined : await unwrapped(entries);
  const inner = inside && (await rosterOf(inside, attempts, zipped));
  // A zip often wraps the class in a folder. One learner's folder holds just one piece of work.
  if (
    inner &&
    (inner.submissions.some(({ learner }) => learner.system) || (zipped && inner.submissions.length > 1))
  )
    return inner;
  const { claims, helpers, documents } = await plain(named.rest, attempts);
  const byLearner = groupBy([...named.claims, ...claims], ({ learner }) => learner.key);
  return { submissions: [...byLearner.values()].map(submissionOf), helpers, documents };
}

/** One file is one learner, with the helpers and, in a download, the learner's other files beside it. */
async function rosterOfFile(path: string, attempts: Attempts): Promise<Roster> {
  const name = basename(path);
  const beside = folderEntries(dirname(path), () => true).filter((entry) => entry.path !== name);
  const file = fileEntry(realpathSync(path), name);
  // It is no helper, whatever imports it.
  const text = await textOf(file);
  const { submissions } = await rosterOf(
    [file, ...beside],
    (source) => source === text || attempts(source),
    false,
  );
  const own = submissions.filter(({ learner, sources }) =>
    (learner.system ? sources : [learner.key]).includes(name),
  );
  return { submissions: own, helpers: [], documents: [] };
}

async function isOnePiece({ submissions }: Roster, attempts: Attempts): Promise<boolean> {
  if (submissions.some(({ learner }) => learner.system)) return false;
  let pieces = 0;
  for (const entry of submissions.flatMap((submission) => submission.attempts.flat()))
    if (isZip(entry.path) || (!isDocument(entry.path) && attempts(await textOf(entry)))) pieces += 1;
  return submissions.length <= 1 || pieces === 1;
}

/** Opens a folder, a zip or one file, less the folders `out` and `solutions`. Its submissions can be read until `close`. */
export async function openClass(
  path: string,
  out: string,
  attempts: Attempts,
  solutions?: string,
): Promise<Roster & { close?(): void }> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`there is no folder, zip or file ${path}`);
  if (stats.isDirectory()) {
    const [folder, results] = [realpathSync(path), existsSync(out) ? realpathSync(out) : resolve(out)];
    if (folder === results) throw new Error('--out must not be the folder of submissions itself');
    const teachers = [results, solutions && realpathSync(solutions)];
    const isTeachers = (place: string): boolean =>
      teachers.includes(resolve(place)) || existsSync(join(place, `${LEDGER}grade`));
    const entries = folderEntries(folder, isTeachers).filter(
      // Nor is a folder that was made only to hold the results anybody's work.
      (entry) => entry.kind !== 'folder' || !resolve(results).startsWith(join(folder, entry.path)),
    );
    return rosterOf(entries, attempts, false);
  }
  if (!isZip(path)) return rosterOfFile(path, attempts);
  const { entries, close } = await openZip(path, basename(path));
  const roster = await rosterOf(entries, attempts, true);
  // A zip that a learning system named after one learner is that learner's submission, not a class.
  const { claims } = await claimsOn([fileEntry(path, basename(path))]);
  const isOwn = claims.length && (await isOnePiece(roster, attempts));
  return { ...(isOwn ? await rosterOfFile(path, attempts) : roster), close };
}
