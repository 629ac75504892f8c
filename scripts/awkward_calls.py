"""Call native functions and methods with awkward arguments, to see that none crashes the engine.

Usage: pyassay-vm scripts/awkward_calls.py [COUNT [FIRST_SEED]]

A round is a few random calls, on fresh values and on earlier results. The arguments are huge or of
the wrong type, or their special methods empty, grow or reinitialise the values being worked on. Any
exception is a right answer. A COUNT of 1 prints each call. Nothing here reaches files or processes.
"""

import _collections  # type: ignore[import-not-found]
import _csv
import _datetime  # type: ignore[import-not-found]
import _decimal
import _functools  # type: ignore[import-not-found]
import _io
import _pickle
import _random
import _signal  # type: ignore[import-not-found]
import _struct
import _warnings
import _weakref
import array
import builtins
import gc
import itertools
import posix
import resource
import sys
import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

MODULES = """builtins builtins builtins itertools itertools _collections _functools _heapq
    _bisect _operator math cmath array _struct binascii _csv _codecs unicodedata marshal _weakref
    _sre _json _string _ast _contextvars _typing _pickle _pickle _datetime _decimal zlib _md5 _sha2
    _sha3 _blake2 _hashlib _symtable _tokenize _opcode"""
# These have effects outside a round, or hand out what the script itself needs.
AVOIDED = """open input print breakpoint exit quit help license credits copyright globals locals
    vars register unregister register_error register_dialect unregister_dialect field_size_limit
    __import__ __loader__ __spec__ __subclasses__ __globals__ __builtins__ __self__ __objclass__
    f_back f_globals f_builtins f_locals tb_frame __subclasshook__ __init_subclass__
    getcontext setcontext localcontext DefaultContext BasicContext ExtendedContext"""
CONSTANTS: "list[Any]" = [
    *(0, 1, 1, 2, 3, -1, -2, 255, 256, 70000, 2**32, 2**62, 2**63 - 1, -(2**63), 2**64, 10**40),
    *(None, None, True, ..., 0.5, -0.0, 1e308, float("nan"), float("inf"), 2j, (), (1, 2)),
    *("", "a", "b", "i", "utf-8", "utf-16", "ignore", "big", "\0", "\ud800", "\U0001f40d,\xe9"),
    *("%s%*d", "{0[0]}{a:{1}}", "4000000000000s", "__dict__", "__class__", b"", b"ab\xff", b"%s%c"),
    *("1e999999999", "-0.50", "sNaN7", ">+30,.9f", "2024-02-29T23:59:60+23:59", "%c%Z%z%G%"),
    *(int, str, list, dict, tuple, object, type, len, ValueError),
]
BATCH_SIZE = 500
MEMORY_ALLOWANCE = 1 << 30

avoided = set(AVOIDED.split())
inherited = set(dir(object)) - {"__init__"}
random = _random.Random()
live: "list[Any]" = []
is_armed = False


class OutOfTime(BaseException):
    pass


def below(limit: int) -> int:
    return int(random.random() * limit)


def choose(options: "Any") -> "Any":
    return options[below(len(options))]


def interfere(result: "Any") -> "Any":
    """Changes one of the round's values, from inside whatever is working on it."""
    global is_armed
    if not is_armed or not live or below(2):
        return result
    is_armed = False
    victim = live[0] if below(2) else choose(live)
    change = choose(("clear", "clear", "pop", "extend", "update", "__init__", "release", "close"))
    try:
        if below(5) == 0:
            next(victim)
        elif change in ("extend", "update"):
            getattr(victim, change)(dict.fromkeys(range(40)))
        elif hasattr(victim, change):
            getattr(victim, change)()
        else:
            del victim[:]
    except Exception:
        gc.collect(0)
    finally:
        is_armed = True
    if below(12) == 0:
        raise KeyError
    return result


def make_meddler(base: type) -> "Any":
    answers: dict[str, Callable[[], Any]] = {
        "__index__ __int__ __len__ __length_hint__ __hash__ write": lambda: below(3),
        "__eq__ __ne__ __lt__ __gt__ __bool__ __contains__": lambda: below(2) == 0,
        "__float__": lambda: 1.5,
        "__repr__ __str__ __format__": lambda: "meddler" * (1 + below(2)),
        "__iter__ keys items": lambda: (interfere(argument()) for _ in range(below(4))),
        "__call__ __getitem__ __add__ __radd__ __mul__ __missing__ read": argument,
        "__getstate__ __setstate__ readline readinto append": argument,
        "__reduce_ex__": lambda: (list, (), None, iter(some())) if below(3) else argument(),
        "__buffer__": lambda: memoryview(bytearray(b"abcd")),
        "__del__": lambda: None,
    }
    members = {
        name: lambda *_, answer=answer, **__: interfere(answer())
        for names, answer in answers.items()
        for name in names.split()
    }
    return type("Meddler", (base,), members)


def argument() -> "Any":
    chance = below(10)
    if chance < 4:
        return choose(CONSTANTS[:5] if below(3) == 0 else CONSTANTS)
    if chance < 7:
        return Meddler() if below(4) else choose(MEDDLERS)()
    return choose(live) if chance < 8 and live else fresh()


def some() -> "list[Any]":
    return [Meddler() if below(3) else 1.5 * 2**200 + below(9) for _ in range(below(7))]


def generator() -> "Iterator[Any]":
    try:
        yield from some()
    finally:
        interfere(None)


def failure() -> BaseException:
    try:
        raise builtins.ExceptionGroup(
            "group", [OSError(1, *some()), SyntaxError("a", ("b", 1, 2, "c"))]
        )
    except Exception as error:
        return error


def stream(kind: "Any") -> "Any":
    class Raw(_io.BytesIO):
        def readinto(self, buffer: "Any") -> "Any":
            return interfere(super().readinto(buffer) if below(4) else argument())

        def write(self, data: "Any") -> "Any":
            return interfere(super().write(data) if below(4) else argument())

    return kind(Raw(b"one\ntwo\r\n\xc3\xa9"))


def pickled() -> bytes:
    """A pickle of plain values, often with one byte changed."""
    shared = [1.5, 10**30, "\xe9", b"a", {1: (2,)}, {3}, bytearray(2), range(2)]
    data = bytearray(_pickle.dumps([shared, shared, (None, True)], below(6)))
    if below(3):
        data[below(len(data))] = below(256)
    return bytes(data)


class Zone(_datetime.tzinfo):  # type: ignore[misc]
    def utcoffset(self, _: object) -> "Any":
        return interfere(_datetime.timedelta(hours=below(25)) if below(4) else argument())

    dst = utcoffset

    def tzname(self, _: object) -> "Any":
        return interfere(argument())


def moment() -> "Any":
    whole = _datetime.datetime(choose((1, 2024, 9999)), 12, 31, 23, tzinfo=choose((None, Zone())))
    return choose((whole, whole, whole.date(), whole.timetz(), _datetime.timedelta.max))


def decimal() -> "Any":
    digits = choose(("0", "-1.50", "9" * 60, "7e-999999", "1e999999999999999999", "Inf", "NaN5"))
    return _decimal.Decimal(digits)


Meddler = make_meddler(object)
MEDDLERS = [make_meddler(base) for base in (int, str, bytes, float, tuple, list, dict, set)]
MAKERS: "list[Callable[[], Any]]" = [
    *[some, lambda: dict.fromkeys(some(), Meddler()), lambda: set(some())] * 2,
    *[lambda: bytearray(b"a b\nc" * below(9)), lambda: _collections.deque(some())] * 2,
    lambda: choose((tuple, frozenset, iter, reversed, enumerate, itertools.cycle))(some()),
    lambda: choose((zip, map, filter, itertools.groupby, itertools.product))(some(), Meddler()),
    lambda: choose((range, slice))(*[choose(CONSTANTS[:16]) for _ in range(3)]),
    lambda: choose((memoryview, iter, _weakref.proxy, _weakref.ref))(choose(live or [b"ab"])),
    lambda: choose(CONSTANTS),
    lambda: choose(("a b\xe9", "\u20ac{}%s", b"a b")) * below(4),
    lambda: array.array(choose("bHiqd"), range(below(9))),
    lambda: memoryview(bytearray(16)).cast(choose("BId")),
    lambda: _collections.defaultdict(Meddler(), a=Meddler()),
    lambda: choose((_io.BytesIO(b"ab\ncd"), _io.StringIO("ab\n\u20ac"))),
    lambda: stream(choose((_io.BufferedRandom, _io.BufferedReader, _io.TextIOWrapper))),
    lambda: _struct.Struct(choose(("2i", "3s?d", "<Hq"))),
    lambda: _functools.partial(Meddler(), *some(), a=Meddler()),
    lambda: choose((_csv.reader, _csv.writer, property, classmethod))(Meddler()),
    lambda: type("Made", choose(((), (list,), (Exception,))), {"__slots__": ("a", "__dict__")}),
    lambda: type("Made", (), {"a": Meddler()})(),
    lambda: choose((list[int], int | list[int], lambda a=1, *, b=2: a)),
    lambda: _pickle.Pickler(choose((Meddler(), _io.BytesIO())), below(6)),
    lambda: _pickle.Unpickler(choose((Meddler(), _io.BytesIO(pickled())))),
    lambda: _pickle.PickleBuffer(bytearray(8)),
    lambda: _decimal.Context(choose((1, 28, 200)), traps=[], clamp=below(2)),
    lambda: choose((zlib.compressobj, zlib.decompressobj))(),
    *[pickled, moment, decimal] * 2,
    generator,
    failure,
    _random.Random,
]


def fresh() -> "Any":
    value = choose(MAKERS)()
    live.append(value)
    return value


def names_in(owner: object) -> "list[str]":
    names = set(object.__dir__(owner)) - avoided
    return sorted(names - inherited if below(8) else names)


def is_shared(value: object) -> bool:
    """Whether changing it would outlast the round."""
    made_here = isinstance(value, type) and value.__name__ == "Made"
    return isinstance(value, (type, type(sys), type(vars(object)))) and not made_here


def make_uninitialized(base: "Any") -> "Any":
    return base.__new__(type("Made", (base,), {}))


def call_something(modules: "list[Any]", describes: bool) -> None:
    owner = choose(modules) if below(4) == 0 else live[0] if below(2) else live[-1]
    name = choose(names_in(owner))
    arguments = [argument() for _ in range(choose((0, 1, 1, 1, 2, 2, 2, 3, 4)))]
    keywords = {choose(("key", "default", "sep", "a")): argument()} if below(12) == 0 else {}
    if describes:
        shown = [each if type(each) in (int, str) else type(each) for each in arguments]
        print(type(owner), name, ascii(shown), list(keywords), flush=True)
    if name in ("setattr", "delattr", "__setattr__", "__delattr__", "__init__", "__dict__") and any(
        map(is_shared, (owner, *arguments))
    ):
        return
    result = getattr(owner, name)
    if callable(result):
        if isinstance(result, type) and below(4) == 0:
            result = make_uninitialized(result)
        else:
            result = result(*arguments, **keywords)
    elif arguments and not is_shared(owner):
        setattr(owner, name, arguments[0])
    if not is_shared(result):
        live.append(result)
    if hasattr(result, "__next__"):
        next(result)


def run_round(seed: int, modules: "list[Any]", describes: bool) -> None:
    global is_armed
    random.seed(seed)
    for step in range(8):
        is_armed = step > 0
        try:
            _signal.setitimer(_signal.ITIMER_VIRTUAL, 0.02, 0.02)
            call_something(modules, describes) if live else fresh()
        except (Exception, OutOfTime):
            continue
    is_armed = False
    live.clear()
    gc.collect(0)


def stop_long_call(_: int, frame: "Any") -> None:
    while frame is not None and frame.f_code is not call_something.__code__:
        frame = frame.f_back
    if frame is not None:
        raise OutOfTime


def run_batch(seeds: range, modules: "list[Any]", describes: bool) -> "tuple[int, int]":
    """Runs rounds in a child process. Returns the last seed that it began, and how it ended."""
    reading, writing = posix.pipe()
    child = posix.fork()
    if child == 0:
        for seed in seeds:
            posix.write(writing, b"%d " % seed)
            # Its signal is fatal, for a call that cannot be interrupted.
            _signal.setitimer(_signal.ITIMER_PROF, 5)
            run_round(seed, modules, describes)
        posix._exit(0)
    posix.close(writing)
    with builtins.open(reading, "rb") as progress:
        last_seed = int(progress.read().split()[-1])
    return last_seed, posix.waitstatus_to_exitcode(posix.waitpid(child, 0)[1])


def limit_memory() -> None:
    """Counts from what is in use, since AddressSanitizer has mapped terabytes already."""
    with builtins.open("/proc/self/statm", "rb") as sizes:
        data_pages = int(sizes.read().split()[5])
    limit = data_pages * resource.getpagesize() + MEMORY_ALLOWANCE
    current, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if current == resource.RLIM_INFINITY or current > limit:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, ceiling))


def main(count: str = "10000", first_seed: str = "0") -> int:
    modules = [__import__(name) for name in MODULES.split() if name in sys.builtin_module_names]
    sys.unraisablehook = lambda _: None
    _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))
    _signal.signal(_signal.SIGVTALRM, stop_long_call)
    limit_memory()
    gc.freeze()
    seeds = range(int(first_seed), int(first_seed) + int(count))
    failures = 0
    while seeds:
        seed, status = run_batch(seeds[:BATCH_SIZE], modules, count == "1")
        if status != 0:
            ending = "hung" if status == -_signal.SIGPROF else f"ended with status {status}"
            print(f"Round {seed} {ending}", flush=True)
            failures += 1
        seeds = range(seed + 1, seeds.stop)
    print(f"{int(count) - failures:,} of {int(count):,} rounds survived")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
