// Reading input files and listing folders.
#include "suite/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <set>

#include "api/posix.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/input_error.hpp"
#include "suite/yaml.hpp"

namespace pyassay::suite {

namespace fs = std::filesystem;

namespace {

std::mutex inputs_mutex;
std::set<std::string> inputs;

}  // namespace

std::vector<std::string> inputs_read() {
  const std::lock_guard lock(inputs_mutex);
  return {inputs.begin(), inputs.end()};
}

std::string read_input(const std::string& path) {
  api::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw InputError({path}, std::strerror(errno));
  if (is_folder(path)) throw InputError({path}, std::strerror(EISDIR));
  std::string text;
  while (file.is_open()) {
    file.read_into(text);
    if (text.size() > YamlDocument::largest_file) {
      throw InputError({path}, "larger than 64 MB; split it into several files");
    }
  }
  const std::lock_guard lock(inputs_mutex);
  inputs.insert(path);
  return text;
}

void refuse_utf16(std::string_view text, const std::string& file) {
  if ((text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) &&
      text.find('\0') != std::string_view::npos) {
    throw InputError({file}, "this is UTF-16; save the file as UTF-8");
  }
}

void refuse_upper_case_extension(const std::string& path) {
  for (const std::string extension : {".py", ".py.exp"}) {
    if (strings::lowercase(path).ends_with(extension) && !path.ends_with(extension)) {
      throw InputError({path},
                       "rename the file so that it ends in " + extension + ", in lower case");
    }
  }
}

bool is_configuration_name(std::string_view name) {
  const std::string lower = strings::lowercase(name);
  return lower == "pyassay.yaml" || lower == "pyassay.yml";
}

void require_utf8(std::string_view text, const std::string& file) {
  refuse_utf16(text, file);
  const std::size_t bad = strings::find_invalid_utf8(text);
  if (bad != std::string_view::npos)
    throw InputError({file, strings::line_at(text, bad)}, "invalid UTF-8; save the file as UTF-8");
}

std::vector<FolderEntry> list_folder(const std::string& path) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    const std::string name = entry.path().filename().string();
    const bool folder = is_folder(entry.path());
    if (name.starts_with('.') || name == "__pycache__") continue;
    if (!folder || !is_file(entry.path() / "pyvenv.cfg")) entries.push_back({name, folder});
  }
  if (error) throw InputError({path}, error.message());
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& left, const FolderEntry& right) {
    return left.name < right.name;
  });
  return entries;
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string real_path(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real.string();
}

bool is_within(const std::string& path, const std::string& folder) {
  return path == folder || path.starts_with(folder.ends_with('/') ? folder : folder + "/");
}

bool has_yaml_extension(const std::string& path) {
  const std::string lower = strings::lowercase(path);
  return lower.ends_with(".yaml") || lower.ends_with(".yml");
}

}  // namespace pyassay::suite
