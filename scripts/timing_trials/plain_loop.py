"""The truth about a statement: its mean cost in one long loop, alone in a process.

A shared machine's speed swings by a fifth from one second to the next. So the two loops of a pair
run at once on one processor, and each leaves out the time that it stood waiting for it.
"""

import os
import subprocess

from timing_trials.pairs import Pair

# The setup's names are globals that the loop copies into locals, as a hand-written script would.
PROGRAM = """
import itertools, os, sys, time
setup, statement, seconds, count = sys.argv[1], sys.argv[2], float(sys.argv[3]), int(sys.argv[4])
names = type(sys)('workload').__dict__
exec(setup, names)
used = [n for n in compile(statement, '', 'exec').co_names if n in names]
exec('def run(chunks, %s):\\n for chunk in chunks:\\n  for _ in chunk:\\n   %s'
     % (', '.join(n + '=' + n for n in used), statement), names)
schedule = os.open('/proc/self/schedstat', os.O_RDONLY)
def now():
    os.lseek(schedule, 0, 0)
    return time.perf_counter() - int(os.read(schedule, 99).split()[1]) / 1e9
def chunks():
    global done
    size = 1
    while done < count if count else now() - began < seconds:
        size = min(size, count - done) if count else size
        yield itertools.repeat(None, size)
        done += size
        size = max(1, done // 20)
done = 0
began = now()
names['run'](chunks())
print((now() - began) / done, flush=True)
os._exit(0)
"""


def ratio_of(python: list[str], pair: Pair, seconds: float, counts: list[int]) -> float:
    """Each loop runs its count of iterations or, if that is 0, for `seconds`."""
    with open("/proc/self/stat") as status:
        processor = int(status.read().rpartition(") ")[2].split()[36])
    loops = [
        subprocess.Popen(
            [*python, "-c", PROGRAM, pair.setup, statement, str(seconds), str(count)],
            stdout=subprocess.PIPE,
            preexec_fn=lambda: os.sched_setaffinity(0, {processor}),
        )
        for statement, count in zip((pair.baseline, pair.candidate), counts)
    ]
    baseline, candidate = (float(loop.communicate()[0]) for loop in loops)
    return candidate / baseline
