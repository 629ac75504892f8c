// The bytecode cache, and importing with and without the standard library.
#include <filesystem>

#include "shell/tests/sandbox.hpp"
#include "testing.hpp"

namespace pyassay::shell {
namespace {

const std::string cache_file = "__pycache__/m.pyassay-vm-312.pyc";
const std::vector<std::string> import_and_print = {"-c", "import m; print(m.value)"};

}  // namespace

TEST_CASE("a cached module is not compiled again") {
  const Sandbox box("vm");
  box.write("m.py", "value = 1 is 1");
  CHECK(mentions(box.run(import_and_print).errors, "SyntaxWarning"));
  const Outcome again = box.run(import_and_print);
  CHECK(again.output == "True\n");
  CHECK(again.errors.empty());
}

TEST_CASE("an edit of the same size and time never runs old code") {
  const Sandbox box("vm", GENERATE(Library::Hidden, Library::Offered));
  const std::vector<std::string> arguments = {
      "-c", "try: import importlib\nexcept ImportError: pass\nimport m; print(m.value)"};
  const std::string source = box.folder() + "/m.py";
  box.write("m.py", "value = 1");
  const auto written = std::filesystem::last_write_time(source);
  CHECK(box.run(arguments).output == "1\n");
  box.write("m.py", "value = 2");
  std::filesystem::last_write_time(source, written);
  CHECK(box.run(arguments).output == "2\n");
}

TEST_CASE("a damaged cache is ignored and replaced") {
  const Sandbox box("vm");
  box.write("m.py", "value = 'intact'");
  box.run(import_and_print);
  const std::string whole = box.read(cache_file);
  REQUIRE(mentions(whole, "intact"));
  std::string altered = whole;
  altered[whole.find("intact")] = 'X';
  for (const std::string& damaged : {altered, whole.substr(0, whole.size() / 2), std::string()}) {
    box.write(cache_file, damaged);
    CHECK(box.run(import_and_print).output == "intact\n");
    CHECK(box.read(cache_file) == whole);
  }
}

TEST_CASE("bytecode is not reused under other switches") {
  const Sandbox box("vm");
  box.write("m.py", "value = 6 in (lambda: 2 * 3).__code__.co_consts, __debug__");
  CHECK(box.run(import_and_print).output == "(True, True)\n");
  CHECK(box.run({"-Xfold=off", "-c", import_and_print[1]}).output == "(False, True)\n");
  CHECK(box.run({"-O", "-c", import_and_print[1]}).output == "(True, False)\n");
}

TEST_CASE("moved code reports its new file") {
  const Sandbox box("vm");
  box.write("old/m.py", "def f(): pass");
  box.run({"-c", "import old.m"});
  std::filesystem::rename(box.folder() + "/old", box.folder() + "/new");
  CHECK(box.run({"-c", "import new.m; print(new.m.f.__code__.co_filename)"}).output ==
        box.folder() + "/new/m.py\n");
}

TEST_CASE("a new name for a cached file changes no constant or variable") {
  const Sandbox box("vm", Library::Offered);
  if (!box.has_library()) return;
  box.write("tool", "def f(tool=1): return lambda: ('tool', tool)");
  CHECK(box.run({"-c", R"(
from importlib.machinery import SourceFileLoader
for path in "tool", "./tool":
    exec(SourceFileLoader("m", path).get_code("m"))
    print(f(tool=2)(), f().__code__.co_filename)
)"})
            .output == "('tool', 2) tool\n('tool', 2) ./tool\n");
}

TEST_CASE("cached functions show the same code as fresh ones, whatever is asked first") {
  const Sandbox box("vm");
  box.write("m.py", R"(
text, pair = "not a name", (1.5j, "two words")
def outer(a, *, b=1):
    "Has a docstring."
    def inner():
        try: return a, "not a name", (1.5j, "two words"), a in {"two words", 3}
        except KeyError: pass
    return inner
)");
  const std::string question = GENERATE(
      as<std::string>{}, "code.co_consts[1].co_consts", "code.co_names", "code.co_varnames",
      "code.co_nlocals", "code.co_cellvars", "code.co_consts[1].co_freevars", "code.co_code",
      "code._co_code_adaptive", "code.co_linetable", "code.co_consts[1].co_exceptiontable",
      "code.co_lnotab", "list(code.co_lines())", "list(code.co_positions())",
      "code._varname_from_oparg(1)", "code.replace(co_name='x').co_code", "code == fresh",
      "fresh == code", "hash(code) == hash(fresh)", "marshal.loads(marshal.dumps(code)) == fresh",
      "m.outer.__doc__", "m.outer(3)()[1] is m.text and m.outer(3)()[2] is m.pair",
      "marshal.loads(open('" + cache_file + "', 'rb').read()[16:]) == module");
  const std::string program = R"(
import m, marshal
module = compile(open("m.py").read(), m.__file__, "exec")
exec(module)
code, fresh = m.outer.__code__, outer.__code__
print(ascii()" + question + ").replace('3, ', '').replace(', 3', ''))";
  const Outcome compiled = box.run({"-c", program});
  INFO(question << compiled.errors);
  REQUIRE(compiled.output.size() > 1);
  CHECK(compiled.output != "False\n");
  CHECK(box.run({"-c", program}).output == compiled.output);
}

TEST_CASE("-B and the tree engine write no cache") {
  const std::string engine = GENERATE("vm", "tree");
  const Sandbox box(engine);
  box.write("m.py", "value = 1");
  CHECK(box.run({engine == "vm" ? "-Bc" : "-c", import_and_print[1]}).output == "1\n");
  CHECK_FALSE(std::filesystem::exists(box.folder() + "/__pycache__"));
}

TEST_CASE("the library's bytecode goes to the user's cache folder") {
  const Sandbox box("vm");
  box.write("nowhere/os.py", "name = 'posix'");
  CHECK(box.run({"-c", "import os; print(os.name)"}).output == "posix\n");
  CHECK_FALSE(std::filesystem::exists(box.folder() + "/nowhere/__pycache__"));
  CHECK_FALSE(std::filesystem::is_empty(box.folder() + "/cache/pyassay/bytecode"));
}

TEST_CASE("without a library, native modules, files and packages work") {
  const Sandbox box(GENERATE("vm", "tree"));
  box.write("package/__init__.py", "from .inner.leaf import *");
  box.write("package/inner/leaf.py", "from .. import other\nroot = other.math.sqrt(16)");
  box.write("package/other.py", "import math");
  CHECK(box.run({"-c", R"(
import package
with open("text", "w") as file: print(package.root, package.other.__spec__.parent, file=file)
print(open("text").read(), input())
)"},
                "typed\n")
            .output == "4.0 package\n typed\n");
}

TEST_CASE("a change to importlib's finders takes effect") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  box.write("m.py", "");
  const std::string change = GENERATE(
      as<std::string>{}, "machinery.PathFinder.find_spec = spy(machinery.PathFinder.find_spec)",
      "machinery.FileFinder.find_spec = spy(machinery.FileFinder.find_spec)",
      "machinery.SourceFileLoader.exec_module = spy(machinery.SourceFileLoader.exec_module)",
      "machinery.SourceFileLoader.__base__.get_filename = "
      "spy(machinery.SourceFileLoader.get_filename)",
      "machinery.SourceFileLoader.get_data = spy(machinery.SourceFileLoader.get_data)",
      "machinery.SourceFileLoader.source_to_code = spy(machinery.SourceFileLoader.source_to_code)",
      "_bootstrap.module_from_spec = spy(_bootstrap.module_from_spec)",
      "_bootstrap._find_and_load = spy(_bootstrap._find_and_load)",
      "sys.path_hooks[-1] = spy(sys.path_hooks[-1]); sys.path_importer_cache.clear()");
  CHECK(box.run({"-c", R"(
import sys
from importlib import _bootstrap, machinery
calls = []
spy = lambda function: lambda *arguments: calls.append(1) or function(*arguments)
)" + change + "\nimport m; print(bool(calls), type(m.__spec__) is machinery.ModuleSpec)"})
            .output == "True True\n");
}

TEST_CASE("a suffix that is added to importlib's is searched for") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  box.write("m.dialect", "value = 1");
  CHECK(box.run({"-c", R"(
import importlib.machinery, sys
importlib.machinery.SOURCE_SUFFIXES.append(".dialect")
sys.path_importer_cache.clear()
import m; print(m.value)
)"})
            .output == "1\n");
}

TEST_CASE("the modules in a cycle with os can each be imported first") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  for (const std::string name : {"os", "os.path", "posixpath", "genericpath", "ntpath"})
    CHECK(box.run({"-c", "import " + name + "; print('done')"}).output == "done\n");
}

TEST_CASE("a module that cannot be had says why") {
  const Sandbox box(GENERATE("vm", "tree"));
  box.write("native.so", "");
  for (const char* option : {"-cimport argparse", "-margparse"}) {
    const std::string errors = box.run({option}).errors;
    CHECK(mentions(errors, "part of the standard library"));
    CHECK(mentions(errors, "set PYASSAY_STDLIB"));
  }
  CHECK(mentions(box.run({"-c", "import native"}).errors, "is a C extension"));
  CHECK(box.run({"-c", "import absent"}).errors.ends_with("No module named 'absent'\n"));
}

TEST_CASE("with a library, an archive runs and importlib's frames stay out of tracebacks") {
  const Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  box.write("app/__main__.py", "import helper");
  box.write("app/helper.py", "print('zipped')");
  REQUIRE(box.run({"-m", "zipapp", "app"}).status == 0);
  CHECK(box.run({"app.pyz"}).output == "zipped\n");
  box.write("broken.py", "def f(:");
  box.write("failing.py", "import broken");
  const std::string errors = box.run({"-c", "import importlib, failing"}).errors;
  CHECK(mentions(errors, "SyntaxError"));
  CHECK_FALSE(mentions(errors, "frozen"));
}

}  // namespace pyassay::shell
