import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { findTool } from '../../languages/compiled.js';
import type { Python } from '../../languages/python/interpreter.js';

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

/** The links on the way from a path to its file. A virtual environment's Python may lead through ~/.local/bin. */
function linksFrom(path: string): string[] {
  return lstatSync(path).isSymbolicLink()
    ? [path, ...linksFrom(resolve(realpathSync(dirname(path)), readlinkSync(path)))]
    : [];
}

/** Bubblewrap's options that show the system, Node, the compilers and Python, but no secret. */
export function systemView(python: Python | undefined, secrets: readonly string[]): string[] {
  const installations = python ? [dirname(dirname(python.executable)), python.prefix] : [];
  const tools = [
    process.execPath,
    ...COMPILERS.flatMap((name) => findTool(name) ?? []).map((path) => realpathSync(path)),
  ];
  const parts = [...installations, ...tools.map((tool) => dirname(dirname(tool)))]
    .flatMap((root) => PARTS.map((part) => join(root, part)))
    .filter((path) => !SYSTEM.some((folder) => isWithin(path, folder)));
  const javaSettings = readdirSync('/etc').flatMap((name) => (/^java\b/.test(name) ? `/etc/${name}` : []));
  const shown = [...new Set([...SYSTEM, ...javaSettings, ...parts])].filter((path) => existsSync(path));
  const links = (python ? linksFrom(python.executable) : [])
    .filter((link) => !shown.some((folder) => isWithin(link, folder)))
    .flatMap((link) => ['--dir', dirname(link), '--symlink', realpathSync(link), link]);
  return [...shown.flatMap((path) => readOnly(path)), ...links, ...masks(secrets, shown)];
}
