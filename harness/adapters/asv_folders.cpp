// Reads asv's configuration, which is JSON with comments and spare commas.
#include "adapters/asv_folders.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "suite/files.hpp"
#include "suite/input_error.hpp"

namespace pyassay::adapters {

namespace {

using Json = nlohmann::json;
using Path = std::filesystem::path;

// The library allows comments. Where it stops at a closing bracket, the comma before is spare.
Json parse_leniently(std::string text) {
  while (true) {
    try {
      return Json::parse(text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
      const std::size_t at = error.byte - 1;
      const std::size_t comma = text.rfind(',', at);
      const bool at_bracket = at < text.size() && (text[at] == '}' || text[at] == ']');
      if (!at_bracket || comma == std::string::npos) throw;
      text[comma] = ' ';
    }
  }
}

AsvFolder read_configuration(const std::string& file) {
  const std::string text = suite::read_input(file);
  suite::refuse_utf16(text, file);
  const Path home = suite::real_path(Path(file).parent_path() / ".");
  const auto resolved = [&](const std::string& path) {
    return (Path(suite::real_path(home / path)) / "").parent_path().string();
  };
  try {
    const Json settings = parse_leniently(text);
    AsvFolder folder{resolved(settings.value("benchmark_dir", "benchmarks")), resolved(".")};
    const Path repository = settings.value("repo", ".");
    if (suite::is_folder(home / repository)) {
      folder.repository = resolved(repository / settings.value("repo_subdir", ""));
    }
    const Json timeout = settings.value("default_benchmark_timeout", Json());
    if (!timeout.is_null()) folder.timeout_seconds = timeout.get<double>();
    return folder;
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw suite::InputError(fmt::format("{}: {}", file, cause.substr(cause.find(' ') + 1)));
  }
}

}  // namespace

std::vector<std::string> AsvFolder::arguments() const {
  return {benchmarks, home, repository, fmt::format("{}", timeout_seconds)};
}

std::optional<AsvFolder> configured_asv_folder(const std::string& path) {
  for (const char* name : {"asv.conf.json", "asv.conf.jsonc"}) {
    const Path file = Path(path).filename() == name ? Path(path) : Path(path) / name;
    if (suite::is_file(file)) return read_configuration(file);
  }
  return std::nullopt;
}

std::optional<AsvFolder> asv_folder_around(const std::string& file) {
  const std::string real = suite::real_path(file);
  for (Path above = real; above != above.root_path();) {
    above = above.parent_path();
    auto folder = configured_asv_folder(above);
    if (folder && suite::is_within(real, folder->benchmarks)) return folder;
  }
  return std::nullopt;
}

AsvFolder asv_folder_of(const std::string& file) {
  if (const auto configured = asv_folder_around(file)) return *configured;
  Path root = Path(suite::real_path(file)).parent_path();
  const auto is_package = [](const Path& folder) { return suite::is_file(folder / "__init__.py"); };
  while (root != root.root_path() && is_package(root) && is_package(root.parent_path())) {
    root = root.parent_path();
  }
  return {root, root.parent_path()};
}

}  // namespace pyassay::adapters
