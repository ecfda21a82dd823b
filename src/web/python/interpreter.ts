import { loadPyodide, version } from 'pyodide';
import call from '../../languages/python/call.py';
import cycle from '../../languages/python/cycle.py';
import habits from '../../languages/python/habits.py';
import harness from '../../languages/python/harness.py';
import program from '../../languages/python/program.py';
import rewrite from '../../languages/python/rewrite.py';
import pythonStreams from '../../languages/python/streams.py';
import syntax from '../../languages/python/syntax.py';
import trace from '../../languages/python/trace.py';
import vary from '../../languages/python/vary.py';
import watchdog from '../../languages/python/watchdog.py';
import page from './page.py';

export type Handle = ((request: string) => string) & { destroy(): void };

export interface Interpreter {
  readonly version: string;
  begin(source: string, ask: (trial: number, output: string) => string, beat: () => void): Handle;
  /** Whether a program has used the real stdin, stdout or stderr, and not the harness's. */
  readonly streams: { touched: boolean };
}

const FOLDER = new URL(`pyodide-${version}/`, import.meta.url).href;

/** Pyodide needs a host that knows WebAssembly's media type, and waits for ever if that file fails. */
function watchCompiling(fail: (error: unknown) => void): void {
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      if (!response.ok) throw new Error(`the host answered ${response.status}`);
      return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

export async function loadInterpreter(): Promise<Interpreter> {
  const failure = new Promise<never>((_, fail) => watchCompiling(fail));
  failure.catch(() => {}); // It is awaited below, unless the import throws first.
  // Served as `.js`, because some hosts do not know that `.mjs` is JavaScript.
  const { default: createPyodideModule } = await import(`${FOLDER}pyodide.asm.js`);
  const pyodide = await Promise.race([
    failure,
    loadPyodide({
      indexURL: FOLDER,
      packageBaseUrl: FOLDER,
      createPyodideModule,
      env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
      jsglobals: {},
    }),
  ]);

  const streams = { touched: false };
  const use = (bytes: number): number => {
    streams.touched = true;
    return bytes;
  };
  pyodide.setStdin({ read: () => use(0) });
  pyodide.setStdout({ write: (bytes: Uint8Array) => use(bytes.length) });
  pyodide.setStderr({ write: (bytes: Uint8Array) => use(bytes.length) });

  const files = {
    call,
    cycle,
    habits,
    harness,
    page,
    program,
    rewrite,
    streams: pythonStreams,
    syntax,
    trace,
    vary,
    watchdog,
  };
  for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`${name}.py`, text);
  const { begin, VERSION } = pyodide.pyimport('page');
  return { begin, version: VERSION, streams };
}
