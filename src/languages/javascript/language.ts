import { join } from 'node:path';
import { JAVASCRIPT } from '../../assignment/notation.js';
import { anyCommand } from '../command/language.js';
import { LANGUAGES, type Language } from '../language.js';

/** scripts/build.js makes it from ./harness, here and not in dist, since this folder is all that the sandbox shows. */
const HARNESS = join(LANGUAGES, 'javascript/built/main.cjs');

/** Runs leave much short-lived garbage, and the other cores have workers of their own. */
const COLLECTING = ['--min-semi-space-size=16', '--single-threaded-gc'];

/** TypeScript too: its types are dropped, not checked. */
export const javascript: Language = {
  name: 'javascript',
  owns: (path) => /(?<!\.d)\.[cm]?[jt]s$/i.test(path),
  prepare: async (file) => ({
    ...anyCommand([process.execPath, `./${file}`]),
    version: `Node ${process.versions.node}`,
    notation: JAVASCRIPT,
    startsSlowly: true,
    harness: {
      command: [process.execPath, ...COLLECTING, HARNESS, `./${file}`],
      abilities: ['run', 'batch', 'call', 'seed', 'trace', 'vary', 'syntax'],
      reusable: true,
    },
  }),
};
