"""Pairs of statements: three of even work, and many whose cost is uneven."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pair:
    name: str
    setup: str
    baseline: str
    candidate: str


EQUAL = Pair("equal", "x = 3", "pow(x, 99)", "pow(x, 99)")
# The same code on 2% more items: small ints are shared, so neither list favours the cache.
TWO_PERCENT = Pair(
    "2%",
    "a = [1] * 5000; b = [1] * 5100\n"
    "def add(items):\n t = 0\n for x in items: t ^= x + x\n return t",
    "r = add(a)",
    "r = add(b)",
)
DIFFERENT = Pair("different", "x = 3; d = {'k': 1.5}", "r = pow(x, 99)", "r = repr(d['k'])")

WORK = """
import random
def work(n):
    total = 0
    for i in range(n): total = (total * 31 + i) % 1000003
    out[0] = total
out = [0]
count = 0
def every(period, n):
    global count
    count += 1
    work(4)
    if count % period == 0: work(n)
def sometimes(chance, n):
    work(4)
    if random.random() < chance: work(n)
"""

BUFFERS = """
import io, json, os, time, zlib
pending = []
sink = open(os.devnull, 'wb', buffering=0)
def buffered(item, size, flush):
    pending.append(item)
    if len(pending) >= size:
        flush(pending)
        pending.clear()
def as_text(items): return ''.join([repr(v) + '\\n' for v in items]).encode()
def as_json(items): return json.dumps(items)
def packed(items): return zlib.compress(as_text(items), 1)
def in_order(items): return sorted([hash((i, v)) for i, v in enumerate(items)])
def pause(items): time.sleep(0.004)
def written(items): sink.write(b''.join(items))
"""

HEAPS = """
kept = []
table = {}
seen = set()
class Node:
    def __init__(self, parent=None):
        self.parent = parent
        self.children = []
        if parent: parent.children.append(self)
class Slim:
    __slots__ = ('value',)
    def __init__(self, value): self.value = value
def tree(linked):
    root = Node()
    for _ in range(5): root.children.append(Node(root if linked else None))
    last[0] = root
def closure(cyclic):
    def f(): return g
    g = f if cyclic else None
    last[0] = f
def caught(keep):
    try: raise ValueError(1)
    except ValueError as error: held = error if keep else None
last = [None]
"""

CACHES = """
import collections, functools, heapq, bisect, random
i = 0
cache = {}
def costly(k): return sum([k * j % 7 for j in range(40)])
def remembered(k, most):
    if k not in cache:
        if len(cache) >= most: cache.clear()
        cache[k] = costly(k)
    return cache[k]
window = []
ring = collections.deque(maxlen=100000)
def compacted(k):
    window.append(k)
    if len(window) > 200000: window[:] = [v for v in window[100000:] if v >= 0]
def rebuilt(k, period):
    cache[k % 50000] = k
    if k % period == 0: window[:] = sorted([v * 7919 % 10007 for v in cache.values()])
"""

LARGE_HEAP = HEAPS + "old = [Node() for _ in range(100000)]\n"

UNEVEN = [
    Pair("work in 1 of 1,000", WORK, "work(12)", "every(1000, 16000)"),
    Pair("work in 1 of 20,000", WORK, "work(12)", "every(20000, 320000)"),
    Pair("work in 1 of 100,000", WORK, "work(12)", "every(100000, 1600000)"),
    Pair("work in 1 of 300,000", WORK, "work(8)", "every(300000, 2400000)"),
    Pair("rare but cheap", WORK, "work(20)", "every(50000, 100000)"),
    Pair("two periods", WORK, "every(3000, 30000)", "every(60000, 1200000)"),
    Pair("both at once", WORK, "work(24)", "every(777, 4000); sometimes(1e-4, 200000)"),
    Pair("chance of 1 in 500", WORK, "work(12)", "sometimes(2e-3, 8000)"),
    Pair("chance of 1 in 10,000", WORK, "work(12)", "sometimes(1e-4, 160000)"),
    Pair("chance of 1 in 30,000", WORK, "work(6)", "sometimes(1 / 30000, 200000)"),
    Pair("slow, 1 in 10", WORK, "work(30000)", "work(10000); every(10, 400000)"),
    Pair("slow, 1 in 50", WORK, "work(6000)", "work(2000); every(50, 400000)"),
    Pair("text by 5,000", BUFFERS, "as_text([1.2345])", "buffered(1.2345, 5000, as_text)"),
    Pair("text by 200,000", BUFFERS, "as_text([1.2345])", "buffered(1.2345, 200000, as_text)"),
    Pair("JSON by 30,000", BUFFERS, "as_json([1.5])", "buffered({'a': 1.5}, 30000, as_json)"),
    Pair("zlib by 40,000", BUFFERS, "as_text([2.5])", "buffered(1.2345, 40000, packed)"),
    Pair("sorted by 60,000", BUFFERS, "in_order([1])", "buffered(1, 60000, in_order)"),
    Pair("a sleep in 20,000", BUFFERS, "as_text([1.5])", "buffered(1, 20000, pause)"),
    Pair("writes by 50,000", BUFFERS, "sink.write(b'line')", "buffered(b'line', 50000, written)"),
    Pair("trees with parents", HEAPS, "tree(False)", "tree(True)"),
    Pair("closures in a cycle", HEAPS, "closure(False)", "closure(True)"),
    Pair("kept exceptions", HEAPS, "caught(False)", "caught(True)"),
    Pair("cycles beside a large heap", LARGE_HEAP, "tree(False)", "tree(True)"),
    Pair("kept objects", HEAPS, "kept.append(str(len(kept)))", "kept.append(Node())"),
    Pair("kept, with slots", HEAPS, "kept.append(Node())", "kept.append(Slim(1))"),
    Pair("kept lists", HEAPS, "kept.append((len(kept), 0.5))", "kept.append([len(kept), 0.5])"),
    Pair("a growing dict", HEAPS, "kept.append(str(len(kept)))", "table[str(len(table))] = 1"),
    Pair("a growing set", HEAPS, "table[len(table) * 3] = 1", "seen.add(len(seen) * 3)"),
    Pair("insertion at the front", HEAPS, "kept.insert(0, 1)", "kept.insert(len(kept) // 2, 1)"),
    Pair("a cache that fills", CACHES, "i += 1; costly(i)", "i += 1; remembered(i % 9000, 9999)"),
    Pair("a cache that empties", CACHES, "i += 1; costly(i)", "i += 1; remembered(i // 3, 40000)"),
    Pair("a compacted window", CACHES, "i += 1; ring.append(i)", "i += 1; compacted(i)"),
    Pair("a rebuilt index", CACHES, "i += 1; rebuilt(i, 20000)", "i += 1; rebuilt(i, 150000)"),
]
