// Linked into the `vm` of the copy.
//
//   PYASSAY_FAULT=N        switches fault N on
//   PYASSAY_SURVEY=FOLDER  counts in FOLDER/reached how often each fault would have acted, and
//                          keeps the counters of line coverage in FOLDER/counters
//   PYASSAY_DUMP=1         with that, writes those counters out for gcov, and exits
//
// Each case runs in a fork that is killed once it has reported, so the counts live in shared files.
#include "switch.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <string>

extern "C" {
extern char counters_begin[], counters_end[];
void __gcov_dump();
void __wrap___gcov_exit() {}
}

namespace {

constexpr std::size_t most_faults = 4096;

int chosen = -1;
uint32_t* reached = nullptr;

void* share(const std::string& path, void* place, std::size_t size) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT, 0600);
  if (file < 0 || ftruncate(file, static_cast<off_t>(size)) != 0) std::abort();
  void* memory =
      mmap(place, size, PROT_READ | PROT_WRITE, MAP_SHARED | (place ? MAP_FIXED : 0), file, 0);
  if (memory == MAP_FAILED) std::abort();
  close(file);
  return memory;
}

[[gnu::constructor]] void read_environment() {
  if (const char* number = std::getenv("PYASSAY_FAULT")) chosen = std::atoi(number);
  const char* folder = std::getenv("PYASSAY_SURVEY");
  if (!folder) return;
  reached = static_cast<uint32_t*>(
      share(std::string(folder) + "/reached", nullptr, most_faults * sizeof(uint32_t)));
  share(std::string(folder) + "/counters", counters_begin, counters_end - counters_begin);
  if (!std::getenv("PYASSAY_DUMP")) return;
  __gcov_dump();
  _exit(0);
}

}  // namespace

bool reach_planted_fault(int number) noexcept {
  if (reached) ++reached[number];
  return number == chosen;
}
