import { chmodSync, chownSync, cpSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGES } from '../../languages/language.js';
import type { Launch } from '../process.js';
import { remove } from '../temporary.js';
import { failureOf, moved, type Sandbox, toolTester } from './confinement.js';
import { capped, SYSTEM_PATH, spareUser } from './limits.js';

/** Runs go side by side, and none may find what another wrote. Its arguments are a folder, where to start, and a command. */
const ON_A_COPY = 'cp -R "$0" "$HOME" && cd "$1" && shift && "$@"; status=$?; rm -rf "$HOME"; exit $status';

function copyForAll(from: string, to: string): void {
  cpSync(from, to, { recursive: true });
  for (const name of ['', ...readdirSync(to, { recursive: true, encoding: 'utf8' })])
    chmodSync(join(to, name), 0o755);
}

/**
 * For a disposable container, where we are root but may make no namespace. Programs run as a spare user, on
 * a copy of their folder. The caller closes the `secrets` to other users; this makes sure of it.
 */
export function guestSandbox(secrets: readonly string[]): Sandbox {
  if (process.getuid?.() !== 0) throw new Error("only root can run the learner's code as another user");
  const testTool = toolTester();
  return (folder) => {
    const { id, become } = spareUser();
    const home = mkdtempSync(join(tmpdir(), 'tallgrass-guest-'));
    const [original, languages, copies] = [
      join(home, 'original'),
      join(home, 'languages'),
      join(home, 'runs'),
    ];
    let runs = 0;
    const close = (): undefined => void remove(home);
    const confine = (how: Launch): Launch => {
      const copy = join(copies, `${++runs}`);
      const { command, cwd, env } = moved(how, { [folder]: copy, [LANGUAGES]: languages });
      if (how.built) chownSync(how.built.folder, id, id);
      const settings = { PATH: SYSTEM_PATH, ...env, HOME: copy, TMPDIR: copy };
      const words = [...become, ...capped(command[0]), 'sh', '-c', ON_A_COPY, original, cwd, ...command];
      return { command: words, cwd: '/', env: settings };
    };
    chmodSync(home, 0o755);
    copyForAll(folder, original);
    copyForAll(LANGUAGES, languages);
    mkdirSync(copies);
    chownSync(copies, id, id);
    const closed =
      'for path; do if [ -r "$path" -o -w "$path" ]; then echo "$path is open"; exit 1; fi; done';
    const failure = (): string | undefined =>
      failureOf(confine({ command: ['sh', '-c', closed, 'sh', ...secrets], cwd: folder, env: {} }));
    const cause = failure();
    if (cause) {
      close();
      throw new Error(`the learner's code cannot be kept apart: ${cause}`);
    }
    return {
      confine(how) {
        testTool(how, confine);
        return confine(how);
      },
      failure,
      close,
    };
  };
}
