// The descendants of a process, and what /proc says of them.
#include "api/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "api/posix.hpp"

namespace pyassay::api {
namespace {

// In ascending order.
std::vector<pid_t> numbered_entries(const std::string& folder) {
  std::vector<pid_t> numbers;
  DIR* entries = opendir(folder.c_str());
  if (entries == nullptr) return numbers;
  while (const dirent* entry = readdir(entries)) {
    if (const pid_t number = std::atoi(entry->d_name); number > 0) numbers.push_back(number);
  }
  closedir(entries);
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

// The line is "ID (NAME) STATE" and then numbers. proc(5) counts its fields from 1.
std::optional<TaskStatus> parse_status(const std::string& line) {
  enum Field { Parent = 4, OwnUser = 14, OwnSystem, ChildrenUser, ChildrenSystem, Threads = 20 };
  const std::size_t name_end = line.rfind(") ");
  if (name_end == std::string::npos || name_end + 3 >= line.size()) return std::nullopt;
  std::array<long, Threads + 1> fields{};
  const char* rest = line.c_str() + name_end + 3;
  for (std::size_t field = Parent; field <= Threads; ++field) {
    char* end = nullptr;
    fields[field] = std::strtol(rest, &end, 10);
    rest = end;
  }
  const long ticks =
      fields[OwnUser] + fields[OwnSystem] + fields[ChildrenUser] + fields[ChildrenSystem];
  return TaskStatus{std::atoi(line.c_str()), static_cast<pid_t>(fields[Parent]),
                    line[name_end + 2] == 'R', static_cast<std::size_t>(fields[Threads]),
                    static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK))};
}

}  // namespace

std::string read_process_file(pid_t process, const std::string& name) {
  const std::string path = "/proc/" + std::to_string(process) + "/" + name;
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  while (file.is_open()) file.read_into(text);
  return text;
}

std::optional<TaskStatus> status_of(pid_t process) {
  return parse_status(read_process_file(process, "stat"));
}

std::vector<pid_t> all_processes() { return numbered_entries("/proc"); }

std::size_t runnable_threads(const TaskStatus& process, std::size_t most) {
  if (process.threads <= 1) return process.runnable ? 1 : 0;
  std::size_t count = 0;
  for (const pid_t thread : numbered_entries("/proc/" + std::to_string(process.id) + "/task")) {
    const std::optional<TaskStatus> status =
        parse_status(read_process_file(process.id, "task/" + std::to_string(thread) + "/stat"));
    if (status && status->runnable && ++count >= most) break;
  }
  return count;
}

std::vector<TaskStatus> ProcessTree::descendants() {
  const std::vector<pid_t> living = all_processes();
  // The id of a process that has gone may be given to another.
  std::erase_if(held_, [&](const auto& known) {
    return !std::binary_search(living.begin(), living.end(), known.first);
  });
  std::vector<TaskStatus> found;
  for (const pid_t process : living) {
    if (process == root_ || !holds(process)) continue;
    if (const std::optional<TaskStatus> status = status_of(process)) found.push_back(*status);
  }
  return found;
}

bool ProcessTree::holds(pid_t process) {
  std::vector<pid_t> line;
  while (process > 0 && process != root_ && !held_.contains(process)) {
    const std::optional<TaskStatus> status = status_of(process);
    // An ancestor has just ended. The next look finds who adopted its children.
    if (!status) return false;
    line.push_back(std::exchange(process, status->parent));
  }
  const bool held = process == root_ || (process > 0 && held_[process]);
  for (const pid_t each : line) held_[each] = held;
  return held;
}

}  // namespace pyassay::api
