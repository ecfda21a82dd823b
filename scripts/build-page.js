import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

const PYODIDE_NOTICE = `The files in the pyodide folder are Pyodide's, unchanged. Pyodide is under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/), and its source is at https://github.com/pyodide/pyodide. It contains Python,
copyright Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html).`;

function outputOf({ metafile }, entry) {
  return basename(Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === entry));
}

/** Builds the page, but for Pyodide's own files, which `tallgrass web` takes from their package. */
export async function buildPage(outdir) {
  const forBrowsers = {
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    // A host's cache must not mix the files of two releases.
    entryNames: '[name]-[hash]',
    loader: { '.py': 'text' },
    metafile: true,
    outdir,
  };
  const [script, style, worker] = ['main.tsx', 'style/page.css', 'python/worker.ts'].map(
    (name) => `src/web/${name}`,
  );
  // Pyodide's loader imports these only under Node.
  const checker = await build({ ...forBrowsers, entryPoints: [worker], external: ['node:*', 'ws'] });
  const page = await build({
    ...forBrowsers,
    entryPoints: { main: script, page: style },
    splitting: true,
    define: { WORKER_FILE: JSON.stringify(outputOf(checker, worker)) },
  });
  const html = readFileSync('src/web/index.html', 'utf8')
    .replace('main.js', outputOf(page, script))
    .replace('page.css', outputOf(page, style));
  writeFileSync(`${outdir}/index.html`, html);
  const notices = [
    `Tallgrass\n\n${readFileSync('LICENSE', 'utf8')}`,
    PYODIDE_NOTICE,
    licencesOf(page, checker),
  ];
  writeFileSync(`${outdir}/LICENCES.txt`, notices.join('\n\n'));
}
