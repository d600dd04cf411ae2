"""Runs a student's program in Python 2 or 3: run.py compile|once|repeat SCRIPT [MARK]."""
import os
import random
import sys
import time
import traceback
import types

mode, script = sys.argv[1:3]
mark = "".join(sys.argv[3:])
real_sleep, real_time = time.sleep, time.time
skipped = 0


def sleep(seconds):
    """Moves the clock on. Only a program with threads, such as a timer, really sleeps."""
    global skipped
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        real_sleep(seconds)
    else:
        skipped += seconds


def show_error():
    """Prints the traceback without this file's own line."""
    kind, error, trace = sys.exc_info()
    text = "".join(traceback.format_exception(kind, error, trace.tb_next))
    sys.stderr.write(text.replace(os.path.dirname(script) + os.sep, ""))
    sys.exit(1)


def run(code):
    main = types.ModuleType("__main__")
    main.__file__ = script
    sys.modules["__main__"] = main
    try:
        exec(code, main.__dict__)
    except SystemExit:
        pass
    except EOFError:
        if mode != "repeat":
            show_error()
    except Exception:
        show_error()


def forget_last_run():
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(sys.path[0]):
            del sys.modules[name]
    random.seed()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    if sys.stdin.closed:  # by exit()
        sys.stdin = open(0, closefd=False)


with open(script, "rb") as source:
    try:
        program = compile(source.read(), script, "exec")
    except SyntaxError:
        show_error()

this_module = sys.modules["__main__"]  # Python 2 empties a module that nobody holds
sys.argv, sys.path[0] = [script], os.path.dirname(script)
time.sleep, time.time = sleep, lambda: real_time() + skipped
if mode == "once":
    run(program)
while mode == "repeat":
    run(program)
    forget_last_run()
    sys.stdout.write(mark)
    sys.stdout.flush()
