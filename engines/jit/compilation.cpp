// Register IR and feedback --building--> graph --ownership--> graph --emission--> machine code.
#include "jit/compilation.hpp"

#include <unistd.h>

#include <cstdio>

#include "jit/building/building.hpp"
#include "jit/graph/passes.hpp"
#include "jit/machine/emission.hpp"
#include "jit/tiering/journal.hpp"
#include "jit/tiering/patience.hpp"
#include "jit/unit_listing.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

// https://github.com/torvalds/linux/blob/master/tools/perf/Documentation/jit-interface.txt
void add_to_perf_map(const Unit& unit) {
  std::FILE* const file = std::fopen(fmt::format("/tmp/perf-{}.map", getpid()).c_str(), "ae");
  if (file == nullptr) return;
  std::string title =
      fmt::format("py::{}:{}", title_of(*unit.body, *unit.entry), unit.body->code.filename);
  std::ranges::replace(title, '\n', ' ');
  fmt::print(file, "{:x} {:x} {}\n", std::bit_cast<uint64_t>(unit.code.data()), unit.code.size(),
             title);
  std::fclose(file);
}

void check(const Graph& graph, std::string_view last_pass, bool has_counts) {
  if (settings().verifies) verify(graph, last_pass, has_counts);
}

std::unique_ptr<Unit> run_stages(TieredBody& body, Entry& entry) {
  auto unit = std::make_unique<Unit>();
  unit->body = &body;
  unit->entry = &entry;
  Graph graph;
  const std::optional<Decisions> decisions = build_graph(graph, *unit);
  if (!decisions) {
    body.give_up(entry, "it is too large");
    return nullptr;
  }
  clean_up(graph);
  check(graph, "building", false);
  count_references(graph);
  graph.renumber();
  check(graph, "counting references", true);
  clean_up(graph);
  check(graph, "cleaning up", true);
  CodeMap map;
  if (!emit_code(graph, *unit, map)) {
    body.give_up(entry, "there is no room for its code");
    return nullptr;
  }
  emitted_bytes() += static_cast<int64_t>(unit->code.size());
  unit->install();
  if (settings().writes_perf_map) add_to_perf_map(*unit);
  if (journal().view) write_journal(*unit, list_unit(*unit, graph, map, *decisions));
  return unit;
}

}  // namespace

std::chrono::nanoseconds& compiling_time() {
  return interpreter.state.once([] { return std::chrono::nanoseconds(0); });
}

std::unique_ptr<Unit> compile(TieredBody& body, Entry& entry) {
  const auto start = std::chrono::steady_clock::now();
  std::unique_ptr<Unit> unit = run_stages(body, entry);
  compiling_time() += std::chrono::steady_clock::now() - start;
  return unit;
}

}  // namespace pyassay::jit
