import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/languages/language.js';
import { findPython } from '../../src/languages/python/interpreter.js';
import { launch } from '../../src/run/process.js';
import { refusalOn } from '../../src/run/sandbox/refusal.js';
import { openSandbox } from '../../src/run/sandbox/sandbox.js';
import { folder, PYTHON, run, tallgrass } from '../support/command.js';
import { findBubblewrap } from '../support/programs.js';

test('with no sandbox to be had, grade refuses and says what to do', () => {
  const out = join(folder(), 'out');
  const { status, stderr } = tallgrass(['grade', 'energy', folder({ 'a.py': '' }), '--out', out], {
    env: { PATH: folder() },
  });
  expect([status, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toMatch(/^tallgrass: there is no sandbox.*--no-sandbox inside a disposable machine\n$/);
});

test.each([
  [{ platform: 'darwin' }, /this is macOS.*virtual machine/],
  [{ platform: 'win32' }, /this is Windows.*WSL/],
  [{}, /not installed.*apt install bubblewrap/],
  [{ said: 'bwrap: Unknown option --perms' }, /too old.*0\.6\.1/],
  [
    { appArmor: true, said: 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' },
    /AppArmor.*sysctl/,
  ],
  [{ appArmor: true, said: 'bwrap: setting up uid map: Permission denied' }, /AppArmor/],
  [
    { container: true, said: 'bwrap: Creating new namespace failed: Operation not permitted' },
    /Docker.*--privileged/,
  ],
  [{ said: 'bwrap: No permissions to creating new namespace' }, /does not let you make user namespaces/],
  [{ container: true, said: "bwrap: Can't find source path /x" }, /bubblewrap failed \(bwrap: Can't find/],
])('the refusal gives the cause and the way forward: %o', (machine, message) =>
  expect(refusalOn({ platform: 'linux', ...machine })).toMatch(message),
);

const bwrap = findBubblewrap("the sandbox's tests");

/** A PATH on which this script stands in for bubblewrap. */
function pathWithBwrap(script) {
  const home = folder({ bwrap: script });
  chmodSync(join(home, 'bwrap'), 0o755);
  return `${home}:${process.env.PATH}`;
}

describe.runIf(bwrap)('the sandbox', () => {
  let [sandbox, python, server] = [];
  const teacher = folder({ 'secret.txt': 'secret' });
  beforeAll(async () => {
    vi.stubEnv('TEACHER_TOKEN', 'secret');
    [sandbox, python] = [await openSandbox([]), (await findPython()).executable];
    server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });
  afterEach(() => vi.stubEnv('PATH', process.env.PATH?.replace(/^[^:]*tallgrass-test[^:]*:/, '')));
  afterAll(() => server.close());

  async function outputOf(how) {
    const child = launch(how, ['ignore', 'pipe', 'pipe']);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    await once(child, 'close');
    return output;
  }

  /** Runs a command in a submission that holds `files`. */
  async function confined(command, files = {}, within = sandbox) {
    const cwd = folder(files);
    chmodSync(cwd, 0o755);
    const { confine, close } = within(cwd);
    const output = await outputOf(confine({ command, cwd, env: { PYTHONHASHSEED: '7' } }));
    return { output, excess: close(), cwd };
  }

  const probe = (code) => [
    python,
    '-S',
    '-c',
    `import os, socket\ntry:\n    ${code}\n    print("allowed")\nexcept (OSError, MemoryError, KeyError):\n    print("refused")`,
  ];

  test.each(
    Object.entries({
      "reading the teacher's files": () => `open("${teacher}/secret.txt")`,
      'writing among them': () => `open("${teacher}/new.txt", "w")`,
      "the teacher's variables": () => 'os.environ["TEACHER_TOKEN"]',
      'the network': () => `socket.create_connection(("127.0.0.1", ${server.address().port}), 1)`,
      'the expected answers': () => `open("${resolve('dist/index.js')}")`,
      'much memory in one process': () => 'bytes(600 * 2**20)',
      'a large file': () => 'f = open("big", "wb", 0); f.seek(20 * 2**20); f.write(b"x")',
      'many processes': () => '[os.fork() or os.execvp("sleep", ["sleep", "1"]) for _ in range(70)]',
    }),
  )('refuses %s', async (_, code) => {
    // Outside the sandbox each probe must succeed, or its refusal would prove nothing.
    expect(await outputOf({ command: probe(code()), cwd: folder(), env: process.env })).toBe('allowed\n');
    expect((await confined(probe(code()))).output).toBe('refused\n');
  });

  test('gives a program its settings, the harnesses, and a copy of its folder to change', async () => {
    const script =
      'echo more >> log; cat log; echo $PYTHONHASHSEED $HOME $PWD; touch ~/note; ls "$0"; touch "$0/x"';
    const { output, cwd } = await confined(['sh', '-c', script, LANGUAGES], { log: 'first\n' });
    expect(output).toMatch(/^first\nmore\n7 \/tmp \/submission\n.*python\n.*Read-only file system\n$/s);
    expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('first\n');
  });

  test('starts Node', async () =>
    expect((await confined([process.execPath, '-p', '6 * 7'])).output).toBe('42\n'));

  const STOPPED = { output: '', excess: expect.stringContaining('more than 1,024 MiB of memory in all') };
  const hog = (code) => [
    python,
    '-S',
    '-c',
    `import mmap, os, time\n${code}\ntime.sleep(60)\nprint("still here")`,
  ];

  test.each([
    ['processes', 'os.fork(); os.fork(); held = b"x" * 300 * 2**20'],
    ['shared memory', 'held = mmap.mmap(-1, 1200 * 2**20)\nfor _ in range(1200): held.write(bytes(2**20))'],
    ['files with no name', 'for _ in range(80): os.write(os.memfd_create(""), bytes(15 * 2**20))'],
  ])('caps memory in total, over %s', async (_, code) =>
    expect(await confined(hog(code))).toMatchObject(STOPPED),
  );

  test('works, and caps files in memory, with only the options of bubblewrap 0.6.1', async () => {
    const known =
      '--(die-with-parent|new-session|clearenv|cap-(add|drop)|unshare-(user|net|pid|ipc|uts|cgroup-try)|proc|dev|remount-ro|perms|tmpfs|dir|ro-bind|symlink|chdir|setenv)';
    const PATH = pathWithBwrap(
      `#!/bin/bash\n[ "$1" = --help ] && exit\nfor word; do [ "$word" = -- ] && break; [[ $word != --* || $word =~ ^${known}$ ]] || exit 1; done\nexec ${bwrap} "$@"`,
    );
    vi.stubEnv('PATH', PATH);
    const filler = hog('for i in range(80): open("/tmp/%d" % i, "wb").write(bytes(15 * 2**20))');
    expect(await confined(filler, {}, await openSandbox([]))).toMatchObject(STOPPED);
  });

  const RIGHT = 'print(2 * int(input()))';
  const game = folder({
    'assignment.yaml':
      'version: 1\nname: double\nsolution: s.py\nsamples: [1.in]\nquestions:\n  "N:": ["{1..9}"]',
    's.py': 'print(2 * int(input("N: ")))',
    '1.in': '4',
  });

  function grade(files, env = process.env) {
    const out = folder();
    const { status } = tallgrass(['grade', game, folder(files), '--out', out], { env });
    return { status, feedback: (name) => readFileSync(join(out, `feedback/${name}.txt`), 'utf8') };
  }

  test('passes a right program among 1,000 small files, and shows a submission only its own, not the assignment', () => {
    const data = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`a/${i}.txt`, 'x']));
    const places = JSON.stringify(['/submission/**/*.*', `${game}/*`, `${tmpdir()}/tallgrass-*/**`]);
    const look = `from glob import glob\nraise RuntimeError(sorted(path for place in ${places} for path in glob(place, recursive=True)))`;
    const { feedback } = grade({ ...data, 'a/hw.py': RIGHT, 'b/src/b.py': look, 'b/notes.txt': '' });
    expect(feedback('a')).toMatch(/Right: no fault found on 9 inputs/);
    expect(feedback('b')).toContain("RuntimeError: ['/submission/notes.txt', '/submission/src/b.py']");
  });

  test('tells a flood that passes its limit on a file from a crash', () => {
    const flood = (file) =>
      `import sys\nfile = ${file}\nwhile input() == "4":\n    while True: print("x" * 99999, file=file)`;
    const files = {
      'stdout.py': flood('sys.stdout'),
      'stderr.py': flood('sys.stderr'),
      'log.py': flood('open("log", "w")'),
      'log.cjs':
        'const fs = require("fs"), n = +fs.readFileSync(0, "utf8");\nwhile (n === 4) fs.appendFileSync("log", "x".repeat(99999));\nconsole.log(2 * n);',
    };
    const { feedback } = grade({ ...files, 'goodbye.py': `${RIGHT}\nexit("File too large")` });
    expect(feedback('goodbye.py')).toContain('Right:');
    for (const name of Object.keys(files)) {
      expect(feedback(name), name).toContain('The program does not stop');
      expect(feedback(name), name).not.toContain('The program crashes');
    }
  });

  test('blames no learner if Python does not start in it', () => {
    const PATH = pathWithBwrap(
      `#!/bin/sh\ncase "$*" in *python*" -"[cS]" "*) echo no libpython >&2; exit 1;; esac\nexec ${bwrap} "$@"`,
    );
    const { status, feedback } = grade({ 'a.py': RIGHT }, { PATH });
    expect([status, feedback('a.py')]).toEqual([
      2,
      expect.stringMatching(/does not start in the sandbox:\s+no libpython/),
    ]);
  });

  test('blames no learner if it stops working', () => {
    const PATH = pathWithBwrap(
      `#!/bin/sh\ncase "$*" in *harness.py*) touch "$0.down";; esac\n[ -e "$0.down" ] && echo out of order >&2 && exit 1\nexec ${bwrap} "$@"`,
    );
    const { status, feedback } = grade({ 'a.py': RIGHT }, { PATH });
    expect([status, feedback('a.py')]).toEqual([
      2,
      expect.stringContaining('the sandbox failed: out of order'),
    ]);
  });

  test('runs a Python from a private folder, made through a link, with the packages installed there', () => {
    const home = folder();
    const linked = join(folder(), 'python3');
    symlinkSync(run(PYTHON, ['-c', 'import sys; print(sys.executable, end="")']).stdout, linked);
    run(linked, ['-m', 'venv', '--without-pip', join(home, 'env')]);
    const site = run(`${home}/env/bin/python`, [
      '-c',
      'import site; print(site.getsitepackages()[0], end="")',
    ]);
    writeFileSync(join(site.stdout, 'paintbox.py'), 'RED = 1');
    const env = { PATH: `${home}/env/bin:${process.env.PATH}` };
    expect(grade({ 'a.py': `import paintbox\n${RIGHT}` }, env).feedback('a.py')).toContain('Right: ');
  });
});
