"""The truth about a statement: its mean cost in one long loop, alone in a process."""

import subprocess

# The setup's names are globals that the loop copies into locals, as a hand-written script would.
PROGRAM = """
import itertools, sys, time
setup, statement, seconds, count = sys.argv[1], sys.argv[2], float(sys.argv[3]), int(sys.argv[4])
names = type(sys)('workload').__dict__
exec(setup, names)
used = [n for n in compile(statement, '', 'exec').co_names if n in names and n != 'count']
exec('def run(chunks, %s):\\n for chunk in chunks:\\n  for _ in chunk:\\n   %s'
     % (', '.join(n + '=' + n for n in used), statement), names)
def chunks():
    global done
    size = 1
    while done < count if count else time.perf_counter() - began < seconds:
        size = min(size, count - done) if count else size
        yield itertools.repeat(None, size)
        done += size
        size = max(1, done // 50)
done = 0
began = time.perf_counter()
names['run'](chunks())
print((time.perf_counter() - began) / done, flush=True)
import os; os._exit(0)
"""


def cost_of(python: list[str], setup: str, statement: str, seconds: float, count: int) -> float:
    """Seconds for each iteration, in a loop of `count` iterations or, if that is 0, `seconds`."""
    command = [*python, "-c", PROGRAM, setup, statement, str(seconds), str(count)]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)
