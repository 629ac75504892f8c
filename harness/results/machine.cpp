// Describes the machine and the moment of a run. The host's name stays out: reports get shared.
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <fstream>
#include <utility>

#include "results/results.hpp"

namespace pyassay::results {
namespace {

std::string processor_name() {
  std::ifstream listing("/proc/cpuinfo");
  for (std::string line; std::getline(listing, line);) {
    const auto colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return {};
}

Machine this_machine() {
  Machine machine;
  if (utsname names{}; uname(&names) == 0) {
    machine.system = std::string(names.sysname) + " " + names.release;
    machine.architecture = names.machine;
  }
  machine.processor = processor_name();
  machine.cores = static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
  machine.memory_bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return machine;
}

std::string now() {
  const std::time_t seconds = std::time(nullptr);
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

}  // namespace

Results begin_run(std::string command) {
  return {.machine = this_machine(),
          .command = std::move(command),
          .date = now(),
          .tool_version = PYASSAY_VERSION};
}

}  // namespace pyassay::results
