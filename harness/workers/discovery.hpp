// Finding Python executables on this machine.
#pragma once

#include <string>
#include <vector>

namespace pyassay::workers {

// An ENGINE argument for each distinct interpreter on PATH and in pyenv, conda and uv: its name if
// that finds it, else its path. They have not been tried, so some may not run.
std::vector<std::string> installed_interpreters();

}  // namespace pyassay::workers
