// Options, ways of giving a program, and exit statuses.
#include <sys/resource.h>

#include "shell/tests/sandbox.hpp"
#include "testing.hpp"

namespace pyassay::shell {

TEST_CASE("each way of giving a program sets sys.argv and sys.path") {
  const Sandbox box(GENERATE("vm", "tree"));
  const std::string show = "import sys; print(__name__, sys.argv, repr(sys.path[0]))";
  box.write("tools/show.py", show);
  box.write("package/__init__.py", "");
  box.write("package/__main__.py", show);
  const std::string& here = box.folder();
  CHECK(box.run({"-c", show, "-O", "x"}).output == "__main__ ['-c', '-O', 'x'] ''\n");
  CHECK(box.run({}, show).output == "__main__ [''] ''\n");
  CHECK(box.run({"-", "x"}, show).output == "__main__ ['-', 'x'] ''\n");
  CHECK(box.run({"--", "tools/show.py", "-x"}).output ==
        "__main__ ['tools/show.py', '-x'] '" + here + "/tools'\n");
  CHECK(box.run({"-mpackage", "x"}).output ==
        "__main__ ['" + here + "/package/__main__.py', 'x'] '" + here + "'\n");
  CHECK(box.run({"package"}).output == "__main__ ['package'] '" + here + "/package'\n");
}

TEST_CASE("the exit status says how the program ended") {
  const Sandbox box(GENERATE("vm", "tree"));
  CHECK(box.run({"-c", "raise SystemExit"}).status == 0);
  CHECK(box.run({"-c", "exit(3)"}).status == 3);
  CHECK(box.run({"-c", "raise SystemExit(-1)"}).status == 255);
  CHECK(box.run({"-c", "1/0"}).status == 1);
  CHECK(box.run({"-c", "raise KeyboardInterrupt"}).status == 130);
  CHECK(box.run({"-c", "import posix; print(1); posix.close(1)"}).status == 120);
  const Outcome message = box.run({"-c", "raise SystemExit('no')"});
  CHECK(message.status == 1);
  CHECK(message.errors == "no\n");
}

TEST_CASE("deep recursion leaves the limit of the stack as it was") {
  const Sandbox box(GENERATE("vm", "tree"));
  box.write("deep.py", R"(import resource, sys
sys.setrecursionlimit(100_000)
def down(n): return n and sum(map(down, [n - 1])) + 1
print(down(1000), resource.getrlimit(resource.RLIMIT_STACK)[0] % 2**64)
)");
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  CHECK(box.run({"deep.py"}).output == "1000 " + std::to_string(limit.rlim_cur) + "\n");
}

TEST_CASE("a thread that there is no address space for is refused") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  box.write("crowd.py", R"(import resource, threading
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + (1 << 30)
resource.setrlimit(resource.RLIMIT_AS, (size, size))
done = threading.Event()
try:
    while True:
        threading.Thread(target=done.wait).start()
except RuntimeError as error:
    print(error, threading.active_count() > 1)
done.set()
)");
  CHECK(box.run({"crowd.py"}).output == "can't start new thread True\n");
}

TEST_CASE("bad usage names the cause") {
  const Sandbox box(GENERATE("vm", "tree"));
  const auto [argument, cause] = GENERATE(table<std::string, std::string>({
      {"-z", "Unknown option: -z"},
      {"--fast", "unknown option --fast"},
      {"-c", "Argument expected for the -c option"},
      {"absent.py", "absent.py': [Errno 2] No such file or directory"},
  }));
  const Outcome outcome = box.run({argument});
  CHECK(outcome.status == 2);
  CHECK(mentions(outcome.errors, cause));
}

TEST_CASE("options and variables reach the program") {
  Sandbox box(GENERATE("vm", "tree"));
  CHECK(box.run({"-V"}).output.starts_with("Python 3.12."));
  CHECK(box.run({"-OOc", "'doc'; assert 0; print(__doc__, __debug__)"}).output == "None False\n");
  CHECK(box.run({"-X", "a=b", "-Xc", "-c", "import sys; print(sys._xoptions)"}).output ==
        "{'a': 'b', 'c': True}\n");
  CHECK(mentions(box.run({"-S", "-c", "exit"}).errors, "NameError"));
  CHECK(mentions(box.run({"-W", "error", "-c", "1 is 1"}).errors, "SyntaxError"));
  CHECK(box.run({"-u", "-c", "import posix; print(1); posix._exit(0)"}).output == "1\n");
  box.write("extra/found.py", "print('found')");
  box.set("PYTHONPATH=extra");
  CHECK(box.run({"-c", "import found"}).output == "found\n");
  CHECK(mentions(box.run({"-I", "-c", "import found"}).errors, "No module named 'found'"));
}

TEST_CASE("a switch that the engine lacks is refused") {
  const std::string folded = "print(6 in (lambda: 2 * 3).__code__.co_consts)";
  const Sandbox vm("vm");
  CHECK(vm.run({"-c", folded}).output == "True\n");
  CHECK(vm.run({"-X", "fold=off", "-c", folded}).output == "False\n");
  CHECK(mentions(vm.run({"-X", "fold=of", "-c", folded}).errors, "no switch fold=of"));
}

TEST_CASE("a script gives the same result with a byte order mark and CRLF") {
  const Sandbox box(GENERATE("vm", "tree"));
  box.write("a.py", "print('é')\nx = 1 + None\n");
  const Outcome clean = box.run({"a.py"});
  box.write("a.py", "\xef\xbb\xbfprint('é')\r\nx = 1 + None\r\n\r\n");
  const Outcome marked = box.run({"a.py"});
  CHECK(clean.output == "é\n");
  CHECK(marked.output == clean.output);
  CHECK(marked.errors == clean.errors);
}

TEST_CASE("the end of a program runs exit functions, then finalizers, and loses no output") {
  const Sandbox box(GENERATE("vm", "tree"));
  const Outcome outcome = box.run({"-c", R"(
import atexit
class Last:
    def __del__(self): print("finalized", name)
name = "with its globals"
last = Last()
atexit.register(print, "second")
atexit.register(print, "first")
file = open("left-open", "w")
file.write("kept")
)"});
  CHECK(outcome.output == "first\nsecond\nfinalized with its globals\n");
  CHECK(box.read("left-open") == "kept");
}

TEST_CASE("an object that a finalizer makes at exit is finalized too") {
  const Sandbox box(GENERATE("vm", "tree"));
  const Outcome outcome = box.run({"-c", R"(
import posix, sys
def make_cycle(write=posix.write):
    class Late:
        def __del__(self): write(1, b"late")
    class Cycle:
        def __del__(self): self.late = Late()
    cycle = Cycle()
    cycle.itself = cycle
    return cycle
sys.kept = sys.modules["kept"] = type(sys)("kept")
sys.kept.cycle = make_cycle()
)"});
  CHECK(outcome.output == "late");
}

TEST_CASE("a weak reference to a plain object in a cycle calls back at exit") {
  const Sandbox box(GENERATE("vm", "tree"));
  const Outcome outcome = box.run({"-c", R"(
import _functools, _weakref, array, sys
cycle = [array.array("i")]
cycle.append(cycle)
sys.kept = _weakref.ref(cycle[0], _functools.partial(print, "gone", file=sys.stderr))
)"});
  CHECK(outcome.errors.starts_with("gone <weakref"));
}

TEST_CASE("a file is flushed at exit whatever still holds it") {
  const Sandbox box(GENERATE("vm", "tree"));
  const std::string holder =
      GENERATE("import sys; sys.kept = file", "import builtins; builtins.kept = file",
               "import _signal; _signal.signal(_signal.SIGUSR1, lambda *_: file)");
  CHECK(box.run({"-c", "file = open('left-open', 'w'); file.write('kept'); " + holder}).status ==
        0);
  CHECK(box.read("left-open") == "kept");
}

TEST_CASE("every layer of a stack of files is flushed at exit") {
  const Sandbox box(GENERATE("vm", "tree"));
  const std::string inner =
      GENERATE("open('left-open', 'wb')", "BufferedWriter(open('left-open', 'wb'))",
               "BufferedRWPair(BytesIO(), FileIO('left-open', 'w'))");
  const std::string rest = GENERATE("", "\ndef holds_the_globals(): pass");
  box.run({"-c", "from _io import *; file = TextIOWrapper(" + inner + "); file.write('x')" + rest});
  CHECK(box.read("left-open") == "x");
}

TEST_CASE("a program that has detached its first standard output ends well") {
  const Sandbox box(GENERATE("vm", "tree"));
  const Outcome outcome = box.run(
      {"-c", "import _io, sys; sys.stdout = _io.TextIOWrapper(sys.stdout.detach()); print(1)"});
  CHECK(outcome.output == "1\n");
  CHECK(outcome.errors.empty());
  CHECK(outcome.status == 0);
}

TEST_CASE("the standard streams are still open while other files are closed at exit") {
  const Sandbox box(GENERATE("vm", "tree"));
  const std::string holder = GENERATE("", "sys.kept = file");
  const auto run = [&](const std::string& program) {
    return box.run({"-c", "import _io, sys\n" + program + "\n" + holder}).output;
  };
  CHECK(run("print(1); file = _io.TextIOWrapper(sys.stdout.buffer); file.write('2')") == "1\n2");
  CHECK(run("file = _io.BufferedWriter(sys.stdout.buffer.raw); file.write(b'3')") == "3");
  CHECK(run(R"(
class Sink:
    closed = False
    readable = seekable = flush = close = lambda self: False
    writable = lambda self: True
    write = print
file = _io.TextIOWrapper(Sink())
file.write("4"))") == "b'4'\n");
}

TEST_CASE("a file or socket that is left open at exit is warned of") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  CHECK(mentions(box.run({"-Walways", "-c", "file = open('left-open', 'w')"}).errors,
                 "ResourceWarning: unclosed file <_io.TextIOWrapper name='left-open'"));
  CHECK(
      mentions(box.run({"-Walways", "-c", "from _socket import *; kept = socket(AF_UNIX)"}).errors,
               "ResourceWarning: unclosed <socket object"));
}

TEST_CASE("the prompt continues statements, keeps _ and survives errors") {
  const Sandbox box(GENERATE("vm", "tree"));
  const Outcome outcome = box.run(
      {"-q", "-i"}, "6 * 7\n_ + 1\ndef f():\n  return (1,\n\n2)\n\n# note\n1/0\nf()\nexit(4)\n5\n");
  CHECK(outcome.output == "42\n43\n(1, 2)\n");
  CHECK(outcome.errors.starts_with(">>> >>> >>> ... ... ... ... >>> >>> Traceback"));
  CHECK(outcome.status == 4);
  CHECK(box.run({"-i", "-c", "x = 1; raise SystemExit(2)"}, "x\n").output == "1\n");
}

}  // namespace pyassay::shell
