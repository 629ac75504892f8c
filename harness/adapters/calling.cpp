// Makes the program for a call, and finds the answer in what that prints.
#include "adapters/calling.hpp"

#include <fmt/format.h>

#include "external/engines.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"

namespace pyassay::adapters {

extern const std::string_view discovering_source;

namespace {

constexpr std::string_view answer_mark = "pyassay found: ";

std::string program_for(const Call& call) {
  using external::python_string;
  std::string list;
  for (const std::string& argument : call.arguments) list += python_string(argument) + ",";
  return fmt::format("{}\nmain({}, {}, {}, [{}], {}, {})\n", discovering_source,
                     python_string(call.adapter), python_string(call.function),
                     python_string(call.path), list, python_string(call.shared_folder),
                     python_string(answer_mark));
}

std::string why_no_answer(const Call& call, const api::RunResult& result, double timeout_seconds) {
  if (result.ending == api::Ending::TimedOut) {
    return fmt::format("did not {} in {:g} s; --timeout gives it longer", call.verb,
                       timeout_seconds);
  }
  const std::string when = fmt::format("while it {}", call.past_tense);
  if (result.ending == api::Ending::Flooded) return "printed too much " + when;
  const std::string cause =
      result.exception ? fmt::format("did not {}:\n{}", call.verb, result.exception->traceback)
      : result.ending == api::Ending::Crashed
          ? fmt::format("was killed by signal {} {}", result.status, when)
          : fmt::format("exited with status {} {}", result.status, when);
  return std::string(strings::trim(cause + "\n" + result.error_output));
}

}  // namespace

nlohmann::ordered_json call_adapter(const workers::EngineSource& engine, const Call& call,
                                    const workers::WorkerOptions& limits) {
  api::RunRequest request;
  request.source = program_for(call);
  request.filename = "<adapter host>";
  request.folder = suite::real_path(".");
  request.timeout_seconds = limits.reply_timeout_seconds;
  try {
    const api::RunResult result = engine.start(limits)->run(request);
    for (const std::string_view line : strings::split_lines(result.output)) {
      if (line.starts_with(answer_mark)) {
        return nlohmann::ordered_json::parse(line.substr(answer_mark.size()));
      }
    }
    throw NoAnswer(why_no_answer(call, result, request.timeout_seconds));
  } catch (const api::EngineError& error) {
    throw NoAnswer(fmt::format("did not {}: {}", call.verb, error.what()));
  } catch (const nlohmann::json::exception& error) {
    throw NoAnswer(std::string("gave an answer that cannot be read: ") + error.what());
  }
}

}  // namespace pyassay::adapters
