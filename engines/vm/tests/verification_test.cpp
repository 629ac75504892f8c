// Bytecode that no compiler made ends in an exception or a value, never in a crash.
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testing.hpp"
#include "vm/tests/running.hpp"

using namespace pyassay::runtime;
using namespace pyassay::vm::testing;

namespace {

constexpr std::string_view samples = R"(
class Context:
    def __enter__(self): return [1]
    def __exit__(self, *details): return True
    def method(self, a=1, *b, c=2): return super().__repr__(), a
def displays(a, b):
    c, *d = [a, *b, a]
    return {a: b, **{"k": c}}, {*d, 1}, [i for i in b], {i: a for i in b}, f"{a!r:>{c}}", b[a:]
def closures(a, b):
    def inner(c: int = 1, *, d=2): nonlocal a; a += c; return a, b
    class Local: e = a
    f = [lambda: a for a in b]
    del b
    return inner, Context().method(*f, **{"c": 1}), Context().method(a, c=a)
def handlers(a, b):
    with Context() as c: c[a]
    try: b[5]
    except (IndexError, KeyError) as error: c = error
    finally: a = -a
    try: raise ExceptionGroup("", [c]) from None
    except* IndexError: pass
def patterns(a, b):
    for c in (a, b, {"k": a}):
        match c:
            case int(d) if d < a: pass
            case [d, *_] | {"k": d} | Context(e=d): a = d is not None and d in b
def generator(a, b):
    try: c = yield a
    finally: d = yield from b
async def coroutine(a, b):
    async def source(): yield a
    async def later(): return b
    async for c in source(): d = await later()
functions = [displays, closures, handlers, patterns, generator, coroutine]
)";

// Shared with the child processes that run the mutants.
struct Progress {
  int begun;
  int refused;
  int finished;
};

// A mutant may loop and catch whatever is raised to stop it, so after enough polls its process
// ends.
int polls_left = 0;
Status ration_polls(Thread& thread) {
  if (--polls_left < 0) std::_Exit(0);
  thread.attention = 1;
  return {};
}

[[noreturn]] void run_mutants(View run, int count, Progress& progress) {
  thread().handle_signals = &ration_polls;
  while (progress.begun < count) {
    polls_left = 1000;
    thread().attention = 1;
    Result<Value> outcome = call(thread(), run, View::small(progress.begun++));
    if (outcome.failed()) {
      progress.refused += thread().pending_is(SystemError) ? 1 : 0;
      thread().take_exception();
    } else {
      outcome.take();
      ++progress.finished;
    }
    thread().outermost_handled.exception.reset();
  }
  std::_Exit(0);
}

}  // namespace

TEST_CASE("instructions are refused values that their handlers take for granted") {
  const Value run = result_of(R"(
def result(*words):
    def function(a): b = 0; return lambda: c; c = 1
    function.__code__ = function.__code__.replace(co_code=bytes(words))
    try: return function(1)
    except Exception as error: return type(error).__name__
)");
  constexpr int push_null = 2, return_value = 83, load_fast = 124, make_function = 132,
                load_deref = 137, list_append = 145, with_except_start = 49, load_const = 100;
  const auto outcome = [&run](std::initializer_list<int> words) {
    std::vector<View> values;
    for (const int word : words) values.push_back(View::small(word));
    return shown(call_with_tuple(thread(), run, *make_tuple(Views(values)), nullptr));
  };
  CHECK(outcome({load_fast, 0, return_value, 0}) == "1");
  CHECK(outcome({load_fast, 1, return_value, 0}) == "'UnboundLocalError'");
  CHECK(outcome({push_null, 0, return_value, 0}) == "'SystemError'");
  CHECK(outcome({load_deref, 2, return_value, 0}) == "'SystemError'");
  CHECK(outcome({load_fast, 0, load_fast, 0, list_append, 1, return_value, 0}) == "'SystemError'");
  CHECK(outcome({load_const, 2, make_function, 0, return_value, 0}) == "'SystemError'");
  CHECK(outcome({load_fast, 0, load_fast, 0, load_fast, 0, load_fast, 0, with_except_start, 0,
                 return_value, 0}) == "'SystemError'");
}

TEST_CASE("mutated bytecode is refused or runs, and never crashes") {
  const Value run = result_of(std::string(samples) + R"(
import _random, _warnings, sys
_warnings.filters.insert(0, ("ignore", None, Warning, None, 0))
sys.unraisablehook = sys.displayhook = lambda _: None
dice = _random.Random()
def below(limit): return int(dice.random() * limit)
opcodes = b"".join(function.__code__.co_code[::2] for function in functions).replace(b"\0", b"")
backward_jumps = 134, 140

def result(seed):
    dice.seed(seed)
    code = functions[below(len(functions))].__code__
    words = bytearray(code.co_code)
    may_loop = False
    for _ in range(1 + below(2)):
        place, other = 2 * below(len(words) // 2), 2 * below(len(words) // 2)
        match below(3):
            case 0: words[place] = opcodes[below(len(opcodes))]
            case 1: words[place + 1] = below(8)
            case 2: words[place:place + 2] = words[other:other + 2]
        may_loop |= words[place] in backward_jumps
    mutant = type(result)(code.replace(co_code=bytes(words)), globals())
    # A new loop could double a value each time round, so it is only lowered.
    if may_loop: mutant()
    for _ in range(4):
        outcome = mutant(1, (2, 3))
        try:
            for _ in range(4): outcome.send(None)
        except (AttributeError, StopIteration): pass
)");
  void* const shared =
      mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  REQUIRE(shared != MAP_FAILED);
  Progress& progress = *new (shared) Progress{};
  constexpr int count = 20000;
  while (progress.begun < count) {
    const pid_t child = fork();
    if (child == 0) run_mutants(run, count, progress);
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    INFO("seed " << progress.begun - 1);
    CHECK(status == 0);
  }
  CHECK(progress.refused > count / 10);
  CHECK(progress.finished > count / 10);
}

TEST_CASE("a function with very many variables and blocks runs, and its variables are checked") {
  CHECK(shown(result_of(R"(
lines = [f"v{i} = {i}\n if v{i}: total += v{i}" for i in range(20000)]
lines += [f"[w{i} for w{i} in 'a']" for i in range(1000)]
exec("def f(total, wanted):\n " + "\n ".join(lines) + """
 if wanted: late = 1
 return (lambda: total + v7)() + late""")
try: f(0, False)
except UnboundLocalError: result = f(0, True)
)")) == "199990008");
}

TEST_CASE("one assignment can have tens of thousands of targets") {
  CHECK(shown(result_of(R"(
exec("def f():\n " + ",".join(f"v{i}" for i in range(30000)) + " = range(30000)\n return v1, v29999")
result = f()
)")) == "(1, 29999)");
}
