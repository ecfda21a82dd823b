"""Calls one of the learner's functions, as the handout does."""
import ast, sys


def define(program, nodes, scope, after):
    """Runs the definitions that a program which stopped on the line `after` never reached."""
    for node in nodes:
        if isinstance(node, (ast.If, ast.Try)):
            define(program, node.body, scope, after)
        elif isinstance(node, ast.FunctionDef) and node.name not in scope or (
                isinstance(node, (ast.Import, ast.ImportFrom, ast.Assign)) and node.lineno > after):
            code = compile(ast.Module([node], []), program.path, "exec")
            program.attempt(lambda: exec(code, scope), "")


def find(program, name, run_name, opening):
    """The function once the program has played, or None, with how the playing ended."""
    scope, stopped = program.fresh(run_name), [0]

    def play():
        try:
            program.play(scope, None if opening else 0)
        except BaseException as error:
            trace = error.__traceback__
            while trace and trace.tb_frame.f_globals is not scope:
                trace = trace.tb_next
            stopped[0] = trace.tb_lineno if trace else 0
            raise
    end = program.attempt(play, opening).get("end")
    if program.path in program.codes and (end or not callable(scope.get(name))):
        define(program, ast.parse(program.source(program.path)).body, scope, stopped[0] or float("inf"))
    found = [scope.get(name)] + [getattr(sys.modules[helper], name, None) for helper in program.helpers()]
    return next(filter(callable, found), None), end


def plain(value):
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    known = value is None or isinstance(value, (str, int)) or isinstance(value, float) and value - value == 0
    return value if known else repr(value)


def call(program, name, function, forms, answers, traced):
    """Makes the first form of the call that the function takes."""
    for form in forms:
        got, tracer = [], traced and part("trace").Tracer(program, True)

        def make():
            got.append(eval(form, {name: function} if function else {}))
        result = program.attempt((lambda: tracer.during(make)) if traced else make, answers)
        if traced:
            result["moments"] = tracer.moments
        result["output"] = result["output"].replace("\x11", "")
        # An error on none of the learner's lines is the call's own: no such function, or other arguments.
        if "place" in result or not result.get("message", "").startswith(("NameError", "TypeError")):
            return dict(result, made=form, **({"value": plain(got[0]), "shown": repr(got[0])} if got else {}))
    return result


def handle(program, request):
    name, results, function, hangs = request["name"], [], None, False
    limit, program.seconds = program.seconds, 0.3
    for forms, answers in request["items"]:
        for run_name in ("submission", "__main__"):  # A main guard may hold what the function needs.
            if not hangs:
                function, end = find(program, name, run_name, request["opening"])
                hangs = end in ("time", "output")
            if end in ("unreadable", "lacking") and not function:
                return []
            loading, program.seconds = program.seconds, limit
            result = call(program, name, function, forms, answers, request["detailed"])
            program.seconds = loading
            if not result.get("message", "").startswith("NameError"):
                break
        results.append(result)
        if result.get("end") in ("time", "output") or not function:
            break
    return results
