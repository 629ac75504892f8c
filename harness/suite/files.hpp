// Reading input files and listing folders, with errors that name them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

// Throws InputError if the file cannot be read or is larger than any input should be.
std::string read_input(const std::string& path);

// Every path that read_input() has been given, so that no output takes the place of one.
std::vector<std::string> inputs_read();

// Throws InputError if the text has UTF-16's byte order mark and zero bytes.
void refuse_utf16(std::string_view text, const std::string& file);

// Throws InputError if the name ends in .py or .py.exp only when case is ignored.
void refuse_upper_case_extension(const std::string& path);

// pyassay.yaml or pyassay.yml, in any case.
bool is_configuration_name(std::string_view name);

// Throws InputError with the line of the first byte that is not UTF-8.
void require_utf8(std::string_view text, const std::string& file);

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

// Sorted by name, without hidden entries, __pycache__ and virtual environments. Throws InputError.
std::vector<FolderEntry> list_folder(const std::string& path);

bool is_folder(const std::string& path);
bool is_file(const std::string& path);
// Absolute, with links resolved as far as the path exists.
std::string real_path(const std::string& path);
// Whether a real path is that folder, or lies below it.
bool is_within(const std::string& path, const std::string& folder);
bool has_yaml_extension(const std::string& path);

}  // namespace pyassay::suite
