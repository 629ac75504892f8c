// The collector against reachability worked out by hand, on seeded random graphs.
#include "testing.hpp"
#include "vm/tests/running.hpp"

using namespace pyassay::vm::testing;

TEST_CASE("the collector frees exactly what cannot be reached, whatever holds the links") {
  CHECK(shown(result_of(R"(
import _collections, _functools, _random, _weakref, gc, itertools

class Node: pass
class Slotted: __slots__ = ("link",)
def slotted(target): holder = Slotted(); holder.link = target; return holder
def waiting(target): yield target
def suspended(target): running = waiting(target); next(running); return running
def raised(target):
    try: raise KeyError
    except KeyError as error: return error
holders = [
    lambda t: t, lambda t: [t], lambda t: (t,), lambda t: {t}, lambda t: {t: 1}, lambda t: {1: t},
    lambda t: lambda: t, lambda t: lambda default=t: 0, lambda t: t.__repr__, lambda t: iter([t]),
    lambda t: type("Made", (), {"link": t})(), lambda t: _collections.deque([t]), slice, property,
    lambda t: _functools.partial(print, t), itertools.repeat, slotted, waiting, suspended, raised,
]
dice = _random.Random(312)
def below(limit): return int(dice.random() * limit)

def make_graph(size):
    nodes = [Node() for _ in range(size)]
    edges = [[below(size) for _ in range(below(3))] for _ in nodes]
    for i in range(size):
        nodes[i].links = [holders[below(len(holders))](nodes[k]) for k in edges[i]]
        if below(size) == 0: gc.collect(0)
    references = list(map(_weakref.ref, nodes))
    reached = [below(size) for _ in range(below(3))]
    roots = [nodes[i] for i in reached]
    for i in reached: reached += set(edges[i]) - set(reached)
    # A traceback would keep this frame's variables, so none may name a node.
    nodes.clear()
    return references, roots, set(reached)

result = []
for size in range(1, 120):
    references, roots, reached = make_graph(size)
    gc.collect()
    if {i for i, node in enumerate(references) if node()} != reached: result.append(size)
)")) == "[]");
}
