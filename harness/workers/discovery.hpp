// Finding Python executables on this machine.
#pragma once

#include <string>
#include <vector>

namespace pyassay::workers {

// An ENGINE argument for each distinct interpreter on PATH and in pyenv, conda, mamba and uv: its
// name if that finds it, else its path. They have not been tried, so some may not run.
std::vector<std::string> installed_interpreters();

// An ENGINE argument for the Python of each environment that the user works in, from the one most
// surely meant: the active ones, the project's .venv, and last conda's base. They are untried too.
std::vector<std::string> environment_interpreters();

}  // namespace pyassay::workers
