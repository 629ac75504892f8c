// The worker's side of the protocol: a loop over requests, with a forked child for each run.
#include "api/serve.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "api/messages.hpp"
#include "api/posix.hpp"

namespace pyassay::api {
namespace {

constexpr int exit_check_milliseconds = 20;

// One run, in a child process with a group, a folder and streams of its own.
class ForkedRun {
 public:
  ForkedRun() : folder_(make_scratch_folder()) {}
  ForkedRun(const ForkedRun&) = delete;
  ForkedRun& operator=(const ForkedRun&) = delete;
  ~ForkedRun() {
    if (child_ > 0) kill(-child_, SIGKILL);
    remove_tree(folder_);
  }

  // Copies the child's output to `host_output` and returns the fields of the "ended" frame.
  Fields run(Engine& engine, const RunRequest& request, int host_input, int host_output) {
    write_files(folder_, request.files);
    child_ = fork();
    if (child_ < 0) throw_system_error("cannot fork");
    if (child_ == 0) {
      close(host_input);
      close(host_output);
      run_in_child(engine, request);
    }
    setpgid(child_, child_);
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->writing.close();

    Fields ended;
    while (!has_ended(ended)) relay(host_input, host_output, wait_milliseconds());
    kill(-child_, SIGKILL);
    // A process that left the group may write for ever; a pipe holds only so much of the child's.
    constexpr int most_reads = 64;
    for (int i = 0; i < most_reads && relay(host_input, host_output, 0);) ++i;
    return ended.add("report", report_bytes_).add("stderr", error_bytes_);
  }

 private:
  [[noreturn]] void run_in_child(Engine& engine, const RunRequest& request) noexcept {
    setpgid(0, 0);
    if (!request.input.empty()) {
      const Descriptor input(memfd_create("stdin", 0));
      write_all(input.number(), request.input);
      lseek(input.number(), 0, SEEK_SET);
      dup2(input.number(), STDIN_FILENO);
    }
    dup2(output_.writing.number(), STDOUT_FILENO);
    dup2(errors_.writing.number(), STDERR_FILENO);
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->reading.close();
    if (chdir(folder_.c_str()) != 0) _exit(1);

    const pid_t self = getpid();
    const RunResult result = engine.run(request);
    // The program may have forked, and only the original reports.
    if (getpid() == self) write_all(report_.writing.number(), encode_report(result));
    report_.writing.close();
    _exit(result.status);
  }

  // A child that has reported is not waited for: the kernel tears it down during the next run.
  bool has_ended(Fields& ended) {
    if (!report_.reading.is_open() && decode_report(report_bytes_)) return true;
    if (report_.reading.is_open() && !idle_) return false;
    int status = 0;
    if (waitpid(child_, &status, WNOHANG) != child_) return false;
    if (WIFSIGNALED(status)) {
      ended.add("signal", std::to_string(WTERMSIG(status)));
    } else {
      ended.add("status", std::to_string(WEXITSTATUS(status)));
    }
    return true;
  }

  [[nodiscard]] int wait_milliseconds() const {
    return report_.reading.is_open() ? exit_check_milliseconds : 1;
  }

  // Returns whether any stream had something.
  bool relay(int host_input, int host_output, int milliseconds) {
    std::array<pollfd, 4> streams{{{output_.reading.number(), POLLIN, 0},
                                   {errors_.reading.number(), POLLIN, 0},
                                   {report_.reading.number(), POLLIN, 0},
                                   {host_input, POLLIN, 0}}};
    idle_ = poll(streams.data(), streams.size(), milliseconds) <= 0;
    std::string printed;
    if (streams[0].revents != 0) output_.reading.read_into(printed);
    if (streams[1].revents != 0) errors_.reading.read_into(error_bytes_);
    if (streams[2].revents != 0) report_.reading.read_into(report_bytes_);
    keep_tail(error_bytes_);
    if (streams[3].revents != 0 || !write_all(host_output, printed)) {
      throw EngineError("the harness has gone");
    }
    return !idle_;
  }

  std::string folder_;
  Pipe output_;
  Pipe errors_;
  Pipe report_;
  std::string error_bytes_;
  std::string report_bytes_;
  pid_t child_ = -1;
  bool idle_ = false;
};

Fields answer(Engine& engine, const Frame& request, int host_input, int host_output) {
  const Fields& fields = request.fields;
  if (request.kind == "hello") return Fields().add("forks", "");
  if (request.kind == "describe") {
    Description description = engine.describe();
    description.abilities.emplace_back(ability::fork);
    return to_fields(description);
  }
  if (request.kind == "run") {
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    return ForkedRun().run(engine, run_request_from(fields), host_input, host_output);
  }
  if (request.kind == "time") {
    const TimingReply reply = engine.time(decode_timing_request(fields.text("json")));
    return Fields().add("json", encode(reply));
  }
  return to_fields(engine.disassemble(listing_request_from(fields)));
}

}  // namespace

int serve(Engine& engine) {
  std::signal(SIGPIPE, SIG_IGN);
  // The protocol moves to descriptors of its own, out of the way of the code that runs.
  Descriptor host_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
  const Descriptor host_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  dup2(Descriptor(open("/dev/null", O_RDONLY)).number(), STDIN_FILENO);

  FrameReader reader;
  const auto send = [&](const Frame& frame) {
    write_all(host_output.number(), encode_frame(reader.token(), frame));
  };
  try {
    while (host_input.is_open()) {
      std::string bytes;
      host_input.read_into(bytes);
      reader.feed(bytes);
      while (const std::optional<Frame> request = reader.next()) {
        send({std::string(reply_kind(request->kind)),
              answer(engine, *request, host_input.number(), host_output.number())});
      }
    }
    return 0;
  } catch (const std::exception& error) {
    send({"error", Fields().add("message", error.what())});
    return 1;
  }
}

}  // namespace pyassay::api
