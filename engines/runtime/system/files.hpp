// Whole files and facts about paths, for the interpreter's own use. Failures leave errno set.
#pragma once

#include <optional>
#include <string>

namespace pyassay::runtime {

bool is_file(const std::string& path);
bool is_folder(const std::string& path);
// Whether the path, or a leading part of it, is a file: a place in an archive, perhaps.
bool is_inside_file(std::string path);
std::optional<std::string> read_descriptor(int descriptor);
std::optional<std::string> read_file(const std::string& path);
bool write_descriptor(int descriptor, std::string_view content);
// Makes any missing folders. Readers see the old content or the new, never a part.
bool replace_file(const std::string& path, std::string_view content, unsigned permissions);

// Empty if it has been removed.
std::string current_folder();
// Relative to the current folder; leaves links and ".." as they are.
std::string absolute_path(const std::string& path);
// With links resolved; as it is if it does not exist.
std::string real_path(const std::string& path);
// Empty for a path without a slash.
std::string folder_of(const std::string& path);

}  // namespace pyassay::runtime
