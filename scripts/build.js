import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
const forNode = { bundle: true, platform: 'node', target: 'node20.19', packages: 'external' };

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
await build({ ...forNode, entryPoints: ['src/index.ts'], format: 'esm', outdir: 'dist' });

// One CommonJS file starts sooner than ES modules do. It is written last: its age is the build's.
await build({
  ...forNode,
  entryPoints: ['src/cli/main.ts'],
  format: 'cjs',
  outfile: 'dist/tallgrass.cjs',
  banner: {
    js: "#!/usr/bin/env node\n'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
  define: { 'import.meta.url': 'bundleUrl' },
});
