// Programs that once ended the process. CPython does not survive them all, so no suite has them.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testing.hpp"
#include "vm/tests/running.hpp"

using namespace pyassay::runtime;
using namespace pyassay::vm::testing;

namespace {

// Whether the statement raises that exception, or with "()" none, so many times in a row. It runs
// in a child process, which can be given a limit and leaves this one small.
bool raises(const std::string& exception, const std::string& statement, int times = 1,
            rlim_t megabytes = 2000) {
  const Value run = result_of(fmt::format(R"(
import _io, gc, sys
def nest(wrap, value):
    for _ in range(1_500_000): value = wrap(value)
    return value
def attempt():
    kept = []
    {}
def result():
    sys.setrecursionlimit(10**9)
    for _ in range({}):
        try: attempt()
        except {}: continue
        assert {} == ()
)",
                                          statement, times, exception, exception));
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limit{megabytes << 20, megabytes << 20};
    static_cast<void>(setrlimit(RLIMIT_DATA, &limit));
    std::_Exit(call(thread(), run).failed() ? 2 : 0);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

TEST_CASE("long chains of wrappers do not overflow the stack") {
  CHECK(raises("()", "nest(lambda inner: (item for item in inner), ())"));
  CHECK(raises("RecursionError", "nest(lambda inner: inner.__call__, len)(())"));
  CHECK(raises("RecursionError", "p = property(); p.__init__(p); p.__isabstractmethod__"));
  CHECK(raises("RecursionError", "f = _io.BufferedReader(_io.BytesIO()); f.__init__(f); f.name"));
}

TEST_CASE("no program can change the dict of a class behind the caches") {
  const std::string start = "C = type('C', (), {'f': lambda self: 1}); C().f(); ";
  CHECK(raises("TypeError", start + "gc.get_referents(C.__dict__)[0]['f'] = 2"));
  CHECK(raises("TypeError", start + "gc.get_referents(int.__dict__)[0]['f'] = 2"));
  CHECK(raises("TypeError", start + "gc.get_referrers(C.f)[-1]['f'] = 2"));
  CHECK(raises("()", start + "clear = lambda self, other: other.clear(); "
                             "spy = type('Spy', (), {'__eq__': clear, '__ror__': clear})(); "
                             "C.__dict__ == spy; C.__dict__ | spy; vars(C)['f']"));
}

TEST_CASE("running out of memory is a MemoryError every time") {
  for (const std::string hoarding :
       {"while True: kept.append([])", "while True: kept = (kept,)",
        "while True: kept.append(3**5000 + len(kept))", "sorted(range(6_000_000), key=str)",
        "compile('[' + '1,' * 10**7 + ']', '', 'eval')", "attempt()"}) {
    CAPTURE(hoarding);
    CHECK(raises("MemoryError", hoarding, 3, 300));
  }
}
