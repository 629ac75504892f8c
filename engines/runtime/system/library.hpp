// Finding CPython 3.12's pure-Python library, which the engines use but do not contain.
#pragma once

#include <string>
#include <vector>

namespace pyassay::runtime {

// The running program, with links resolved.
const std::string& program_path();
// The folder that holds os.py, or empty if there is none.
const std::string& library_folder();
// What to tell somebody who needs the library and has none.
std::string missing_library_advice();

// The value of a key in the pyvenv.cfg of the virtual environment at `prefix`, or empty.
std::string environment_entry(const std::string& prefix, std::string_view key);

// sys.stdlib_module_names
std::vector<std::string_view> standard_module_names();
bool is_standard_module(std::string_view name);

}  // namespace pyassay::runtime
