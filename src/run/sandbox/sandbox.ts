import { spawnSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { CannotCheck } from '../../assignment/model.js';
import { grouped } from '../../assignment/text.js';
import { LANGUAGES, PACKAGE } from '../../languages/language.js';
import { findPython } from '../../languages/python/interpreter.js';
import type { Launch } from '../process.js';
import { type Confinement, failureOf, moved, type Sandbox, toolTester } from './confinement.js';
import { capped, MIB, SYSTEM_PATH, spareUser } from './limits.js';
import { MOST_MEBIBYTES, watchMemory } from './memory.js';
import { refusalOn, thisMachine } from './refusal.js';
import { readOnly, systemView } from './view.js';

const INSIDE = {
  submission: '/submission',
  original: '/tallgrass/original',
  languages: '/tallgrass/languages',
  built: '/tallgrass/built',
};
const SCRATCH = ['/tmp', INSIDE.submission];
const APART = ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'];
/** A program may change its own files, as it can under `check`. The copy vanishes with it. */
const ON_A_COPY = ['sh', '-c', `cp -R ${INSIDE.original}/. ${INSIDE.submission} && cd "$0" && exec "$@"`];
const NOTHING = { command: ['true'], cwd: '/', env: {} };
const TOO_MUCH = `it held more than ${grouped(MOST_MEBIBYTES)} MiB of memory in all, and was stopped`;

/** Root is exempt from the cap on processes, so each submission runs as a spare user of its own. */
function identity(): { options: string[]; become: string[]; id?: number } {
  if (process.getuid?.() !== 0) return { options: ['--unshare-user'], become: [] };
  return { options: ['--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'], ...spareUser() };
}

function confiner(mounts: readonly string[], folder: string): Confinement['confine'] {
  const { options, become, id } = identity();
  return (how: Launch) => {
    const { built } = how;
    const { command, cwd, env } = moved(how, {
      [folder]: INSIDE.submission,
      [LANGUAGES]: INSIDE.languages,
      ...(built && { [built.folder]: INSIDE.built }),
    });
    if (built && id) chownSync(built.folder, id, id);
    const PATH = env.PATH ? `${env.PATH}:${SYSTEM_PATH}` : SYSTEM_PATH;
    const settings = { ...env, PATH, HOME: '/tmp', TMPDIR: '/tmp' };
    const words = [
      ...['bwrap', '--die-with-parent', '--new-session', '--clearenv', '--cap-drop', 'ALL', ...options],
      ...[...APART, ...mounts, ...readOnly(folder, INSIDE.original)],
      ...(built ? [built.writable ? '--bind' : '--ro-bind', built.folder, INSIDE.built] : []),
      ...['--remount-ro', '/', '--chdir', '/'],
      ...Object.entries(settings).flatMap((pair) => ['--setenv', ...pair]),
      ...['--', ...become, ...capped(command[0]), ...ON_A_COPY, cwd, ...command],
    ];
    return { command: words, cwd: '/', env: { PATH: process.env.PATH } };
  };
}

/** Throws, saying what to do, where there is no sandbox to be had. `secrets` are paths never to be shown. */
export async function openSandbox(secrets: readonly string[]): Promise<Sandbox> {
  const help =
    process.platform === 'linux' ? spawnSync('bwrap', ['--help'], { encoding: 'utf8' }) : undefined;
  if (!help || help.error) throw new Error(refusalOn(thisMachine()));
  // Before 0.7, a folder in memory cannot be given a size, and only the cap on the total holds it.
  const size = /--size\b/.test(help.stdout) ? ['--size', `${64 * MIB}`] : [];
  const python = await findPython().catch(() => undefined);
  const mounts = [
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...SCRATCH.flatMap((path) => ['--perms', '0777', ...size, '--tmpfs', path]),
    // Our own package holds the expected answers.
    ...systemView(python, [...secrets, PACKAGE]),
    ...readOnly(LANGUAGES, INSIDE.languages),
  ];
  const said = failureOf(confiner(mounts, LANGUAGES)(NOTHING));
  if (said) throw new Error(refusalOn(thisMachine(said)));

  const testTool = toolTester();
  return (folder) => {
    const confine = confiner(mounts, folder);
    const watch = { word: folder, scratch: SCRATCH, exceeded: false };
    const stopWatching = watchMemory(watch);
    return {
      confine(how) {
        if (watch.exceeded) throw new CannotCheck(TOO_MUCH);
        testTool(how, confine);
        return confine(how);
      },
      failure: () => failureOf(confine(NOTHING)),
      close() {
        stopWatching();
        return watch.exceeded ? TOO_MUCH : undefined;
      },
    };
  };
}
