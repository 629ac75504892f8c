// Recognises the files that hold benchmarks written for other tools.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pyassay::adapters {

// A file that an adapter has claimed.
struct Source {
  // Below a path as the user gave it.
  std::string path;
  // What stands before its benchmarks' names for -k and --list: the path from the given folder on.
  std::string suite;
  // The adapter's Python.
  std::string_view adapter;
  // For its `discover`, in place of the user's.
  std::optional<std::vector<std::string>> arguments{};
};

// The sources at or below the paths, each once and in a stable order. Throws suite::InputError.
std::vector<Source> find_sources(const std::vector<std::string>& paths);

}  // namespace pyassay::adapters
