import { groupBy } from '../../assignment/group.js';
import { type Entry, isDocument, split, textOf } from './entries.js';
import type { Attempts, Claim } from './layout.js';

/** `lastfirst_LATE_USER_ATTACHMENT_file`. Anonymous grading has `anon_CODE` for the name and the user. */
const NAME =
  /^(?<name>[^\s/]*?)_?(?<late>(?<=^|_)LATE_)?(?<id>(?<=^|_)anon_[a-z\d]{5}|(?<=_)[1-9]\d*)_(?:(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html)$/i;
/** Canvas numbers a file whose name the learner has used before, in any assignment. */
const NUMBER = /(-\d+)+(?=(\.[a-z]\w*)+$)/i;

type Upload = Claim & { readonly path: string; readonly attachment: number };

/** Gives one learner's files their own names back. */
function unnumbered(uploads: readonly Upload[]): Claim[] {
  return [...groupBy(uploads, ({ path }) => path.replace(NUMBER, ''))].flatMap(([path, namesakes]) => {
    // `part-1.py` beside `part-2.py` may be what the learner called them.
    if (namesakes.length > 1 && !namesakes.some((upload) => upload.path === path)) return namesakes;
    const last = namesakes.reduce((a, b) => (b.attachment > a.attachment ? b : a));
    // So may `level-1.txt`, and a second copy of data does no harm.
    const others = namesakes.map((each) =>
      isDocument(path) && each.path !== path ? each : { ...each, path: undefined },
    );
    return [...others, { ...last, path }];
  });
}

/** Whether what reads as one learner is a class: a folder `hw_3_2026_all`, or `hw_3_101_ann.py` and `hw_3_102_bob.py`. */
async function isClass(uploads: readonly Upload[], attempts: Attempts): Promise<boolean> {
  if (uploads.some(({ path }) => path.includes('/'))) return true;
  let programs = 0;
  for (const { path, entry } of uploads) {
    if (!NUMBER.test(path) && !isDocument(path) && attempts(await textOf(entry))) programs += 1;
  }
  return programs > 1;
}

export async function canvas(entries: readonly Entry[], attempts: Attempts): Promise<Claim[]> {
  const found = entries.flatMap((entry) => {
    const [top, rest] = split(entry.path);
    const { name, late, id, attachment, file = '' } = top.match(NAME)?.groups ?? {};
    if (!id) return [];
    const submission = name ? `${name}_${id}` : id;
    const who = { key: `canvas ${submission}`, submission, name: name || undefined, id, late: Boolean(late) };
    const learner = { ...who, system: 'Canvas' as const };
    // A folder is a learner's zip that the teacher has unpacked.
    const path = top === entry.path ? file : `${file}/${rest}`;
    return { learner, entry, top, path, attachment: Number(attachment) };
  });
  const byLearner = groupBy(found, ({ learner }) => learner.key);
  if (byLearner.size === 1 && (await isClass(found, attempts))) return [];
  return [...byLearner.values()].flatMap((own) => {
    const uploads = own.filter(({ path }) => path);
    // Each upload has a number of its own, so `hw_3_2_ann.py` and `hw_3_2_bob.py` are not from Canvas.
    const count = (key: 'top' | 'attachment'): number => new Set(uploads.map((each) => each[key])).size;
    if (count('attachment') < count('top')) return [];
    return [...own.filter(({ path }) => !path), ...unnumbered(uploads)];
  });
}
