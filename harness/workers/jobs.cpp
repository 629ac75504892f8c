// How many cases can run at a time.
#include "workers/jobs.hpp"

#include "external/capacity.hpp"

namespace pyassay::workers {
namespace {

struct Need {
  const char* limit;
  std::size_t for_any_run;
  std::size_t for_each_job;
};

// A job holds up to two workers by four pipes each, and has both ends of a worker's pipes while
// starting it. A worker has the same limit, and its cases need some descriptors too.
constexpr Need descriptors{"open files (ulimit -n)", 12, 12};
// A thread, two keepers, a worker, its children, and a few that a case starts.
constexpr Need tasks{"processes (ulimit -u, or the control group's pids.max)", 2, 10};

// With more, the harness itself waits so long for a core that it cannot keep time for the cases.
constexpr std::size_t most_jobs_for_each_core = 8;

void fit(Jobs& jobs, const Need& need, std::size_t free) {
  const std::string limit = std::string("limit on ") + need.limit;
  if (free < need.for_any_run + need.for_each_job) {
    throw external::Shortage("the " + limit + " is too low to run a case; raise it by " +
                             std::to_string(need.for_any_run + need.for_each_job - free) +
                             " or more");
  }
  const std::size_t most = (free - need.for_any_run) / need.for_each_job;
  if (most >= jobs.count) return;
  jobs = {most, "The " + limit + " left room for " + std::to_string(most) +
                    (most == 1 ? " job." : " jobs.")};
}

}  // namespace

Jobs choose_jobs(std::optional<long> wanted) {
  const std::size_t free_descriptors = external::make_room_for_descriptors();
  Jobs jobs{wanted ? static_cast<std::size_t>(*wanted) : external::usable_cores(), {}};
  if (const std::size_t most = most_jobs_for_each_core * external::usable_cores();
      jobs.count > most) {
    jobs = {most, "-j was lowered to " + std::to_string(most) + ", which is " +
                      std::to_string(most_jobs_for_each_core) + " jobs for each core."};
  }
  fit(jobs, descriptors, free_descriptors);
  if (const std::optional<std::size_t> free = external::free_tasks()) fit(jobs, tasks, *free);
  return jobs;
}

}  // namespace pyassay::workers
