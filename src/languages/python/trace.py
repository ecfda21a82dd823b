"""Runs the program line by line, and reports each moment; `Moment` in check/execute/runner.ts describes one."""
import sys

MOST_MOMENTS, LONGEST = 3000, 120


def shown(value):
    try:
        return repr(value)
    except Exception:
        return "?"


def variables(frame):
    """Its own, and the globals that its code names."""
    named = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    return {name: shown(value) for name, value in {**named, **frame.f_locals}.items()
            if name[0] != "_" and not callable(value) and type(value) is not type(sys)}


class Tracer:
    def __init__(self, program, detailed, longest=LONGEST, when_full=lambda: None):
        self.program, self.detailed, self.longest, self.when_full = program, detailed, longest, when_full
        self.moments, self.stack, self.error = [], [], None

    def brief(self, text):
        return text if len(text) <= self.longest else text[:self.longest] + "..."

    def during(self, action):
        self.tell = sys.stdout.tell
        sys.settrace(self.enter)
        try:
            action()
        finally:
            sys.settrace(None)

    def begin(self, frame, **more):
        place = self.program.place(frame.f_code.co_filename, frame.f_lineno)
        self.moments.append({**place, "at": self.tell(), "depth": len(self.stack) - 1, **more})
        if len(self.moments) >= MOST_MOMENTS:
            sys.settrace(None)
            self.when_full()

    def finish(self):
        """Ends the last moment, which belongs to the frame on top."""
        if not self.moments or not self.stack:
            return
        moment, top = self.moments[-1], self.stack[-1]
        moment["at"] = self.tell()
        if self.detailed:
            before, top["variables"] = top["variables"], variables(top["frame"])
            changed = {name: self.brief(value) for name, value in top["variables"].items() if before.get(name) != value}
            if changed:
                moment.setdefault("set", {}).update(changed)

    def enter(self, frame, _event, _argument):
        code = frame.f_code
        if not self.program.owns(code.co_filename) or code.co_name[0] == "<" and code.co_name != "<module>":
            return None
        self.finish()
        known = variables(frame) if self.detailed else {}
        arguments = {name: self.brief(known.get(name, name)) for name in code.co_varnames[:code.co_argcount] if name != "self"}
        self.stack.append({"frame": frame, "variables": known, "call": "%s(%s)" % (code.co_name, ", ".join(arguments.values()))})
        if arguments:
            self.begin(frame, set=arguments if self.detailed else {})  # The line of its `def` sets the arguments.
        return self.step

    def step(self, frame, event, argument):
        if not self.stack:
            return self.step
        if event == "exception":
            error, is_new = argument[1], argument[1] is not self.error
            if is_new and isinstance(error, Exception) and not isinstance(error, (StopIteration, EOFError)):
                self.moments[-1]["raised"] = type(error).__name__
            self.error, self.stack[-1]["failing"] = error, True
            return self.step
        self.finish()
        if event == "line":
            self.stack[-1]["failing"] = False
            self.begin(frame)
            return self.step
        left = self.stack.pop()
        if self.stack and not left.get("failing"):  # An error leaves a function without returning to its line.
            returns = self.detailed and left["call"][0] != "<"
            more = {"called": {"call": left["call"], "returned": self.brief(shown(argument))}} if returns else {}
            self.begin(self.stack[-1]["frame"], **more)


def handle(program, request):
    traces = []
    for answers, seed in request["items"]:
        # Nothing after the last moment is wanted, and a run that gets so far may never end.
        tracer = Tracer(program, request["detailed"], request.get("longest", LONGEST), lambda: program.watchdog.start(0.001))
        scope = program.fresh("__main__")
        trace = program.attempt(lambda: program.play(scope, seed, tracer.during), answers)
        output = trace["output"]
        if "\r" in output or not output.isascii():  # The checker counts as JavaScript does.
            for moment in tracer.moments:
                moment["at"] = len(output[:moment["at"]].replace("\r\n", "\n").encode("utf-16-le", "replace")) // 2
        traces.append(dict(trace, moments=tracer.moments))
    return traces
