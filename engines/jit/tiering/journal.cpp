// Naming units and places for the reader.
#include "jit/tiering/journal.hpp"

#include "jit/running/unit.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

int line_at(const TieredBody& body, int index) {
  const auto offset = static_cast<int>(body.profile->outline[index].origin.offset);
  const int line = body.code.location_at(2 * offset).line;
  return line > 0 ? line : body.code.first_line;
}

}  // namespace

int line_of(const Position& position) { return line_at(*position.body, position.index); }

std::string title_of(const TieredBody& body, const Entry& entry) {
  const std::string name = body.code.qualified_name->utf8();
  if (entry.index == 0 && entry.kind != Entry::Kind::Loop) return name;
  const bool is_loop = body.profile->outline.loop_at(entry.index) != nullptr;
  return fmt::format("{}, {} line {}", name, is_loop ? "loop at" : "resumed at",
                     line_at(body, entry.index));
}

void write_journal(const TieredBody& body, const Entry& entry, std::string_view event) {
  constexpr size_t longest = size_t{64} << 20;
  if (!journal().view || journal().text.size() > longest) return;
  const std::string filename = body.code.filename->utf8();
  if (!journal().filename.empty() && filename != journal().filename) return;
  const std::string place = journal().filename.empty() ? fmt::format(" ({})", filename) : "";
  journal().text += fmt::format("{}{}: {}\n", title_of(body, entry), place, event);
  if (journal().is_printed) std::fputs(std::exchange(journal().text, {}).c_str(), stderr);
}

void write_journal(const Unit& unit, std::string_view event) {
  write_journal(*unit.body, *unit.entry, event);
}

}  // namespace pyassay::jit
