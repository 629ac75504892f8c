// Where the rest of pyassay is, in the build tree or an installed tree.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::workers {

// The path of a program that is installed beside pyassay.
std::string sibling_program(std::string_view name);

// The bundled "conformance" or "benchmarks" folder. Throws suite::InputError.
std::string bundled_folder(std::string_view name);

// The bundled folder of expectations, if it is there.
std::vector<std::string> bundled_expectations();

// pyassay's folder in the user's cache, which may not exist yet.
std::string cache_folder();

// The path of an executable on PATH; empty when there is none.
std::string find_on_path(std::string_view name);

bool is_executable(const std::string& path);

// Empty when the variable is not set.
std::string environment_value(const char* name);

}  // namespace pyassay::workers
