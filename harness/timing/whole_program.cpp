// Timed runs print to /dev/null. What a program prints is read from runs that are not timed.
#include "timing/whole_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <filesystem>

#include "strings/printable.hpp"
#include "strings/shell_words.hpp"
#include "strings/strings.hpp"
#include "suite/programs.hpp"
#include "timing/program_profile.hpp"

namespace pyassay::timing {

namespace {

// What is kept of an output of any length.
class Printed {
 public:
  void add(std::string_view bytes) {
    checksum_.process_bytes(bytes.data(), bytes.size());
    size_ += bytes.size();
    start_ += bytes.substr(0, most_shown - start_.size());
  }

  [[nodiscard]] std::string digest() const {
    return fmt::format("{} {}", size_, checksum_.checksum());
  }

  [[nodiscard]] std::string preview() const {
    if (size_ == 0) return "no output";
    const std::string shown = strings::printable_line(strings::trim_end(start_));
    return size_ > most_shown ? fmt::format("{} bytes of output from \"{}\" on", size_, shown)
                              : fmt::format("the output \"{}\"", shown);
  }

 private:
  static constexpr std::size_t most_shown = 40;

  boost::crc_32_type checksum_;
  std::size_t size_ = 0;
  std::string start_;
};

class WholeProgram final : public OneShot {
 public:
  WholeProgram(const workers::EngineSource& engine, const workers::WorkerOptions& options,
               suite::ProgramSetting setting)
      : OneShot(engine, options), setting_(std::move(setting)) {}

  api::BatchTime time(const api::TimingRequest& loaded, std::size_t code) override {
    const external::Usage usage = run(loaded.codes[code], nullptr).usage;
    api::BatchTime time;
    time.span = static_cast<double>(usage.wall_nanoseconds) / 1e9;
    time.processor = static_cast<double>(usage.processor_nanoseconds) / 1e9;
    time.seconds = loaded.process_time ? time.processor : time.span;
    time.peak_bytes = usage.peak_bytes;
    // Whatever a program waits for is part of its time.
    time.waits = 1;
    return time;
  }

  api::ProbedValue inspect(const api::TimingRequest& loaded, std::size_t code) override {
    Printed printed;
    const auto exit = run(loaded.codes[code], &printed).exit;
    const int status = exit.value_or(external::Exit()).number;
    api::ProbedValue value;
    value.preview = printed.preview();
    if (!setting_.statuses.empty()) value.preview += fmt::format(" and exit status {}", status);
    api::ValueDigest digest;
    digest.shape = fmt::format("{} {}", status, printed.digest());
    value.digest = std::move(digest);
    value.collector = true;
    return value;
  }

  double clock_step(const api::TimingRequest& /*loaded*/) override { return 0; }

  api::ProfileReadings profile(const api::TimingRequest& loaded, std::size_t code) override {
    const ProfiledCommand command =
        profiled_command(prepare(loaded.codes[code]), loaded.process_time);
    if (command.arguments.empty()) return {.notes = {"the command names no program to sample"}};
    std::string printed;
    const external::MeasuredRun done =
        external::run_measured(place(), command.arguments, command.input + setting_.input,
                               [&](std::string_view bytes) { printed += bytes; });
    if (!has_ended_well(done)) throw failure_of(done);
    return program_readings(printed, done.usage);
  }

 private:
  [[nodiscard]] external::Launch place() const {
    external::Launch place = launch();
    place.folder = setting_.folder;
    return place;
  }

  // Gets ready for a run, and returns its arguments.
  [[nodiscard]] std::vector<std::string> prepare(const api::TimedCode& code) const {
    if (!code.prepare.empty()) {
      const auto preparation = external::run_measured(place(), {"-c", code.prepare}, "");
      if (!has_status(preparation, 0)) {
        throw ShotFailed(std::string("in preparing a run, ") + failure_of(preparation).what());
      }
    }
    auto arguments = strings::shell_words(code.statement);
    if (!arguments) throw ShotFailed("a quotation is not closed, or it ends in a backslash\n");
    use_own_script(*arguments);
    return *std::move(arguments);
  }

  [[nodiscard]] bool has_ended_well(const external::MeasuredRun& run) const {
    const auto is_it = [&](int status) { return has_status(run, status); };
    return is_it(0) || std::ranges::any_of(setting_.statuses, is_it);
  }

  [[nodiscard]] external::MeasuredRun run(const api::TimedCode& code, Printed* printed) const {
    const std::vector<std::string> arguments = prepare(code);
    // MicroPython prints its tracebacks to the standard output.
    std::string last_printed;
    std::function<void(std::string_view)> listener;
    if (printed != nullptr) {
      listener = [&](std::string_view bytes) {
        printed->add(bytes);
        api::keep_tail(last_printed += bytes);
      };
    }
    external::MeasuredRun done =
        external::run_measured(place(), arguments, setting_.input, listener);
    if (!has_ended_well(done)) {
      if (done.exit && done.error_output.empty()) done.error_output = last_printed;
      throw failure_of(done);
    }
    return done;
  }

  void use_own_script(std::vector<std::string>& arguments) const {
    const auto& own_script = engine().revision().own_script;
    const std::optional<std::size_t> place = suite::place_of_script(arguments);
    if (!own_script || !place) return;
    std::string& script = arguments[*place];
    script = own_script(std::filesystem::path(setting_.folder) / script).value_or(script);
  }

  static bool has_status(const external::MeasuredRun& run, int status) {
    return run.exit && !run.exit->signalled && run.exit->number == status;
  }

  suite::ProgramSetting setting_;
};

}  // namespace

std::unique_ptr<OneShot> make_whole_program(const workers::EngineSource& engine,
                                            const workers::WorkerOptions& options,
                                            const suite::ProgramSetting& setting) {
  return std::make_unique<WholeProgram>(engine, options, setting);
}

void warn_of_unequal_endings(std::vector<results::Timing>& timings, std::size_t first) {
  const auto begin = timings.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto failed = begin; failed != timings.end(); ++failed) {
    const auto rival = std::find_if(begin, timings.end(), [&](const results::Timing& other) {
      return results::is_measured(other) &&
             (other.engine == failed->engine || other.variant == failed->variant);
    });
    if (failed->error.empty() || rival == timings.end()) continue;
    const std::string ending = failed->error.substr(
        0, std::min(failed->error.find(", saying:"), failed->error.find('\n')));
    failed->warnings.push_back(
        {results::WarningKind::ResultsDiffer,
         fmt::format("{}, but {} ends well, so they are not compared", ending,
                     rival->engine == failed->engine ? rival->variant : rival->engine),
         "If an exit status is no failure, name it with --allow-status."});
  }
}

}  // namespace pyassay::timing
