"""Sees that a loop can never end, so that nobody need wait for its time to run out.

That is certain once it jumps back to the same place with the same values, and has used nothing else on the way.
"""
import marshal, re, sys

MOST_STEPS, MOST_ROUNDS, MOST_BYTES = 300, 4, 10_000
# A line with one of these words may depend on more than the values that it names: a `for` keeps its place out of sight.
HIDES_STATE = {"for", "import", "yield", "await", "input", "print", "open", "eval", "exec", "id", "globals", "locals", "vars", "__import__"}


def state_of(frame, text):
    """The values that these lines name. None if they use more than plain data, such as a function or a module."""
    words, known = set(re.findall(r"\w+", text)), {**frame.f_globals, **frame.f_locals}
    try:
        values = marshal.dumps([(word, known[word]) for word in sorted(words) if word in known], 2)
    except ValueError:
        return None
    return (frame.f_lasti, text, values) if len(values) <= MOST_BYTES and words.isdisjoint(HIDES_STATE) else None


def follow(frame, source, stop):
    """Follows a running frame for a few instructions, and calls `stop` if they are such a cycle."""
    lines, ran, places, states = source.decode("utf-8", "replace").encode().splitlines(), set(), [-1], []

    def step(frame, event, _argument):
        if event == "opcode":
            ran.add(frame.f_lineno)
            if frame.f_lasti <= places[-1]:
                states.append(state_of(frame, b" ".join(lines[line - 1] for line in sorted(filter(None, ran))).decode()))
                if states[-1] in states[:-1]:
                    stop()
            places.append(frame.f_lasti)
        if event == "return" or None in states or len(states) > MOST_ROUNDS or len(places) > MOST_STEPS:
            frame.f_trace_opcodes = False
            sys.settrace(None)
        return step

    # A tracer may be at work already, and another thread may end the loop.
    if not sys.gettrace() and "threading" not in sys.modules:
        frame.f_trace, frame.f_trace_opcodes = step, True
        sys.settrace(lambda *_: sys.settrace(None))  # A call ends the following.
