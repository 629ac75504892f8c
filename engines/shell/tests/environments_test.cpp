// Virtual and conda environments, .pth files and the other work of `site`.
#include "shell/tests/sandbox.hpp"
#include "testing.hpp"

namespace pyassay::shell {
namespace {

const std::string packages = "/lib/python3.12/site-packages/";

// Runs the command with the engine's subprocess module, and gives its output.
std::string output_of(const Sandbox& box, const std::vector<std::string>& command) {
  std::vector<std::string> arguments = {"-Ic",
                                        "import subprocess, sys; subprocess.run(sys.argv[1:])"};
  arguments.insert(arguments.end(), command.begin(), command.end());
  const Outcome outcome = box.run(arguments);
  return outcome.output + outcome.errors;
}

}  // namespace

TEST_CASE("an environment that an engine makes runs on that engine, with its own packages") {
  const std::string engine = GENERATE("vm", "tree");
  Sandbox box(engine, Library::Offered);
  if (!box.has_library()) return;
  const std::string kind = GENERATE("--symlinks", "--copies");
  REQUIRE(box.run({"-m", "venv", "--without-pip", kind, "env", "other"}).status == 0);
  box.write("env" + packages + "installed.py", "");
  box.set("VIRTUAL_ENV=" + box.folder() + "/other");
  const std::string prefix = box.folder() + "/env";
  CHECK(output_of(box, {"./env/bin/python", "-c", R"(
import installed, sys
print(sys.implementation.name, sys.executable, sys.prefix, sys.base_prefix != sys.prefix)
)"}) == "pyassay-" + engine + " " + prefix + "/bin/python " + prefix + " True\n");
}

TEST_CASE("the active environment's packages and .pth files are seen") {
  Sandbox box(GENERATE("vm", "tree"), Library::Offered);
  if (!box.has_library()) return;
  const bool is_conda = GENERATE(false, true);
  const std::string library = box.run({"-c", "import sys; print(sys._stdlib_dir, end='')"}).output;
  box.write(is_conda ? "env/lib/python3.12/os.py" : "env/pyvenv.cfg", "");
  box.write("env" + packages + "linked.pth", "../../../../source\nimport sys; print('ran')\n");
  box.write("env" + packages + "installed.py", "import linked");
  box.write("source/linked.py", "print('linked')");
  box.set("PYASSAY_STDLIB=" + library);
  box.set((is_conda ? "CONDA_PREFIX=" : "VIRTUAL_ENV=") + box.folder() + "/env");
  const std::string output =
      box.run({"-c", "import installed, sys; print(repr(sys.path[0]))"}).output;
  CHECK(output.ends_with("ran\nlinked\n''\n"));
  for (const char* option : {"-S", "-E", "-I"})
    CHECK(mentions(box.run({option, "-c", "import installed"}).errors, "No module named"));
}

TEST_CASE("an environment for another Python is left alone") {
  Sandbox box("vm", Library::Offered);
  if (!box.has_library()) return;
  box.write("env/pyvenv.cfg", "");
  box.write("env/lib/python3.11/site-packages/installed.py", "");
  box.set("VIRTUAL_ENV=" + box.folder() + "/env");
  CHECK(mentions(box.run({"-c", "import installed"}).errors, "No module named"));
}

TEST_CASE("outside an environment, site runs only if it has work to do") {
  Sandbox box("vm");
  box.set("PYASSAY_STDLIB=" + box.folder() + "/lib/python3.12");
  box.set("PYTHONUSERBASE=" + box.folder() + "/user");
  box.set("PYTHONPATH=" + box.folder() + "/extra");
  box.write("lib/python3.12/os.py", "");
  box.write("lib/python3.12/site.py", "print('site')");
  box.write(packages + "distutils-precedence.pth", "");
  box.write(packages + "installed.py", "print('installed')");
  CHECK(box.run({"-c", "import installed"}).output == "installed\n");
  box.write(GENERATE(as<std::string>{}, packages + "linked.pth", packages + "sitecustomize.py",
                     "lib/python3.12/sitecustomize.py", "extra/sitecustomize.py",
                     "lib/python3/dist-packages/installed.py", "user" + packages + "installed.py"),
            "");
  CHECK(box.run({"-c", "pass"}).output == "site\n");
  CHECK(box.run({"-Sc", "pass"}).output.empty());
}

}  // namespace pyassay::shell
