// pyassay reduce: shrinks a program on which two engines disagree, and prints it as a case.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "command/limit_options.hpp"
#include "command/output.hpp"
#include "command/sides.hpp"
#include "command/subcommands.hpp"
#include "conformance/recording.hpp"
#include "conformance/reduction.hpp"
#include "external/engines.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "suite/python_files.hpp"
#include "suite/python_text.hpp"
#include "suite/yaml.hpp"
#include "workers/interruption.hpp"

namespace pyassay::command {
namespace {

using suite::InputError;

struct ReduceOptions {
  std::string file;
  std::string engine = "vm";
  std::string oracle = "python3";
  LimitOptions limits;
};

struct Program {
  std::string source;
  std::vector<api::File> neighbours;
};

struct Disagreement {
  suite::Answer answer;
  conformance::Verdict verdict;
  // Stays the same while the program shrinks, so that one bug does not turn into another.
  std::string kind;
};

// No two engines agree on addresses, so a search would end at any program that prints one.
api::RunResult run_on(conformance::Session& session, const api::RunRequest& request) {
  api::RunResult result = session.usual().run(request);
  result.output = conformance::without_addresses(std::move(result.output));
  return result;
}

class Comparison {
 public:
  Comparison(const ReduceOptions& options, const conformance::Limits& limits)
      : engine_(one_engine_named(options.engine), limits),
        oracle_(one_engine_named(options.oracle), limits),
        timeout_seconds_(std::max(engine_.timeout_seconds(), oracle_.timeout_seconds())) {}

  // Absent when the engines agree, or the oracle gives no answer that it would give again.
  std::optional<Disagreement> on(const Program& program) {
    suite::Case test;
    test.scope = std::make_shared<const suite::Scope>();
    test.code = program.source;
    test.files = program.neighbours;
    const api::RunRequest request = conformance::request_for(test, {}, timeout_seconds_);
    const api::RunResult right = run_on(oracle_, request);
    if (right.ending != api::Ending::Finished) return std::nullopt;
    const suite::Answer answer = conformance::answer_from(test, right);
    const api::RunResult result = run_on(engine_, request);
    const conformance::Verdict verdict = conformance::judge(test, answer, request, result);
    if (verdict.status == results::Status::Pass) return std::nullopt;
    if (conformance::judge(test, answer, request, run_on(oracle_, request)).status !=
        results::Status::Pass)
      return std::nullopt;
    return Disagreement{answer, verdict,
                        std::string(results::name_of(verdict.status)) + " " +
                            answer.raises.value_or("") + " " +
                            (result.exception ? result.exception->type : "")};
  }

  // Cutting a program often leaves a loop without its exit, which should not cost the whole limit.
  void limit_time(double seconds) { timeout_seconds_ = std::min(timeout_seconds_, seconds); }

 private:
  conformance::Session engine_;
  conformance::Session oracle_;
  double timeout_seconds_;
};

// A script finds its neighbours by __file__, which the code of a case does not have.
std::string with_file_name(std::string source, const std::string& name) {
  if (source.find("__file__") == std::string::npos) return source;
  std::size_t place = 0;
  for (const suite::LogicalLine& line : suite::logical_lines(suite::Outline(source))) {
    if (std::string_view(source).substr(line.begin).starts_with("from __future__"))
      place = line.end;
  }
  return source.insert(
      std::min(place, source.size()),
      "__file__ = __import__('os').getcwd() + " + external::python_string("/" + name) + "\n");
}

Program load_program(const std::string& file) {
  const std::string source = strings::normalize_text(suite::read_input(file));
  suite::require_utf8(source, file);
  if (!suite::is_file(file)) return {source, {}};
  const std::filesystem::path path = std::filesystem::absolute(file);
  const std::string name = path.filename();
  return {with_file_name(source, name),
          suite::PythonFolder(path.parent_path()).neighbours_of(name, source)};
}

std::string files_yaml(const std::vector<api::File>& files) {
  std::string entries;
  std::string omissions;
  for (const api::File& file : files) {
    if (strings::find_invalid_utf8(file.path + file.content) == std::string::npos) {
      entries += suite::yaml_entry(suite::yaml_scalar(file.path), file.content, 6);
    } else {
      omissions += "    # It also needs " + strings::printable_line(file.path) +
                   ", which is not UTF-8 and cannot be written here.\n";
    }
  }
  return omissions + (entries.empty() ? "" : "    files:\n" + entries);
}

std::string as_case(const ReduceOptions& options, const Program& program,
                    const Disagreement& found) {
  const std::string& source = program.source;
  const std::string symptom(strings::split(found.verdict.message, '\n').front());
  return "cases:\n  - name: " +
         suite::yaml_scalar(options.engine + " agrees with " + options.oracle + " (" + symptom +
                            ")") +
         "\n" + suite::yaml_entry("code", source.ends_with('\n') ? source : source + "\n", 4) +
         files_yaml(program.neighbours) + conformance::answer_yaml(found.answer, 4);
}

int run_reduce(const ReduceOptions& options) {
  if (options.file.empty()) throw InputError("name the FILE to reduce");
  Program program = load_program(options.file);
  const std::size_t first_size = program.source.size();
  Comparison comparison(options, options.limits.limits());

  const auto begun = std::chrono::steady_clock::now();
  std::optional<Disagreement> found = comparison.on(program);
  if (!found) {
    throw InputError({options.file}, "nothing to reduce: " + options.engine + " agrees with " +
                                         options.oracle + " on it, or " + options.oracle +
                                         " does not finish it the same way twice");
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begun;
  if (!options.limits.timeout_seconds) comparison.limit_time(0.5 + 3 * taken.count());

  workers::catch_interruptions();
  std::size_t tries = 0;
  const auto still_disagrees = [&](const Program& candidate) {
    if (workers::interrupted()) return false;
    ++tries;
    try {
      std::optional<Disagreement> next = comparison.on(candidate);
      if (!next || next->kind != found->kind) return false;
      found = std::move(next);
      return true;
    } catch (const api::EngineError&) {
      return false;
    }
  };
  program.source = conformance::reduce(program.source, [&](const std::string& source) {
    return still_disagrees({source, program.neighbours});
  });
  for (std::size_t i = program.neighbours.size(); i-- > 0;) {
    Program smaller = program;
    smaller.neighbours.erase(smaller.neighbours.begin() + static_cast<std::ptrdiff_t>(i));
    if (still_disagrees(smaller)) program = std::move(smaller);
  }
  std::fprintf(stderr, "Reduced %zu bytes to %zu in %zu tries.\n", first_size,
               program.source.size(), tries);
  print(as_case(options, program, *found));
  return workers::interrupted() ? workers::interrupted_status() : exit_success;
}

}  // namespace

void declare_reduce(Subcommand& command) {
  const auto options = std::make_shared<ReduceOptions>();
  command.option("FILE", "", options->file, "A program on which the engines disagree");
  command.option("-e,--engine", "ENGINE", options->engine,
                 "The engine that is wrong (default: vm)");
  command.option("--oracle", "ENGINE", options->oracle,
                 "The engine that is right (default: python3)");
  options->limits.declare(command);
  command.examples(
      "Example:\n  pyassay reduce big.py -e ./my-python --oracle python3 > found.yaml");
  command.on_run([options] { return run_reduce(*options); });
}

}  // namespace pyassay::command
