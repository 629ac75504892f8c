// Choosing the default engines, and dropping those that cannot import what is timed.
#include "command/default_engines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "command/output.hpp"
#include "reports/text.hpp"
#include "strings/strings.hpp"
#include "workers/configuration.hpp"
#include "workers/discovery.hpp"
#include "workers/installation.hpp"

namespace pyassay::command {
namespace {

using results::Timing;

// A default that does not run, such as a stale shim, is not the user's mistake.
std::optional<workers::EngineSource> try_engine(const std::string& name) {
  try {
    return workers::resolve_engines({name}).front();
  } catch (const suite::InputError& error) {
    complain("leaving out " + name + ": " + error.what());
    return std::nullopt;
  }
}

// The cause in one line, if the traceback ends in an ImportError. Packages such as NumPy put a page
// of advice first and the cause last.
std::optional<std::string> failed_import(const Timing& timing) {
  const std::vector<std::string_view> lines = strings::split_lines(timing.error);
  const auto is_frame = [](std::string_view line) { return line.starts_with("  File "); };
  const auto raised =
      std::find_if(std::find_if(lines.rbegin(), lines.rend(), is_frame).base(), lines.end(),
                   [](std::string_view line) {
                     return !line.starts_with(' ') && !line.starts_with("Traceback");
                   });
  if (raised == lines.end()) return std::nullopt;
  const std::string_view type = raised->substr(0, raised->find(':'));
  if (type != "ImportError" && type != "ModuleNotFoundError") return std::nullopt;
  std::string_view message = strings::trim(strings::last_line(timing.error));
  if (message.starts_with(std::string(type) + ": ")) message.remove_prefix(type.size() + 2);
  if (message.ends_with('.')) message.remove_suffix(1);
  const bool is_plain = message.starts_with("No module named") || message == type;
  return (is_plain ? "" : std::string(type) + ": ") + std::string(message);
}

bool imports_elsewhere(const Timing& failed, const std::vector<Timing>& timings) {
  return std::any_of(timings.begin(), timings.end(), [&](const Timing& other) {
    return other.variant == failed.variant && other.params == failed.params &&
           other.skipped.empty() && !failed_import(other);
  });
}

// The engines that are left out for one cause.
struct Absence {
  std::string cause;
  bool whole = true;  // Otherwise they keep some of their timings.
  std::vector<std::string> engines{};
};

// "a, b and c".
std::string listed(std::vector<std::string> names) {
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : strings::join(names, ", ") + " and " + last;
}

std::string note_on(const Absence& absence, const std::string& benchmark) {
  const std::string place = benchmark == "timeit" ? "" : " of " + reports::in_prose(benchmark);
  return fmt::format("{} {} left out{}{}: {}.", listed(absence.engines),
                     absence.engines.size() == 1 ? "is" : "are", place,
                     absence.whole ? "" : " where an import fails", absence.cause);
}

}  // namespace

std::vector<workers::EngineSource> default_engines() {
  for (const std::string& name : workers::environment_interpreters()) {
    if (const auto engine = try_engine(name)) return {*engine};
  }
  std::vector<workers::EngineSource> engines = workers::resolve_engines(workers::built_in_engines);
  if (workers::find_on_path("python3").empty()) return engines;
  if (const auto python = try_engine("python3")) engines.insert(engines.begin(), *python);
  return engines;
}

// A timing that raised is in no comparison or sweep, so those stand as they are.
void leave_out_failed_imports(results::Results& benchmark) {
  std::vector<Timing> kept;
  std::vector<const Timing*> removed;
  for (const Timing& timing : benchmark.timings) {
    if (failed_import(timing) && imports_elsewhere(timing, benchmark.timings)) {
      removed.push_back(&timing);
    } else {
      kept.push_back(timing);
    }
  }
  if (removed.empty()) return;

  const auto is_gone = [&](const std::string& engine) {
    return std::none_of(kept.begin(), kept.end(),
                        [&](const Timing& timing) { return timing.engine == engine; });
  };
  std::vector<Absence> absences;
  for (const Timing* timing : removed) {
    const Absence found{failed_import(*timing).value_or(""), is_gone(timing->engine)};
    auto absence = std::find_if(absences.begin(), absences.end(), [&](const Absence& other) {
      return other.cause == found.cause && other.whole == found.whole;
    });
    if (absence == absences.end()) absence = absences.insert(absence, found);
    if (std::count(absence->engines.begin(), absence->engines.end(), timing->engine) == 0) {
      absence->engines.push_back(timing->engine);
    }
  }
  for (const Absence& absence : absences) {
    benchmark.notes.push_back(note_on(absence, removed.front()->benchmark));
  }
  std::erase_if(benchmark.explanations, [&](const auto& each) { return is_gone(each.engine); });
  benchmark.timings = std::move(kept);
}

}  // namespace pyassay::command
