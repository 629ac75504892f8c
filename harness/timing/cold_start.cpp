// The time comes from a plain script, since a worker has imported modules and forks. A worker only
// tells, from a run of its own, what the statement computes or why it fails.
#include "timing/cold_start.hpp"

#include <fmt/format.h>

#include <sstream>

#include "external/driver_sources.hpp"
#include "external/engines.hpp"
#include "timing/profiles.hpp"

namespace pyassay::timing {

namespace {

using external::python_list;

constexpr std::string_view report_mark = "--pyassay-cold--";

// Compiling the driver leaves heap pages behind that the statement would otherwise have to fault
// in, which makes an import a quarter of a millisecond cheaper. So CPython is given it compiled.
std::string driver_for(const external::Launch& launch) {
  constexpr const char* compiling = R"(import sys
if sys.implementation.name == "cpython":
    print("{}" + __import__("marshal").dumps(compile({}, "<stdin>", "exec")).hex())
)";
  std::string output;
  external::run_measured(
      launch, {},
      fmt::format(compiling, report_mark, external::python_string(external::cold_driver_source)),
      [&](std::string_view printed) { output += printed; });
  const std::size_t start = output.rfind(report_mark);
  std::string digits;
  if (start != std::string::npos) {
    std::istringstream(output.substr(start + report_mark.size())) >> digits;
  }
  return digits.empty()
             ? std::string(external::cold_driver_source)
             : fmt::format("exec(__import__('marshal').loads(bytes.fromhex('{}')))", digits);
}

std::string script_for(const std::string& driver, const api::TimingRequest& loaded,
                       const api::TimedCode& code, std::string_view profiler = "None") {
  return fmt::format("{}\ntime_cold({}, {}, {:d}, {:d}, {}, '{}', {})\n", driver,
                     python_list({code.setup, code.prepare, code.statement, code.cleanup}),
                     python_list({external::timing_imports_source,
                                  loaded.process_time ? external::timing_clocks_source : ""}),
                     loaded.process_time, loaded.collector, loaded.seed, report_mark, profiler);
}

// A profile leaves out the code whose file is named "<timing...". The profiler has names of its
// own, apart from `__main__`.
std::string profiling_script_for(const api::TimingRequest& loaded, const api::TimedCode& code) {
  const auto compiled = [](std::string_view source) {
    return "compile(" + external::python_string(source) + ", '<timing driver>', 'exec')";
  };
  const std::string profiler = fmt::format(
      "(lambda names: exec({}, names) or names['ColdProfiler'])({{}})({:d}, {})",
      compiled(std::string(external::timing_driver_source) + "\nneed('timing_cold_profiles')"),
      loaded.process_time, external::python_string(sampler_library()));
  return script_for("exec(" + compiled(external::cold_driver_source) + ")", loaded, code, profiler);
}

std::optional<api::BatchTime> time_reported_in(const std::string& output) {
  const std::size_t start = output.rfind(report_mark);
  if (start == std::string::npos) return std::nullopt;
  std::istringstream report(output.substr(start + report_mark.size()));
  api::BatchTime time;
  if (!(report >> time.seconds >> time.span >> time.processor >> time.waits)) return std::nullopt;
  for (double* nanoseconds : {&time.seconds, &time.span, &time.processor}) *nanoseconds /= 1e9;
  return time;
}

class ColdStart final : public OneShot {
 public:
  using OneShot::OneShot;

  api::BatchTime time(const api::TimingRequest& loaded, std::size_t code) override {
    std::string output;
    const external::Launch place = place_for(loaded.codes[code]);
    if (driver_.empty()) driver_ = driver_for(launch());
    const external::MeasuredRun run = external::run_measured(
        place, {}, script_for(driver_, loaded, loaded.codes[code]), [&](std::string_view printed) {
          output += printed;
          api::keep_tail(output);
        });
    const bool has_exited = run.exit && !run.exit->signalled;
    if (has_exited && run.exit->number == 0) {
      if (const auto reported = time_reported_in(output)) return *reported;
    }
    // A worker's traceback quotes the user's lines, and none of the driver's.
    if (const auto failure = has_exited ? ask_worker(loaded, code).failure : std::nullopt) {
      throw ShotFailed(failure->traceback);
    }
    throw failure_of(run);
  }

  api::ProbedValue inspect(const api::TimingRequest& loaded, std::size_t code) override {
    time(loaded, code);
    const api::TimingReply reply = ask_worker(loaded, code);
    if (!reply.values.empty()) return reply.values.front();
    api::ProbedValue unknown;
    unknown.collector = loaded.collector;
    return unknown;
  }

  double clock_step(const api::TimingRequest& loaded) override {
    if (!clock_step_) clock_step_ = start_worker()->time(request_for(loaded, 0)).clock_step;
    return *clock_step_;
  }

  api::ProfileReadings profile(const api::TimingRequest& loaded, std::size_t code) override {
    std::string output;
    const external::MeasuredRun run = external::run_measured(
        place_for(loaded.codes[code]), {}, profiling_script_for(loaded, loaded.codes[code]),
        [&](std::string_view printed) { output += printed; });
    const std::size_t start = output.rfind(report_mark);
    if (start == std::string::npos) throw failure_of(run);
    return api::decode_profile_readings(
        std::string_view(output).substr(start + report_mark.size()));
  }

 private:
  [[nodiscard]] external::Launch place_for(const api::TimedCode& code) const {
    external::Launch place = launch();
    place.cleans_up = !code.cleanup.empty();
    return place;
  }

  static api::TimingRequest request_for(api::TimingRequest loaded, std::size_t code) {
    loaded.codes = {api::TimedCode(loaded.codes[code])};
    loaded.copies = {0};
    loaded.rivals = 0;
    return loaded;
  }

  [[nodiscard]] api::TimingReply ask_worker(const api::TimingRequest& loaded,
                                            std::size_t code) const {
    api::TimingRequest request = request_for(loaded, code);
    request.batches = {{.inspect = true}};
    request.probe = request.finish = {0};
    return start_worker()->time(request);
  }

  std::string driver_;
  std::optional<double> clock_step_;
};

}  // namespace

std::unique_ptr<OneShot> make_cold_start(const workers::EngineSource& engine,
                                         const workers::WorkerOptions& options) {
  return std::make_unique<ColdStart>(engine, options);
}

}  // namespace pyassay::timing
