import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { findTool } from '../../languages/compiled.js';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc/ld.so.cache', '/etc/alternatives'];
/** Only the parts of an installation that run it: its folder may be a home folder. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];
const COMPILERS = ['javac', 'java', 'gcc', 'g++'];

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

export function readOnly(path: string, inside = path): string[] {
  if (SYSTEM.includes(path) && lstatSync(path).isSymbolicLink())
    return ['--symlink', readlinkSync(path), path];
  // Left to itself, bubblewrap makes parent folders that only their owner can enter.
  return ['--dir', dirname(inside), '--ro-bind', path, inside];
}

/** Covers private paths that happen to lie in what the sandbox shows, such as /usr/src. */
function masks(secrets: readonly string[], shown: readonly string[]): string[] {
  const needed = [...shown, '/usr/bin', '/usr/lib', process.execPath];
  const exposed = secrets
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter(
      (path) =>
        shown.some((folder) => isWithin(path, folder)) && !needed.some((each) => isWithin(each, path)),
    );
  return [...new Set(exposed)]
    .filter((path, _, all) => !all.some((other) => other !== path && isWithin(path, other)))
    .flatMap((path) =>
      statSync(path).isDirectory()
        ? ['--tmpfs', path, '--remount-ro', path]
        : ['--ro-bind', '/dev/null', path],
    );
}

/** Bubblewrap's options that show the system, Node, the compilers and these `installations`, but no secret. */
export function systemView(installations: readonly string[], secrets: readonly string[]): string[] {
  const tools = [
    process.execPath,
    ...COMPILERS.flatMap((name) => findTool(name) ?? []).map((path) => realpathSync(path)),
  ];
  const parts = [...installations, ...tools.map((tool) => dirname(dirname(tool)))]
    .flatMap((root) => PARTS.map((part) => join(root, part)))
    .filter((path) => !SYSTEM.some((folder) => isWithin(path, folder)));
  const javaSettings = readdirSync('/etc').flatMap((name) => (/^java\b/.test(name) ? `/etc/${name}` : []));
  const shown = [...new Set([...SYSTEM, ...javaSettings, ...parts])].filter((path) => existsSync(path));
  return [...shown.flatMap((path) => readOnly(path)), ...masks(secrets, shown)];
}
