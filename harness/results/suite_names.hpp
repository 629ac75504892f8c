// Other names for a suite of .py files: earlier releases stored the folder's own name, or its path
// as it was typed.
#pragma once

#include <string_view>

#include "results/results.hpp"

namespace pyassay::results {

// Whether `name` is how `path` ends, in whole folders. Any leading "./" and "../" do not count.
bool is_tail_of_path(std::string_view name, std::string_view path);

// The .py file that a case belongs to, as in "test_a.py" for "test_a.py::A.test_b".
std::string_view script_of(std::string_view case_name);

// Gives the scripts and unit tests of `stored` the suite names that they have in `current`,
// wherever only one suite there can be meant.
void adopt_suite_names(Results& stored, const Results& current);

}  // namespace pyassay::results
