import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

rmSync('dist', { recursive: true, force: true });

// Small libraries on the way to every start are bundled, as finding their files costs more than running them.
const external = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
const forNode = { bundle: true, platform: 'node', target: 'node20.19', external, metafile: true };

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
copyFileSync('src/check/harness.py', 'dist/harness.py');
const library = await build({
  ...forNode,
  entryPoints: { index: 'src/index.ts', vetting: 'src/run/vetting.ts' },
  format: 'esm',
  splitting: true,
  outdir: 'dist',
});

// One CommonJS file starts sooner than ES modules do.
const command = await build({
  ...forNode,
  entryPoints: ['src/cli/main.ts'],
  format: 'cjs',
  outfile: 'dist/unfinished.cjs',
  banner: {
    js: "#!/usr/bin/env node\n'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
  define: { 'import.meta.url': 'bundleUrl' },
});
writeFileSync('dist/LICENCES.txt', licencesOf(library, command));

// ready.js takes this file for the sign of a whole build.
renameSync('dist/unfinished.cjs', 'dist/tallgrass.cjs');
