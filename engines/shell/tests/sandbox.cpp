// Starts a program with files as its standard streams.
#include "shell/tests/sandbox.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "runtime/system/files.hpp"
#include "testing.hpp"

namespace pyassay::shell {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Sandbox::Sandbox(std::string engine, Library library) : engine_(std::move(engine)) {
  folder_ = runtime::real_path(std::filesystem::temp_directory_path()) + "/pyassay-XXXXXX";
  REQUIRE(mkdtemp(folder_.data()) != nullptr);
  set("XDG_CACHE_HOME=" + folder_ + "/cache");
  if (library == Library::Hidden) {
    set("PYASSAY_STDLIB=" + folder_ + "/nowhere");
    return;
  }
  for (const std::string name : {"PYASSAY_STDLIB", "HOME", "CONDA_PREFIX"}) {
    if (const char* value = std::getenv(name.c_str())) set(name + "=" + value);
  }
}

Sandbox::~Sandbox() { std::filesystem::remove_all(folder_); }

void Sandbox::set(std::string variable) {
  const std::string label = variable.substr(0, variable.find('=') + 1);
  std::erase_if(variables_, [&](const std::string& each) { return each.starts_with(label); });
  variables_.push_back(std::move(variable));
}

void Sandbox::write(const std::string& name, const std::string& content) const {
  REQUIRE(runtime::replace_file(folder_ + "/" + name, content, 0644));
}

std::string Sandbox::read(const std::string& name) const {
  return runtime::read_file(folder_ + "/" + name).value_or("");
}

Outcome Sandbox::run(const std::vector<std::string>& arguments, const std::string& input) const {
  std::vector<std::string> words = {PYASSAY_PROGRAM_DIR "/pyassay-" + engine_};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> variables = variables_;
  write(".input", input);
  const pid_t child = fork();
  if (child == 0) {
    constexpr int writing = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    if (chdir(folder_.c_str()) != 0) _exit(127);
    dup2(open(".input", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open(".output", writing, 0644), STDOUT_FILENO);
    dup2(open(".errors", writing, 0644), STDERR_FILENO);
    signal(SIGINT, SIG_DFL);
    execve(words[0].c_str(), pointers_to(words).data(), pointers_to(variables).data());
    _exit(127);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".output"),
          read(".errors")};
}

bool Sandbox::has_library() const {
  const bool found = run({"-c", "import os"}).status == 0;
  if (!found) WARN("left out: there is no Python 3.12 library");
  return found;
}

}  // namespace pyassay::shell
