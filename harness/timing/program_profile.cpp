// The interpreter's options stay on its command line, and the driver takes the program's place.
#include "timing/program_profile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "external/driver_sources.hpp"
#include "external/engines.hpp"
#include "results/profile.hpp"
#include "suite/programs.hpp"
#include "timing/profile_tally.hpp"
#include "timing/profiles.hpp"

namespace pyassay::timing {

namespace {

constexpr std::string_view report_mark = "--pyassay-profile--";

}  // namespace

ProfiledCommand profiled_command(const std::vector<std::string>& arguments, bool running_only) {
  const auto [options, program] = suite::split_python_command(arguments);
  if (program.size() < 2 || (program[0].empty() && program[1] == "-")) return {};
  ProfiledCommand command{options};
  command.input =
      fmt::format("{}\nneed('timing_programs')\nprofile_program(began, '{}', {:d}, {})\n",
                  external::timing_driver_source, report_mark, running_only,
                  external::python_string(sampler_library()));
  // The driver is too long for a command line. It has names of its own, apart from `__main__`.
  const std::string start = fmt::format(
      "import sys, time\n"
      "if 'posix' not in getattr(sys, 'builtin_module_names', ()): sys.exit()\n"
      "import posix\n"
      "began, text = time.perf_counter(), b''\n"
      "while len(text) < {0}: text += posix.read(0, {0} - len(text)) or sys.exit(1)\n"
      "exec(compile(text, '<timing driver>', 'exec'))\n",
      command.input.size());
  command.arguments.insert(command.arguments.end(),
                           {"-c", "exec(" + external::python_string(start) + ", {})"});
  command.arguments.insert(command.arguments.end(), program.begin(), program.end());
  return command;
}

api::ProfileReadings program_readings(std::string_view printed, const external::Usage& usage) {
  const std::size_t start = printed.rfind(report_mark);
  if (start == std::string_view::npos) {
    return {.notes = {"the engine has no sampler, or the program left without a normal exit"}};
  }
  std::istringstream report(std::string(printed.substr(start + report_mark.size())));
  double in_driver = 0;
  double sampled = 0;
  std::string text;
  std::getline(report >> in_driver >> sampled, text);
  api::ProfileReadings readings = api::decode_profile_readings(text);
  if (readings.method.empty()) return readings;

  // A program that was hardly sampled tells little of the rate, and has little time to weigh.
  constexpr double usual_rate = 10'000;
  constexpr std::int64_t enough_samples = 10;
  const std::int64_t samples = samples_in(readings);
  const double rate =
      samples < enough_samples ? usual_rate : static_cast<double>(samples) / sampled;
  const double outside = static_cast<double>(usage.wall_nanoseconds) / 1e9 - in_driver;
  const std::int64_t more = std::max<std::int64_t>(std::llround(outside * rate), 0);
  const std::size_t function = readings.functions.size();
  readings.functions.push_back({std::string(results::process_name)});
  readings.calls.push_back({-1, function, more});
  readings.lines.push_back({.function = function, .samples = more});
  return readings;
}

}  // namespace pyassay::timing
