// Whole-file input and output through a temporary file and a rename.
#include "results/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>

namespace pyassay::results {
namespace {

namespace filesystem = std::filesystem;

constexpr std::size_t largest_file = std::size_t{512} << 20;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
  void operator()(gzFile file) const { gzclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail(const char* action, const std::string& path, int code) {
  throw FileError(path + ": cannot " + action + ": " + std::strerror(code));
}

filesystem::path resolve(const std::string& path) {
  std::error_code error;
  auto target = filesystem::absolute(path, error);
  if (!error) target = filesystem::weakly_canonical(target, error);
  if (error) fail("write", path, error.value());
  return target;
}

bool write_all(std::FILE* file, std::string_view content) {
  return std::fwrite(content.data(), 1, content.size(), file) == content.size() &&
         std::fflush(file) == 0;
}

// Reading the mask changes it for a moment, so that is done before any thread starts.
const mode_t default_permissions = [] {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}();

using Block = std::array<char, 65536>;

// `fill` returns how much it put into a block, and 0 at the end.
std::string read_blocks(const std::string& path, const auto& fill) {
  const auto check_size = [&](std::size_t size) {
    if (size > largest_file) throw FileError(path + ": larger than 512 MB");
  };
  std::string content;
  // A pipe or a packed file tells its size only by being read.
  if (struct stat status{}; stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
    check_size(static_cast<std::size_t>(status.st_size));
    content.reserve(static_cast<std::size_t>(status.st_size));
  }
  Block block{};
  while (const std::size_t size = fill(block)) {
    check_size(content.size() + size);
    content.append(block.data(), size);
  }
  return content;
}

}  // namespace

std::string read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail("read", path, errno);
  return read_blocks(path, [&](Block& block) {
    const auto size = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) fail("read", path, errno);
    return size;
  });
}

std::string read_unpacked(const std::string& path) {
  const std::unique_ptr<gzFile_s, Closer> file(gzopen(path.c_str(), "rbe"));
  if (!file) fail("read", path, errno);
  return read_blocks(path, [&](Block& block) {
    const auto size = gzfread(block.data(), 1, block.size(), file.get());
    int code = Z_OK;
    gzerror(file.get(), &code);
    if (code == Z_ERRNO) fail("read", path, errno);
    if (code != Z_OK) {
      throw FileError(path + ": the gzip data is " +
                      (code == Z_BUF_ERROR ? "cut short" : "damaged"));
    }
    return size;
  });
}

void check_writable(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) fail("write", path, EISDIR);
    if (access(path.c_str(), W_OK) != 0) fail("write", path, errno);
    if (!S_ISREG(status.st_mode)) return;
  } else if (errno != ENOENT) {
    fail("write", path, errno);
  }
  auto folder = resolve(path).parent_path();
  while (access(folder.c_str(), F_OK) != 0 && folder.has_relative_path()) {
    folder = folder.parent_path();
  }
  // Permissions do not tell the whole story, as on /proc or for root: try it.
  std::string probe = folder / ".pyassay-XXXXXX";
  const int descriptor = mkostemp(probe.data(), O_CLOEXEC);
  if (descriptor < 0) fail("write", path, errno);
  close(descriptor);
  unlink(probe.c_str());
}

void check_distinct(const std::string& output, const std::string& input) {
  if (std::error_code error; filesystem::equivalent(output, input, error)) {
    throw FileError(output + ": the output would replace an input; give it another name");
  }
}

void replace_file(const std::string& path, std::string_view content) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    const File file(std::fopen(path.c_str(), "wbe"));
    if (!file || !write_all(file.get(), content)) fail("write", path, errno);
    return;
  }

  const auto target = resolve(path);
  std::error_code error;
  filesystem::create_directories(target.parent_path(), error);
  if (error) fail("write", path, error.value());
  std::string temporary = target.parent_path() / ".pyassay-XXXXXX";
  const int descriptor = mkostemp(temporary.data(), O_CLOEXEC);
  if (descriptor < 0) fail("write", path, errno);
  const File file(fdopen(descriptor, "wb"));
  const mode_t permissions = exists ? status.st_mode & 07777 : default_permissions;
  if (!file || !write_all(file.get(), content) || fchmod(descriptor, permissions) != 0 ||
      fsync(descriptor) != 0 || std::rename(temporary.c_str(), target.c_str()) != 0) {
    const int code = errno;
    unlink(temporary.c_str());
    fail("write", path, code);
  }
}

}  // namespace pyassay::results
