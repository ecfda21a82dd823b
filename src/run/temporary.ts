import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

export function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A private folder, which is removed by `close`, or at Ctrl-C. */
export function temporaryFolder(): { readonly path: string; close(): void } {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'tallgrass-scratch-')));
  const forget = onExit(() => remove(path), { alwaysLast: true });
  return {
    path,
    close() {
      forget();
      remove(path);
    },
  };
}

export async function withScratch<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const { path, close } = temporaryFolder();
  try {
    return await use(path);
  } finally {
    close();
  }
}
