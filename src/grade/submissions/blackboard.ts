import { groupBy } from '../../assignment/group.js';
import { type Entry, textOf } from './entries.js';
import type { Claim } from './layout.js';

/** `Title_username_attempt_TIME_file`, and a receipt with `.txt` in place of `_file`. */
const NAME = /^(?<prefix>[^/]+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s;

/** A title and a username may both hold `_`. Only the title is the same for the whole class. */
function usernameIn(prefix: string, all: readonly string[]): string {
  const parts = prefix.split('_');
  const own = parts.findIndex((_, i) =>
    all.some((other) => !other.startsWith(`${parts.slice(0, i + 1).join('_')}_`)),
  );
  return parts.slice(own).join('_');
}

export async function blackboard(entries: readonly Entry[]): Promise<Claim[]> {
  const found = entries.flatMap((entry) => {
    const { prefix, time = '', file } = entry.path.match(NAME)?.groups ?? {};
    return prefix ? { entry, prefix, file, attempt: Number(time.replaceAll('-', '')) } : [];
  });
  const byPrefix = groupBy(found, ({ prefix }) => prefix);
  const prefixes = [...byPrefix.keys()];
  const claims: Claim[] = [];
  for (const [prefix, own] of byPrefix) {
    const receipts = await Promise.all(own.flatMap(({ entry, file }) => (file ? [] : textOf(entry))));
    const [, name, username] = receipts.at(-1)?.match(/^[^:\n]+: *(.*?)(?: \(([^()]+)\))?\s*$/m) ?? [];
    const id = username && prefix.endsWith(`_${username}`) ? username : usernameIn(prefix, prefixes);
    const learner = { key: `blackboard ${prefix}`, submission: id, system: 'Blackboard', name, id } as const;
    // Blackboard rewrites a name with unusual characters, and the receipt has both.
    const renamed = receipts.flatMap((text) => [
      ...text.matchAll(/Original filename: (.+)\s+Filename: (.+)/g),
    ]);
    for (const { entry, file, attempt } of own) {
      const original = renamed.findLast(([, , stored]) => stored?.trim() === entry.path)?.[1]?.trim();
      claims.push({ learner, entry, attempt, path: file && (original?.replace(/.*[\\/]/, '') || file) });
    }
  }
  return claims;
}
