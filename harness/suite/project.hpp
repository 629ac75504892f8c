// The user's project, and the names that its folders of .py files go by.
#pragma once

#include <string>
#include <string_view>

namespace pyassay::suite {

// In the project's root: the known failures that apply without --expect.
inline constexpr std::string_view project_expectations_name = "pyassay-expectations.yaml";

// The real path of the nearest folder, from the working directory up, that has a pyassay.yaml, a
// pyassay-expectations.yaml or a repository. Without one it is the working directory.
std::string project_root();

// The name of the suite that a folder's .py files make, however the folder was reached: its path
// from the root of its project, or its own name if it is the root or in no project.
std::string suite_name_of_folder(const std::string& folder);

}  // namespace pyassay::suite
