// Weaving source lines, nodes and instructions together.
#include "jit/unit_listing.hpp"

#include "jit/graph/passes.hpp"
#include "jit/tiering/journal.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

std::string source_line(const Code& code, int line) {
  if (code.filename->utf8() != journal().filename) return {};
  std::string_view rest = journal().source;
  for (; line > 1 && !rest.empty(); --line)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  rest = rest.substr(0, rest.find_first_of("\r\n"));
  return std::string(rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size())));
}

class Lister {
 public:
  explicit Lister(const Graph& graph) : graph_(graph) {}

  void add(const Node& node) {
    if (std::exchange(block_, node.block) != node.block)
      text += fmt::format("\n  block {}{}:", block_->index,
                          block_->loop_end != nullptr ? ", a loop" : "");
    if (node.origin != nullptr && !node.is(Operation::Jump)) {
      const Code& code = node.origin->body->code;
      const int line = line_of(*node.origin);
      std::string heading =
          fmt::format("{}{}:{}  {}", node.origin->caller != nullptr ? "inlined " : "",
                      code.qualified_name, line, source_line(code, line));
      heading.erase(heading.find_last_not_of(' ') + 1);
      if (std::exchange(heading_, heading) != heading) text += "\n    # " + heading;
    }
    text += "\n    " + print(graph_, node);
  }

  void add(std::span<const std::byte> code) {
    if (const std::string lines = disassemble(code, "        "); !lines.empty())
      text += "\n" + lines.substr(0, lines.size() - 1);
  }

  std::string text;

 private:
  const Graph& graph_;
  const Block* block_ = nullptr;
  std::string heading_;
};

}  // namespace

std::string list_unit(const Unit& unit, const Graph& graph, const CodeMap& map,
                      const Decisions& decisions) {
  Lister lister(graph);
  lister.text = fmt::format("compiled to {} bytes", unit.code.size());
  for (const std::string& decision : decisions) lister.text += "\n  " + decision;
  if (journal().view == CompiledView::Decisions) return lister.text;
  if (journal().view == CompiledView::Graph) {
    for (const Node* node : graph.nodes) lister.add(*node);
    return lister.text + "\n";
  }
  lister.add(unit.code.first(map[0].first));
  for (size_t i = 0; i + 1 < map.size(); ++i) {
    const auto [offset, node] = map[i];
    const uint32_t size = map[i + 1].first - offset;
    if (node == nullptr) {
      lister.text += fmt::format("\n  and {} bytes for slow paths and exits", size);
    } else {
      lister.add(*node);
      lister.add(unit.code.subspan(offset, size));
    }
  }
  return lister.text + "\n";
}

}  // namespace pyassay::jit
