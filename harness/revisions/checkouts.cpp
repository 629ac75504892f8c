// An entry is a folder and two lock files beside it. It counts only once it holds the file `ready`,
// so whatever a killed run leaves is made again. It is made in place, since builds record paths.
#include "revisions/checkouts.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <chrono>
#include <filesystem>
#include <thread>

#include "results/files.hpp"
#include "results/labels.hpp"
#include "revisions/copies.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/installation.hpp"
#include "workers/interruption.hpp"

namespace pyassay::revisions {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_kept = 64;
constexpr std::size_t lines_of_a_failed_build = 20;

std::string checksum(std::string_view text) {
  boost::crc_32_type sum;
  sum.process_bytes(text.data(), text.size());
  return fmt::format("{:08x}", sum.checksum());
}

// Not open if another run holds it. A lock's file goes with its entry, so it may have to be made
// again.
api::Descriptor try_lock(const std::string& path, int mode) {
  for (;;) {
    api::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file.is_open()) api::throw_system_error("cannot write " + path);
    if (flock(file.number(), mode | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) api::throw_system_error("cannot lock " + path);
      return api::Descriptor();
    }
    struct stat status{};
    if (fstat(file.number(), &status) != 0 || status.st_nlink > 0) return file;
  }
}

api::Descriptor wait_for_lock(const std::string& path, int mode,
                              const std::function<void()>& tell) {
  for (bool has_told = false;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
    if (api::Descriptor lock = try_lock(path, mode); lock.is_open()) return lock;
    if (workers::interrupted()) throw api::EngineError("interrupted");
    if (!std::exchange(has_told, true)) tell();
  }
}

// The entries that were used longest ago go, unless a run is using them.
void prune(const std::string& cache) {
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
    if (entry.path().extension() == ".use")
      entries.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::sort(entries.rbegin(), entries.rend());
  for (std::size_t at = most_kept; at < entries.size(); ++at) {
    fs::path path = entries[at].second;
    const api::Descriptor lock = try_lock(path, LOCK_EX);
    if (!lock.is_open()) continue;
    fs::remove(path.replace_extension() / "ready", gone);
    api::remove_tree(path);
    for (const char* extension : {".make", ".use"})
      fs::remove(path.replace_extension(extension), gone);
  }
}

void run_build(const Build& build, const Checkout& checkout, const std::string& log,
               const std::string& hash, const std::string& label) {
  const std::string folder = checkout.tree() + "/" + build.folder;
  if (!suite::is_folder(folder)) {
    throw BrokenRevision(hash, "does not build",
                         label + " has no folder " + build.folder + " to build in");
  }
  std::vector<std::string> environment = repository_variables();
  environment.insert(environment.end(), {"PWD=" + folder, "PYASSAY_TARGET=" + checkout.target(),
                                         "PYASSAY_PYTHON=" + build.python});
  const ToolRun run =
      run_tool({"/bin/sh", "-ec", "exec 2>&1\n" + build.command}, folder, environment);
  results::replace_file(log, run.output + run.errors);
  if (run.succeeded) return;
  std::vector<std::string_view> lines = strings::split_lines(run.output);
  lines.erase(lines.begin(),
              lines.end() - static_cast<long>(std::min(lines.size(), lines_of_a_failed_build)));
  throw BrokenRevision(
      hash, "does not build",
      fmt::format("the build of {} failed: `{}` {}. All its output is in {}{}{}", label,
                  strings::trim(build.command), run.ending, log,
                  lines.empty() ? "" : "; it ends:\n", strings::join(lines, "\n")));
}

}  // namespace

std::string cache_of(const Repository& repository) {
  return fmt::format("{}/revisions/{}", workers::cache_folder(), checksum(repository.store()));
}

std::shared_ptr<const Checkout> check_out(const Repository& repository,
                                          const std::optional<results::Commit>& commit,
                                          const Build& build, const ShowProgress& show_progress) {
  const std::string label = commit ? results::label_of(*commit) : "the working tree";
  const std::string state = commit ? commit->hash : state_of_working_tree(repository);
  const std::string cache = cache_of(repository);
  // Fetching a submodule changes what a commit's copy holds.
  const std::string submodules =
      suite::is_file(repository.root() + "/.gitmodules")
          ? repository.git().attempt({"config", "--get-regexp", "^submodule\\."}).output
          : "";
  const std::string place = fmt::format(
      "{}/{:.16}-{}", cache, state,
      checksum(strings::join(
          {build.command, build.folder, build.python, build.python_identity, submodules}, "\n")));
  const auto tell_of_wait = [&] { show_progress("waiting for another run to prepare " + label); };

  fs::create_directories(cache);
  api::Descriptor use = wait_for_lock(place + ".use", LOCK_SH, tell_of_wait);
  futimens(use.number(), nullptr);
  auto checkout = std::make_shared<const Checkout>(place, std::move(use));
  const api::Descriptor making = wait_for_lock(place + ".make", LOCK_EX, tell_of_wait);
  if (suite::is_file(place + "/ready")) return checkout;

  api::remove_tree(place);
  fs::create_directories(checkout->tree());
  if (commit || state == repository.commit("HEAD").hash) {
    copy_commit(repository, state, checkout->tree());
  } else {
    copy_working_tree(repository, checkout->tree());
    if (state_of_working_tree(repository) != state) {
      throw suite::InputError("the working tree changed while it was being copied; run again");
    }
  }
  if (!build.command.empty()) {
    show_progress("building " + label);
    run_build(build, *checkout, place + "/build.log", state, label);
  }
  results::replace_file(place + "/ready", "");
  prune(cache);
  return checkout;
}

}  // namespace pyassay::revisions
