// pyassay engines: lists the engines that run here.
#include <algorithm>
#include <array>
#include <cstdio>

#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "suite/text.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::command {
namespace {

using Row = std::array<std::string, 4>;

Row row_for(const workers::EngineSource& engine) {
  const api::Description& description = engine.description();
  const bool own_version = description.implementation_version != description.version;
  return {engine.name(), description.implementation + (own_version ? " " + description.implementation_version : ""),
          description.version, suite::join(description.abilities, " ")};
}

int run_engines(const std::vector<std::string>& names) {
  std::vector<std::string> problems;
  std::vector<Row> rows{{"ENGINE", "IMPLEMENTATION", "PYTHON", "ABILITIES"}};
  for (const workers::EngineSource& engine : names.empty() ? workers::discover_engines(&problems) : workers::resolve_engines(names)) {
    rows.push_back(row_for(engine));
  }
  std::array<std::size_t, 4> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += row[i] + std::string(widths[i] + 2 - row[i].size(), ' ');
    std::puts(reports::printable_line(suite::trim_end(line)).c_str());
  }
  std::fflush(stdout);
  for (const std::string& problem : problems) std::fprintf(stderr, "pyassay: %s\n", suite::printable(problem).c_str());
  return exit_success;
}

}  // namespace

void declare_engines(Subcommand& command) {
  const auto names = std::make_shared<std::vector<std::string>>();
  command.option("-e,--engine", "ENGINE", *names, "Describe this engine, instead of all that can be found");
  command.on_run([names] { return run_engines(*names); });
}

}  // namespace pyassay::command
