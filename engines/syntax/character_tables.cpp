// Maps the file that scripts/cmake/UnicodeData.cmake makes, when it is first needed.
#include "syntax/character_tables.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unicode/udata.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace pyassay::syntax {
namespace {

// Empty where ICU has all its data with it.
constexpr std::string_view file_name{PYASSAY_CHARACTER_TABLES, sizeof PYASSAY_CHARACTER_TABLES - 1};

std::string tables_path() {
  std::string path(PATH_MAX, '\0');
  path.resize(std::max<ssize_t>(readlink("/proc/self/exe", path.data(), path.size()), 0));
  return path.substr(0, path.rfind('/')) + "/../share/pyassay/" + std::string(file_name);
}

// Returns what went wrong, or null.
const char* offer_to_icu(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat facts{};
  if (file < 0 || fstat(file, &facts) != 0) return std::strerror(errno);
  const void* const tables = mmap(nullptr, facts.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  if (tables == MAP_FAILED) return std::strerror(errno);
  close(file);
  UErrorCode status = U_ZERO_ERROR;
  udata_setCommonData(tables, &status);
  return U_FAILURE(status) != 0 ? "it is damaged" : nullptr;
}

bool load() {
  if (file_name.empty()) return false;
  const std::string path = tables_path();
  const char* const problem = offer_to_icu(path);
  if (problem == nullptr) return true;
  std::fprintf(stderr, "pyassay: cannot read the Unicode tables in %s: %s\n", path.c_str(),
               problem);
  std::_Exit(2);
}

}  // namespace

void load_character_tables() { [[maybe_unused]] static const bool is_loaded = load(); }

}  // namespace pyassay::syntax
