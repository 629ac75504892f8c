// Where an asv suite lies, and what its asv.conf.json says.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace pyassay::adapters {

// All paths are real ones.
struct AsvFolder {
  // The folder that is imported as a package.
  std::string benchmarks;
  // Where the configuration lies.
  std::string home;
  // The project's working copy; empty if it is not here.
  std::string repository{};
  // For benchmarks that name none; 0 if it is not set.
  double timeout_seconds = 0;

  // For the adapter.
  [[nodiscard]] std::vector<std::string> arguments() const;
};

// The path is an asv.conf.json or asv.conf.jsonc, or a folder with one. Throws suite::InputError.
std::optional<AsvFolder> configured_asv_folder(const std::string& path);

// The suite that holds a file, by a configuration in a folder above it.
std::optional<AsvFolder> asv_folder_around(const std::string& file);

// Without such a configuration, it is the outermost package around the file.
AsvFolder asv_folder_of(const std::string& file);

}  // namespace pyassay::adapters
