// pyassay engines: lists the engines that run here.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "command/output.hpp"
#include "command/sides.hpp"
#include "command/subcommands.hpp"
#include "reports/reports.hpp"
#include "reports/text.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::command {
namespace {

using Row = std::array<std::string, 5>;

Row row_for(const workers::EngineSource& engine) {
  const api::Description& description = engine.description();
  const bool own_version = description.implementation_version != description.version;
  return {
      engine.name(),
      description.implementation + (own_version ? " " + description.implementation_version : ""),
      description.version, strings::join(description.build, " "),
      strings::join(description.abilities, " ")};
}

// A pipe gets a line for each engine. A narrow terminal gets the abilities on a second one.
void print_rows(const std::vector<Row>& rows) {
  constexpr int gutter = 2;
  std::array<int, 5> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] =
          std::max(widths[i], reports::display_width(strings::printable_line(row[i])) + gutter);
    }
  }
  const bool narrow =
      isatty(STDOUT_FILENO) != 0 && std::accumulate(widths.begin(), widths.end(), -gutter) >
                                        reports::terminal_style(STDOUT_FILENO).width;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size() - (narrow ? 1 : 0); ++i) {
      const std::string cell = strings::printable_line(row[i]);
      line += cell + reports::repeat(" ", widths[i] - reports::display_width(cell));
    }
    print(std::string(strings::trim_end(line)) + "\n");
    if (narrow && &row != rows.data() && !row.back().empty()) {
      print("    " + strings::printable_line(row.back()) + "\n");
    }
  }
}

int run_engines(const std::vector<std::string>& names) {
  std::vector<std::string> problems;
  std::vector<Row> rows{{"ENGINE", "IMPLEMENTATION", "PYTHON", "BUILD", "ABILITIES"}};
  for (const workers::EngineSource& engine :
       names.empty() ? workers::discover_engines(&problems) : engines_named(names)) {
    rows.push_back(row_for(engine));
  }
  print_rows(rows);
  for (const std::string& problem : problems) complain(problem);
  return exit_success;
}

}  // namespace

void declare_engines(Subcommand& command) {
  const auto names = std::make_shared<std::vector<std::string>>();
  command.option("-e,--engine", "ENGINE", *names,
                 "Describe this engine, instead of all that can be found");
  command.examples("Examples:\n  pyassay engines\n  pyassay engines -e vm:fold=off -e python3");
  command.on_run([names] { return run_engines(*names); });
}

}  // namespace pyassay::command
