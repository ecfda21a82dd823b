"""A learner's program, compiled once and run as often as wanted."""
import atexit, builtins, os, re, sys
from time import perf_counter
from _frozen_importlib_external import SourceFileLoader, decode_source

streams, habits, watchdog = part("streams"), part("habits"), part("watchdog")
Answers, READ, next_line = streams.Answers, streams.READ, streams.Text.readline
# An ordinary run has a second, and the fast path gives up sooner, since an ordinary run is made after it.
SECONDS = {"batch": 0.1, "trace": 0.2, "other": 1}
STANDARD_LIBRARY = os.path.dirname(os.__file__)
CATCHES_ALL = re.compile(rb"except\s*:|BaseException")
DISCARDS_INPUT = re.compile(rb"(^|[:;])\s*(\w+\s*=\s*input\(\s*\)|input\()", re.MULTILINE)


def read_answer(prompt="", /):
    stdin = sys.stdin
    if type(stdin) is Answers and not stdin.fetch:  # Most of a batch's time goes here, so a call is saved.
        sys.stdout.write(f"{prompt!s}{READ}")
        line = next_line(stdin) or stdin.ended()
    else:
        sys.stdout.write(str(prompt))
        line = stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line[:-1]


class Pausing:
    """Within it, `input` waits for nobody: always if the wait is `announced`, and else when no answer is left."""

    def __init__(self, announced):
        self.announced = announced

    def __enter__(self):
        self.input, builtins.input = builtins.input, self.pause

    def __exit__(self, *_):
        builtins.input = self.input

    def pause(self, prompt=""):
        stdin = sys.stdin
        if not self.announced and not stdin.fetch and stdin.tell() < stdin.size:
            return read_answer(prompt)
        sys.stdout.write(str(prompt) + streams.PAUSE)
        return ""


def watched(function):
    def watching(*arguments, **named):
        result = function(*arguments, **named)
        sys.stdout.write(streams.DRAW + str(result or "") + streams.DRAW)
        return result
    watching.__name__ = function.__name__
    return watching


class Program:
    def __init__(self, path, ask):
        self.path, self.folder, self.ask, self.names = path, os.path.dirname(path), ask, {}
        self.codes, self.rewriting, self.slowest, self.real, self.uses_chance = {}, None, 0, None, False
        self.watchdog = watchdog.Watchdog(self.owns, lambda path: self.source(path))
        self.habits = habits.Habits(self.folder, self.watchdog.stop)
        for name in self.habits.listing:  # The learner's json.py comes before ours.
            if name.endswith(".py"):
                sys.modules.pop(name[:-3], None)
        sys.path[0], sys.argv = self.folder, [path]
        get_code = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda it, name: self.code(it.path) if self.owns(it.path) else get_code(it, name)
        builtins.input, builtins.__pausing__, builtins.__watched__ = read_answer, Pausing, watched
        builtins.__stop__ = watchdog.Stop
        self.builtins, self.modules = dict(vars(builtins)), set(sys.modules)

    def settle(self, request):
        if self.rewriting != (request.get("pauses"), request.get("watch")):
            self.codes, self.rewrites, self.rewriting = {}, {}, (request.get("pauses"), request.get("watch"))
        self.watchdog.ticking = False  # A new process has no timer, and the learner's code may have stopped it.
        self.seconds = SECONDS.get(request["do"], SECONDS["other"])
        if request.get("hurried"):
            self.seconds = min(self.seconds, max(10 * self.slowest, 0.002 if request["do"] == "batch" else 0.02))

    def owns(self, path):
        """Python itself may be installed below the learner's folder."""
        below = (path or "").startswith(self.folder + os.sep)
        return below and "site-packages" not in path and not path.startswith(STANDARD_LIBRARY)

    def source(self, path):
        with open(path, "rb") as file:
            return file.read()

    def code(self, path):
        if path not in self.codes:
            source, (pauses, watch) = self.source(path), self.rewriting
            if path == self.path and not source.isascii():  # `compile` lets a stray byte in a comment pass.
                decode_source(source)
            self.uses_chance = self.uses_chance or b"random" in source
            if path not in self.rewrites:  # Found once, for the file and for all its edits.
                waits = pauses and (DISCARDS_INPUT.search(source) or re.search(pauses.encode(), source, re.IGNORECASE))
                self.rewrites[path] = waits or CATCHES_ALL.search(source) or (watch and watch.encode() in source)
            if self.rewrites[path]:
                source = part("rewrite").rewritten(source, path, pauses, watch)
            self.codes[path] = compile(source, path, "exec", dont_inherit=True)
        return self.codes[path]

    def prepare(self):
        """Does once what each new process would do again. An error is left for the run to meet."""
        try:
            self.code(self.path)
        except Exception:
            return
        if self.uses_chance and "random.py" not in self.habits.listing:
            habits.fix_chance(0)

    def attempt(self, action, answers):
        """Does something with streams of its own. A number stands for answers that are to be asked for."""
        output = self.real.begin() if self.real else streams.in_memory()
        stdin, result = sys.stdin, {}

        def given(text):
            stdin.size = len(text)
            return text
        if isinstance(answers, int):
            stdin.fetch = lambda: given(self.ask(answers, output()))
        else:
            stdin.fill(given(answers))
        began = perf_counter()
        try:
            try:
                self.watchdog.start(self.seconds)
                action()
            finally:
                self.watchdog.running = False
                self.restore_builtins()  # The standard library needs them, and we need it.
        except SystemExit as end:
            if end.code not in (None, 0):
                result = {"end": "status", "message": "exit status %s" % end.code if isinstance(end.code, int) else str(end.code)}
        except BaseException as error:
            self.watchdog.running = False  # Its last strike may have come just before it was called off.
            result = self.describe(error)
        if "threading" in sys.modules:
            for thread in sys.modules["threading"].enumerate()[1:]:
                thread.daemon or thread.join()
        if atexit._ncallbacks():
            atexit._run_exitfuncs()
        if self.habits.changed:
            self.habits.undo_writing()
        text = output()
        if stdin.empty_reads > streams.MOST_EMPTY_READS:  # Asking once more shows it as well as a thousand times.
            text = text.rsplit(streams.READ, streams.MOST_EMPTY_READS)[0] + streams.READ
        if self.watchdog.struck or result.get("message", "").startswith("MemoryError") or len(text) > streams.MOST_OUTPUT:
            result["end"], text = "output" if len(text) > streams.MOST_OUTPUT else "time", text[:32 * 1024]
        elif len(sys.modules) == len(self.modules):
            self.slowest = max(self.slowest, min(perf_counter() - began, 2 * self.slowest + 1e-5))
        result["output"] = text
        return result

    def restore_builtins(self):
        if vars(builtins) != self.builtins:
            for added in set(vars(builtins)) - set(self.builtins):
                delattr(builtins, added)
            vars(builtins).update(self.builtins)

    def describe(self, error):
        """How an error ended the run, and on which of the learner's lines."""
        place, trace, end, words = None, error.__traceback__, "error", str(error)
        while trace:
            if self.owns(trace.tb_frame.f_code.co_filename):
                place = trace.tb_frame.f_code.co_filename, trace.tb_lineno
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and error.lineno and self.owns(error.filename):
            place, words, end = (error.filename, error.lineno), error.msg, "unreadable"
        elif self.path not in self.codes:
            end = "unreadable"
        message = type(error).__name__ + (words and ": " + words)
        if isinstance(error, (EOFError, streams.Starved)):
            end = "starved"
        elif isinstance(error, ModuleNotFoundError):
            end = "lacking"
            message = "the program imports %r, which was not found: install it, put its file beside the program, or mend its name" % error.name
        return {"end": end, "message": message, **({"place": self.place(*place)} if place else {})}

    def place(self, path, line):
        if path not in self.names:
            self.names[path] = os.path.relpath(path, self.folder)
        return {"file": self.names[path], "line": line}

    def helpers(self):
        new = set(sys.modules) - self.modules
        return [name for name in sorted(new) if self.owns(getattr(sys.modules[name], "__file__", None))]

    def fresh(self, name):
        """A new main module, with what the last run did to its helper modules forgotten."""
        if len(sys.modules) != len(self.modules):
            for helper in self.helpers():
                del sys.modules[helper]
            self.modules = set(sys.modules)
        module = sys.modules["__main__"] = type(sys)(name)
        module.__file__, module.__builtins__ = self.path, builtins
        return vars(module)

    def play(self, scope, seed, during=lambda action: action()):
        code = self.code(self.path)
        if seed is not None or self.uses_chance:  # So that a greeting picked by chance is the same in every run.
            habits.fix_chance(seed or 0)
        during(lambda: exec(code, scope))

    def run(self, answers, seed):
        scope = self.fresh("__main__")
        return self.attempt(lambda: self.play(scope, seed), answers)
