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
#include <memory>

#include "api/messages.hpp"
#include "api/posix.hpp"

namespace pyassay::api {
namespace {

constexpr int exit_check_milliseconds = 20;

// The protocol's own descriptors.
struct Host {
  int input;
  int output;
};

// One run, in a child process with a group, a folder and streams of its own. The child is forked
// before its request is known, so that forking overlaps the run before.
class ForkedRun {
 public:
  ForkedRun(Engine& engine, Host host)
      : host_(host), folder_(make_scratch_folder()), child_(fork()) {
    if (child_ < 0) throw_system_error("cannot fork");
    if (child_ == 0) run_in_child(engine);
    setpgid(child_, child_);
    request_.reading.close();
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->writing.close();
  }
  ForkedRun(const ForkedRun&) = delete;
  ForkedRun& operator=(const ForkedRun&) = delete;
  ~ForkedRun() {
    kill(-child_, SIGKILL);
    remove_tree(folder_);
  }

  void begin(const Fields& request) {
    if (request.has("path")) write_files(folder_, run_request_from(request).files);
    write_all(request_.writing.number(), request.encode());
    request_.writing.close();
  }

  // Passes the child's output on, and returns the fields of the "ended" frame.
  Fields finish() {
    Fields ended;
    while (!has_ended(ended)) relay(wait_milliseconds());
    kill(-child_, SIGKILL);
    // A process that left the group may write for ever; a pipe holds only so much of the child's.
    constexpr int most_reads = 64;
    for (int i = 0; i < most_reads && relay(0);) ++i;
    return ended.add("report", report_bytes_).add("stderr", error_bytes_);
  }

 private:
  [[noreturn]] void run_in_child(Engine& engine) noexcept {
    close(host_.input);
    close(host_.output);
    request_.writing.close();
    dup2(output_.writing.number(), STDOUT_FILENO);
    dup2(errors_.writing.number(), STDERR_FILENO);
    for (Pipe* pipe : {&output_, &errors_, &report_}) pipe->reading.close();
    if (chdir(folder_.c_str()) != 0) _exit(1);

    std::string bytes;
    while (request_.reading.is_open()) request_.reading.read_into(bytes);
    const std::optional<Fields> fields = Fields::decode(bytes);
    if (bytes.empty() || !fields) _exit(1);
    const RunRequest request = run_request_from(*fields);
    if (!request.folder.empty() && chdir(request.folder.c_str()) != 0) {
      std::perror(request.folder.c_str());
      _exit(1);
    }
    if (!request.input.empty()) {
      const Descriptor input(memfd_create("stdin", 0));
      write_all(input.number(), request.input);
      lseek(input.number(), 0, SEEK_SET);
      dup2(input.number(), STDIN_FILENO);
    }

    const pid_t self = getpid();
    const RunResult result = engine.run(request);
    // The program may have forked, and only the original reports.
    if (getpid() == self) write_all(report_.writing.number(), encode_report(result));
#ifndef PYASSAY_SANITIZED
    // This lets the worker go on. A sanitized child is waited for, as it looks for leaks on exit.
    report_.writing.close();
#endif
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
  bool relay(int milliseconds) {
    std::array<pollfd, 4> streams{{{output_.reading.number(), POLLIN, 0},
                                   {errors_.reading.number(), POLLIN, 0},
                                   {report_.reading.number(), POLLIN, 0},
                                   {host_.input, POLLIN, 0}}};
    idle_ = poll(streams.data(), streams.size(), milliseconds) <= 0;
    std::string printed;
    if (streams[0].revents != 0) output_.reading.read_into(printed);
    if (streams[1].revents != 0) errors_.reading.read_into(error_bytes_);
    if (streams[2].revents != 0) report_.reading.read_into(report_bytes_);
    keep_tail(error_bytes_);
    if (streams[3].revents != 0 || !write_all(host_.output, printed)) {
      throw EngineError("the harness has gone");
    }
    return !idle_;
  }

  Host host_;
  Pipe request_;
  Pipe output_;
  Pipe errors_;
  Pipe report_;
  std::string folder_;
  pid_t child_;
  std::string error_bytes_;
  std::string report_bytes_;
  bool idle_ = false;
};

class Server {
 public:
  Server(Engine& engine, Host host) : engine_(engine), host_(host) {}

  Fields answer(const Frame& request) {
    const Fields& fields = request.fields;
    if (request.kind == "hello") return Fields().add("forks", "");
    if (request.kind == "run") return run(fields);
    if (request.kind == "time") {
      return Fields().add("json", encode(engine_.time(decode_timing_request(fields.text("json")))));
    }
    if (request.kind == "list") return to_fields(engine_.disassemble(listing_request_from(fields)));
    Description description = engine_.describe();
    description.abilities.emplace_back(ability::fork);
    return to_fields(description);
  }

 private:
  Fields run(const Fields& request) {
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    const std::unique_ptr<ForkedRun> current =
        next_ ? std::move(next_) : std::make_unique<ForkedRun>(engine_, host_);
    current->begin(request);
    next_ = std::make_unique<ForkedRun>(engine_, host_);
    return current->finish();
  }

  Engine& engine_;
  Host host_;
  std::unique_ptr<ForkedRun> next_;
};

}  // namespace

int serve(Engine& engine) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  // The protocol moves to descriptors of its own, out of the way of the code that runs.
  Descriptor host_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
  const Descriptor host_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  dup2(Descriptor(open("/dev/null", O_RDONLY)).number(), STDIN_FILENO);

  Server server(engine, {host_input.number(), host_output.number()});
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
        send({std::string(reply_kind(request->kind)), server.answer(*request)});
      }
    }
    return 0;
  } catch (const std::exception& error) {
    send({"error", Fields().add("message", error.what())});
    return 1;
  }
}

}  // namespace pyassay::api
