// The descendants of a process, and what /proc says of them.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace pyassay::api {

// Of a process, or of one of its threads.
struct TaskStatus {
  pid_t id = 0;
  pid_t parent = 0;
  // It is on a core, or waits for one.
  bool runnable = false;
  std::size_t threads = 0;
  // Its own, and that of the children that it has waited for.
  double processor_seconds = 0;
};

// The file `name` of a process in /proc; empty when the process has gone.
std::string read_process_file(pid_t process, const std::string& name);

// Absent when the process has gone.
std::optional<TaskStatus> status_of(pid_t process);

std::vector<pid_t> all_processes();

// How many of the process's threads are runnable, counting no further than `most`.
std::size_t runnable_threads(const TaskStatus& process, std::size_t most);

// For a root that adopts orphans, so that no process ever leaves its tree.
class ProcessTree {
 public:
  explicit ProcessTree(pid_t root) : root_(root) {}

  // Those of this moment. A process found to be outside the tree is never read again.
  std::vector<TaskStatus> descendants();

 private:
  bool holds(pid_t process);

  pid_t root_;
  std::unordered_map<pid_t, bool> held_;
};

}  // namespace pyassay::api
