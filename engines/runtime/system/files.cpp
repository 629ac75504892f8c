// Whole files and facts about paths, on the system calls alone.
#include "runtime/system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>

namespace pyassay::runtime {
namespace {

mode_t kind_of(const std::string& path) {
  struct stat status{};
  const bool exists = path.find('\0') == std::string::npos && stat(path.c_str(), &status) == 0;
  return exists ? status.st_mode & S_IFMT : 0;
}

bool make_folders(const std::string& path) {
  if (path.empty() || is_folder(path)) return true;
  const std::string parent = folder_of(path);
  return parent != path && make_folders(parent) &&
         (mkdir(path.c_str(), 0777) == 0 || errno == EEXIST);
}

}  // namespace

bool is_file(const std::string& path) { return kind_of(path) == S_IFREG; }
bool is_folder(const std::string& path) { return kind_of(path) == S_IFDIR; }

bool is_inside_file(std::string path) {
  mode_t kind = 0;
  while ((kind = kind_of(path)) == 0 && path.size() > 1) path = folder_of(path);
  return kind == S_IFREG;
}

std::optional<std::string> read_descriptor(int descriptor) {
  constexpr size_t step = 4096;
  struct stat status{};
  std::string content(fstat(descriptor, &status) == 0 ? status.st_size + 1 : step, '\0');
  for (size_t size = 0;;) {
    if (size == content.size()) content.resize(2 * size + step);
    const ssize_t count = read(descriptor, content.data() + size, content.size() - size);
    if (count < 0) return {};
    size += count;
    if (count == 0 || (S_ISREG(status.st_mode) && size == static_cast<size_t>(status.st_size))) {
      content.resize(size);
      return content;
    }
  }
}

std::optional<std::string> read_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {};
  std::optional<std::string> content = read_descriptor(descriptor);
  const int error = errno;
  close(descriptor);
  errno = error;
  return content;
}

bool write_descriptor(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) content.remove_prefix(count);
  }
  return true;
}

bool replace_file(const std::string& path, std::string_view content, unsigned permissions) {
  if (!make_folders(folder_of(path))) return false;
  const std::string draft = path + "." + std::to_string(getpid());
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
  if (descriptor < 0) return false;
  const bool written = write_descriptor(descriptor, content);
  if (close(descriptor) == 0 && written && rename(draft.c_str(), path.c_str()) == 0) return true;
  unlink(draft.c_str());
  return false;
}

std::string current_folder() {
  char path[PATH_MAX];
  return getcwd(path, sizeof path) != nullptr ? path : "";
}

std::string absolute_path(const std::string& path) {
  if (path.starts_with('/')) return path;
  std::string folder = current_folder();
  if (path.empty() || path == ".") return folder;
  return folder + (folder.ends_with('/') ? "" : "/") + path;
}

std::string real_path(const std::string& path) {
  char resolved[PATH_MAX];
  return realpath(path.c_str(), resolved) != nullptr ? resolved : path;
}

std::string folder_of(const std::string& path) {
  const size_t slash = path.rfind('/');
  return slash == std::string::npos ? "" : path.substr(0, slash == 0 ? 1 : slash);
}

}  // namespace pyassay::runtime
