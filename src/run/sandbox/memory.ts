// Linux caps memory for each process. A cap on a group needs a cgroup, which a teacher's account may not have.

import { readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { sum } from 'es-toolkit';
import { MIB } from './limits.js';

export const MOST_MEBIBYTES = 1024;
const MILLISECONDS = 100;
/** What the kernel holds for a file in memory, even an empty one. */
const BYTES_A_FILE = 1024;

/** Bubblewrap has two processes above the program's first. */
const PROGRAM_DEPTH = 2;

export interface Watch {
  /** A word in the command of each of the submission's sandboxes, and of no other. */
  readonly word: string;
  /** The folders of a sandbox that are kept in memory. */
  readonly scratch: readonly string[];
  exceeded: boolean;
}

/** The sandbox that a process is in, and how far below the process that we started it is. */
interface Place {
  readonly watch: Watch;
  readonly depth: number;
}

const watches = new Set<Watch>();
/** Each process is looked up once. One that is not ours has no place. */
let places = new Map<string, Place | undefined>();
let timer: NodeJS.Timeout | undefined;

/** A process may end at any moment, and its files in /proc with it. */
function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const procFile = (pid: string, name: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${name}`, 'utf8')) ?? '';

function placeOf(pid: string): Place | undefined {
  if (places.has(pid)) return places.get(pid);
  const parent = procFile(pid, 'status').match(/^PPid:\s*(\d+)/m)?.[1];
  if (!parent) return undefined;
  let place: Place | undefined;
  if (parent === `${process.pid}`) {
    const words = procFile(pid, 'cmdline').split('\0');
    const watch = [...watches].find(({ word }) => words.includes(word));
    // A process that is still starting shows no command yet.
    if (!watch) return undefined;
    place = { watch, depth: 0 };
  } else if (parent !== '0') {
    const above = placeOf(parent);
    if (!places.has(parent)) return undefined;
    place = above && { ...above, depth: above.depth + 1 };
  }
  places.set(pid, place);
  return place;
}

function bytesOf(pid: string, { watch, depth }: Place): number {
  if (depth < PROGRAM_DEPTH) return 0;
  const held = [...procFile(pid, 'status').matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm)].map(
    ([, kibibytes]) => Number(kibibytes) * 1024,
  );
  // A file with no name, such as a memfd, is in no folder.
  const nameless = (unlessGone(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => {
    const stats = unlessGone(() => statSync(`/proc/${pid}/fd/${fd}`));
    return stats?.nlink === 0 ? stats.blocks * 512 : 0;
  });
  const files = (depth === PROGRAM_DEPTH ? watch.scratch : []).map((folder) => {
    const disk = unlessGone(() => statfsSync(`/proc/${pid}/root${folder}`));
    return disk ? (disk.blocks - disk.bfree) * disk.bsize + (disk.files - disk.ffree) * BYTES_A_FILE : 0;
  });
  return sum([...held, ...nameless, ...files]);
}

function measure(): void {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const living = new Set(pids);
  places = new Map([...places].filter(([pid]) => living.has(pid)));
  const totals = new Map<Watch, number>();
  for (const pid of pids) {
    const place = placeOf(pid);
    if (place) totals.set(place.watch, (totals.get(place.watch) ?? 0) + bytesOf(pid, place));
  }
  for (const [watch, bytes] of totals) watch.exceeded ||= bytes > MOST_MEBIBYTES * MIB;
  for (const [pid, place] of places) {
    if (place?.watch.exceeded) unlessGone(() => process.kill(Number(pid), 'SIGKILL'));
  }
}

/** Ends all of a submission's processes if together they hold too much. Gives the way to stop watching. */
export function watchMemory(watch: Watch): () => void {
  if (!watches.size) timer = setInterval(measure, MILLISECONDS).unref();
  watches.add(watch);
  return () => {
    watches.delete(watch);
    if (watches.size) return;
    clearInterval(timer);
    places.clear();
  };
}
