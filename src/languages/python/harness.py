"""Runs a learner's program and reports what happened. It judges nothing.

`python -S harness.py PROGRAM` answers requests, one line of JSON each; check/execute/harness.ts makes them.
"""
import builtins, json, os, site, sys, time
from _frozen_importlib import _find_spec

HERE = os.path.dirname(os.path.abspath(__file__))
MEMORY = 512 * 1024 * 1024
BUILTINS = dict(vars(builtins))  # The learner's program may replace any of the real ones.
parts = {}


def part(name):
    """One of our other files. It stays out of `sys.modules`, where the learner's files may use any name."""
    if name not in parts:
        parts[name] = type(sys)(name)
        parts[name].part, parts[name].__builtins__ = part, BUILTINS
        with open(os.path.join(HERE, name + ".py"), "rb") as file:
            exec(compile(file.read(), file.name, "exec"), vars(parts[name]))
    return parts[name]


class InstalledPackages:
    """Sets up installed packages when an import first needs them. Doing so can take longer than all the rest of a start."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        sys.meta_path.remove(cls)
        site.main()
        return _find_spec(name, path, target)


def handle(program, request):
    """A list of results, once the program has settled on the request. A batch ends early after its timeouts, or to show that it is alive."""
    if request["do"] not in ("run", "batch"):
        return part(request["do"]).handle(program, request)
    results, timeouts, deadline = [], request["timeouts"], time.monotonic() + 0.5
    for answers, seed in request["items"]:
        results.append(program.run(answers, seed))
        timeouts -= results[-1].get("end") in ("time", "output")
        if not timeouts or time.monotonic() > deadline:
            break
    return results


def serve(path):
    requests, replies, leave = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os._exit
    dumps, loads = json.dumps, json.loads
    sys.meta_path.append(InstalledPackages)
    for add_builtins in (site.setquit, site.setcopyright, site.sethelper):
        add_builtins()
    if hasattr(os, "fork"):
        import resource
        try:  # As in the sandbox, so that a list that grows for ever ends the same way in both.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        except (OSError, ValueError):
            pass

    def send(message):
        replies.write(dumps(message).encode() + b"\n")
        replies.flush()

    def receive():
        return loads(requests.readline() or leave(0))

    def ask(*asks):
        return send({"asks": asks}) or receive()

    def ask_all(asks):
        return send({"asksAll": asks}) or receive()

    streams = part("streams").RealStreams()
    program = part("program").Program(os.path.abspath(path), ask)
    while True:
        request = receive()
        program.settle(request)
        if request["do"] == "batch":
            program.ask = ask
            if isinstance(request["items"][0][0], int):
                program.ask = part("rehearsal").rehearse(program, request["items"], ask_all)
            results = handle(program, request)
            # Whatever reached the real streams has gone round ours, so the batch is not to be trusted.
            send({"unfaithful": True} if streams.written() else {"results": results})
            continue
        if request["do"] == "solution":  # A teacher's own program, which is asked hundreds of times.
            send({"results": handle(program, request)})
            continue
        # All else is done in a new process, from this one, which has then run nothing of the learner's.
        program.prepare()
        if request["do"] != "run":
            part(request["do"])
        child = os.fork() if hasattr(os, "fork") else 0
        if child:
            status = os.waitpid(child, 0)[1]
            if status:
                stopped = {"output": streams.output(), "end": "error", "message": "Python itself stopped"}
                send({"results": [stopped] if request["do"] == "run" else []})
            continue
        program.real = streams if request["do"] == "run" else None
        send({"results": handle(program, request), "last": not hasattr(os, "fork")})
        leave(0)


if __name__ == "__main__":
    serve(sys.argv[1])
