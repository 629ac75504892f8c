// Folders in pyperformance's layout: bm_NAME holds run_benchmark.py, and all else in it is that
// script's data, even where it looks like a suite or a benchmark.
#pragma once

#include <string>
#include <vector>

#include "suite/files.hpp"

namespace pyassay::suite {

bool is_script_of_its_folder(const std::string& file);

// As list_folder, but of such a folder only the script.
std::vector<FolderEntry> list_without_data(const std::string& folder);

}  // namespace pyassay::suite
