// Reading and replacing whole files, so that a failure never costs what was there before.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace pyassay::results {

// A file cannot be read, understood or written. The message names the file and the cause.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string read_file(const std::string& path);
// The same, but a file that gzip packed is unpacked.
std::string read_unpacked(const std::string& path);

// Throws unless `replace_file` could write there now. Leaves an existing file as it is.
void check_writable(const std::string& path);

// Throws if writing `output` would replace the file `input`, under whatever name.
void check_distinct(const std::string& output, const std::string& input);

// Readers see the old content or the new, never a part. Creates missing folders, follows a
// symbolic link and keeps permissions; a device or a pipe is simply written to.
void replace_file(const std::string& path, std::string_view content);

}  // namespace pyassay::results
