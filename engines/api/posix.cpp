// Descriptors, pipes and scratch folders.
#include "api/posix.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace pyassay::api {
namespace {

void remove_entry(int parent, const char* name) {
  if (unlinkat(parent, name, AT_REMOVEDIR) == 0 || errno == ENOENT) return;
  if (unlinkat(parent, name, 0) == 0) return;
  fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
  const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR* entries = folder < 0 ? nullptr : fdopendir(folder);
  if (entries == nullptr) return;
  while (const dirent* entry = readdir(entries)) {
    const std::string_view inner = entry->d_name;
    if (inner != "." && inner != "..") remove_entry(folder, entry->d_name);
  }
  closedir(entries);
  unlinkat(parent, name, AT_REMOVEDIR);
}

}  // namespace

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

bool Descriptor::read_into(std::string& bytes) {
  std::array<char, 16384> buffer;
  const ssize_t count = read(number_, buffer.data(), buffer.size());
  if (count > 0) {
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    close();
  }
  return count > 0;
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

void throw_system_error(const std::string& action) {
  throw EngineError(action + ": " + std::strerror(errno));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void keep_tail(std::string& error_output) {
  constexpr std::size_t kept = 65536;
  if (error_output.size() > 2 * kept) error_output.erase(0, error_output.size() - kept);
}

std::string choose_scratch_path() {
  const char* setting = std::getenv("TMPDIR");
  std::string path = setting != nullptr && setting[0] == '/' ? setting : "/tmp";
  path += "/pyassay-";
  std::array<unsigned char, 10> noise{};
  if (getentropy(noise.data(), noise.size()) != 0) throw_system_error("cannot name a folder");
  for (const unsigned char byte : noise) path += static_cast<char>('a' + byte % 26);
  return path;
}

std::string make_scratch_folder(std::string path) {
  if (mkdir(path.c_str(), S_IRWXU) != 0)
    throw_system_error("cannot make a folder in " + path.substr(0, path.rfind('/')));
  return path;
}

void write_files(const std::string& folder, const std::vector<File>& files) {
  for (const File& file : files) {
    const std::string path = folder + "/" + file.path;
    for (std::size_t end = folder.size(); (end = path.find('/', end + 1)) != std::string::npos;) {
      mkdir(path.substr(0, end).c_str(), 0777);
    }
    const Descriptor target(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!target.is_open() || !write_all(target.number(), file.content)) {
      throw_system_error("cannot write " + file.path);
    }
  }
}

void remove_tree(const std::string& path) { remove_entry(AT_FDCWD, path.c_str()); }

}  // namespace pyassay::api
