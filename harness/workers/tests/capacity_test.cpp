// Control groups' limits, read from files laid out as the kernel shows them.
#include "external/capacity.hpp"

#include "api/posix.hpp"
#include "testing.hpp"

namespace pyassay::external {
namespace {

const std::string version_2 = "30 24 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw\n";

GroupLimits limits_of(const std::string& mounts, const std::string& groups,
                      std::vector<api::File> files) {
  const std::string root = api::make_scratch_folder();
  for (api::File& file : files) file.path.insert(0, "sys/fs/cgroup/");
  files.push_back({"proc/self/mountinfo", "24 1 8:1 / / rw - ext4 /dev/sda1 rw\n" + mounts});
  files.push_back({"proc/self/cgroup", groups});
  api::write_files(root, files);
  const GroupLimits limits = read_group_limits(root);
  api::remove_tree(root);
  return limits;
}

TEST_CASE("a container's quota is at the top of version 2's hierarchy") {
  CHECK(limits_of(version_2, "0::/\n", {{"cpu.max", "150000 100000\n"}}).cores == 1.5);
  CHECK_FALSE(limits_of(version_2, "0::/\n", {{"cpu.max", "max 100000\n"}}).cores);
  CHECK_FALSE(limits_of(version_2, "0::/\n", {}).cores);
  CHECK_FALSE(limits_of("", "", {}).cores);
}

TEST_CASE("the tightest ancestor decides, and other groups do not") {
  const GroupLimits limits = limits_of(version_2, "0::/pods/a:b/job\n",
                                       {{"pods/cpu.max", "800000 100000\n"},
                                        {"pods/a:b/cpu.max", "100000 50000\n"},
                                        {"pods/a:b/job/cpu.max", "max 100000\n"},
                                        {"pods/other/cpu.max", "1000 100000\n"},
                                        {"pods/pids.max", "100\n"},
                                        {"pods/pids.current", "70\n"},
                                        {"pods/a:b/pids.max", "50\n"},
                                        {"pods/a:b/pids.current", "5\n"},
                                        {"pods/a:b/job/pids.max", "max\n"},
                                        {"pods/a:b/job/pids.current", "5\n"}});
  CHECK(limits.cores == 2.0);
  CHECK(limits.free_tasks == 30.0);
}

TEST_CASE("version 1 is found by its controller, beside an empty version 2") {
  const std::string mounts =
      "31 24 0:27 / /sys/fs/cgroup/cpuset rw - cgroup cgroup rw,cpuset\n"
      "32 24 0:28 / /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct\n"
      "33 24 0:29 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw\n";
  const std::string groups = "3:cpuset:/other\n2:cpu,cpuacct:/job\n0::/\n";
  const auto cores = [&](const std::string& quota) {
    return limits_of(mounts, groups,
                     {{"cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                      {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
                      {"cpu,cpuacct/job/cpu.cfs_quota_us", quota},
                      {"cpu,cpuacct/job/cpu.cfs_period_us", "100000\n"}})
        .cores;
  };
  CHECK(cores("50000\n") == 0.5);
  CHECK_FALSE(cores("-1\n"));
}

TEST_CASE("a mount may show only the container's part of the hierarchy") {
  const std::string mounts =
      "32 24 0:28 /docker/a\\040b /sys/fs/cgroup/cpu ro - cgroup cgroup rw,cpu\n";
  const std::vector<api::File> files{{"cpu/cpu.cfs_quota_us", "300000\n"},
                                     {"cpu/cpu.cfs_period_us", "100000\n"}};
  CHECK(limits_of(mounts, "2:cpu:/docker/a b\n", files).cores == 3.0);
  CHECK_FALSE(limits_of(mounts, "2:cpu:/docker/a bc\n", files).cores);
}

}  // namespace
}  // namespace pyassay::external
