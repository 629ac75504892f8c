// What an uncaught exception prints. The expected text is CPython 3.12's.
#include "shell/tests/sandbox.hpp"
#include "testing.hpp"

namespace pyassay::shell {
namespace {

std::string report_of(const std::string& engine, const std::string& source) {
  const Sandbox box(engine);
  box.write("a.py", source);
  std::string text = box.run({"a.py"}).errors;
  const std::string prefix = box.folder() + "/";
  while (mentions(text, prefix)) text.erase(text.find(prefix), prefix.size());
  return text;
}

}  // namespace

TEST_CASE("carets mark the operator or subscript that failed, and chains are shown") {
  const std::string source = R"py(def f(d):
    return "日本" + d["k"]
try:
    f({})
except KeyError as error:
    x = (1) // 0
)py";
  const std::string expected = R"py(Traceback (most recent call last):
  File "a.py", line 4, in <module>
    f({})
  File "a.py", line 2, in f
    return "日本" + d["k"]
                    ~^^^^^
KeyError: 'k'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "a.py", line 6, in <module>
    x = (1) // 0
        ~~~~^^~~
ZeroDivisionError: integer division or modulo by zero
)py";
  CHECK(report_of(GENERATE("vm", "tree"), source) == expected);
}

TEST_CASE("a group is drawn in boxes, with causes and notes") {
  const std::string source = R"py(inner = ValueError("v")
inner.add_note("one\ntwo")
inner.__cause__ = OSError(2, "gone", "f")
raise ExceptionGroup("all", [inner, ExceptionGroup("some", [TypeError(1)])])
)py";
  const std::string expected = R"py(  + Exception Group Traceback (most recent call last):
  |   File "a.py", line 4, in <module>
  |     raise ExceptionGroup("all", [inner, ExceptionGroup("some", [TypeError(1)])])
  | ExceptionGroup: all (2 sub-exceptions)
  +-+---------------- 1 ----------------
    | FileNotFoundError: [Errno 2] gone: 'f'
    | 
    | The above exception was the direct cause of the following exception:
    | 
    | ValueError: v
    | one
    | two
    +---------------- 2 ----------------
    | ExceptionGroup: some (1 sub-exception)
    +-+---------------- 1 ----------------
      | TypeError: 1
      +------------------------------------
)py";
  CHECK(report_of(GENERATE("vm", "tree"), source) == expected);
}

TEST_CASE("runaway recursion is shortened") {
  const std::string source = R"py(import sys
sys.setrecursionlimit(20)
def f(): f()
f()
)py";
  const std::string expected = R"py(Traceback (most recent call last):
  File "a.py", line 4, in <module>
    f()
  File "a.py", line 3, in f
    def f(): f()
             ^^^
  File "a.py", line 3, in f
    def f(): f()
             ^^^
  File "a.py", line 3, in f
    def f(): f()
             ^^^
  [Previous line repeated 16 more times]
RecursionError: maximum recursion depth exceeded
)py";
  CHECK(report_of(GENERATE("vm", "tree"), source) == expected);
}

TEST_CASE("a near name is suggested") {
  const std::string source = R"py(length = 1
try: lenght
except NameError: [].apend
)py";
  const std::string expected = R"py(Traceback (most recent call last):
  File "a.py", line 2, in <module>
    try: lenght
         ^^^^^^
NameError: name 'lenght' is not defined. Did you mean: 'length'?

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "a.py", line 3, in <module>
    except NameError: [].apend
                      ^^^^^^^^
AttributeError: 'list' object has no attribute 'apend'. Did you mean: 'append'?
)py";
  CHECK(report_of(GENERATE("vm", "tree"), source) == expected);
}

TEST_CASE("a coding line below code does not change how source lines are shown") {
  const std::string source = "x = 1\n# coding: latin-1\nraise KeyError  # é\n";
  CHECK(mentions(report_of(GENERATE("vm", "tree"), source), "raise KeyError  # é\n"));
}

TEST_CASE("a syntax error points at its place") {
  const std::string source = R"py(if True:
    f(a for a in b, c)
)py";
  const std::string expected = R"py(  File "a.py", line 2
    f(a for a in b, c)
      ^^^^^^^^^^^^
SyntaxError: Generator expression must be parenthesized
)py";
  CHECK(report_of(GENERATE("vm", "tree"), source) == expected);
}

}  // namespace pyassay::shell
