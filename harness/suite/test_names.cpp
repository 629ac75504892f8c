// The names by which unittest and pytest find tests in a folder.
#include "suite/test_names.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::suite {
namespace {

// The words of a setting, in INI or TOML. Its value may go on over further lines.
std::vector<std::string> values_of(std::string_view key, std::string_view text) {
  std::vector<std::string> values;
  bool is_inside = false;
  for (std::string_view line : strings::split_lines(text)) {
    line = line.substr(0, line.find_first_of("#;"));
    if (const std::size_t sign = line.find('='); sign != std::string_view::npos) {
      is_inside = strings::trim(line.substr(0, sign)) == key;
      line.remove_prefix(sign + 1);
    } else if (line.starts_with('[')) {
      is_inside = false;
    }
    constexpr std::string_view between = " \t\r,[]\"'";
    while (is_inside && !line.empty()) {
      const std::size_t end = std::min(line.find_first_of(between), line.size());
      if (end > 0) values.emplace_back(line.substr(0, end));
      line.remove_prefix(std::min(end + 1, line.size()));
    }
  }
  return values;
}

}  // namespace

TestNames::TestNames(const std::string& folder) : folder_(real_path(folder)) {
  const std::string current = real_path(".");
  for (std::filesystem::path place = folder_;; place = place.parent_path()) {
    for (const char* name :
         {"pytest.ini", "pytest.toml", "pyproject.toml", "setup.cfg", "tox.ini"}) {
      if (is_file(place / name)) read_settings(read_input(place / name));
    }
    if (place == current || !place.has_filename()) break;
  }
}

void TestNames::read_settings(const std::string& text) {
  for (const std::string& pattern : values_of("python_files", text)) {
    // One that fits every file does not tell tests from helpers.
    if (pattern.substr(pattern.rfind('/') + 1) != "*.py") patterns_.push_back(pattern);
  }
  for (const auto& [key, usual] :
       {std::pair{"python_functions", "test"}, {"python_classes", "Test"}}) {
    for (const std::string& name : values_of(key, text)) renames_tests_ |= !name.starts_with(usual);
  }
}

bool TestNames::is_test_file(const std::string& file) const {
  const std::string path = folder_ + "/" + file;
  return file.ends_with(".py") &&
         std::any_of(patterns_.begin(), patterns_.end(), [&](const std::string& pattern) {
           return pattern.find('/') == std::string::npos
                      ? fnmatch(pattern.c_str(), file.c_str(), 0) == 0
                      : fnmatch(("*/" + pattern).c_str(), path.c_str(), 0) == 0;
         });
}

}  // namespace pyassay::suite
