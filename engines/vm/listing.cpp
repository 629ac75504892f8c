// Lays the printed IR out in columns, with its source lines and what fusion makes of it.
#include "vm/listing.hpp"

#include <algorithm>

#include "runtime/native.hpp"
#include "vm/fusion.hpp"
#include "vm/ir/printer.hpp"
#include "vm/lowering/lowering.hpp"

namespace pyassay::vm {
namespace {

// One long instruction does not push the other rows' columns further than this.
constexpr size_t widest_column = 64;

Result<std::vector<std::string>> print_instructions(Thread& thread, const ir::Routine& routine) {
  std::vector<std::string> texts;
  for (const ir::Instruction& instruction : routine.instructions()) {
    std::string text = TRY(ir::print(thread, routine, instruction));
    if (instruction.origin.handler >= 0 && (instruction.effects() & ir::effect::raises) != 0) {
      text += fmt::format(" except @{}",
                          routine.handlers()[instruction.origin.handler].target.instruction);
    }
    texts.push_back(std::move(text));
  }
  return texts;
}

}  // namespace

Result<std::string> list_registers(Thread& thread, Code& code) {
  TRY(unpack(thread, code));
  const ir::Routine routine = TRY(lower(thread, code));
  const Draft draft = TRY(fuse(thread, routine));
  const std::vector<std::string> texts = TRY(print_instructions(thread, routine));
  std::vector<std::string_view> runs_as(texts.size(), "(fused)");
  for (size_t unit = draft.first_instruction; unit < draft.stream.size();
       unit += draft.stream[unit].units) {
    runs_as[draft.origins[unit].instruction] = info(draft.stream[unit].operation).name;
  }
  size_t width = std::string_view("instruction").size();
  for (const std::string& text : texts) {
    if (text.size() <= widest_column) width = std::max(width, text.size());
  }

  std::string listing = fmt::format("Registers of {}:\n", code.qualified_name->utf8());
  const auto add_row = [&](std::string_view line, std::string_view label, std::string_view text,
                           std::string_view operation, std::string_view effects) {
    listing +=
        fmt::format("{:>4} {:>4}  {:<{}}  {:<20} {}", line, label, text, width, operation, effects);
    listing.erase(listing.find_last_not_of(' ') + 1) += '\n';
  };
  add_row("line", "", "instruction", "runs as", "effects");
  const std::vector<Location> locations = code.locations();
  int last_line = -1;
  for (size_t index = 0; index < texts.size(); ++index) {
    const ir::Instruction& instruction = routine.instructions()[index];
    const uint32_t offset = instruction.origin.offset;
    const int line = offset < locations.size() ? locations[offset].line : -1;
    add_row(line > 0 && line != last_line ? std::to_string(line) : "",
            instruction.starts_block ? fmt::format("@{}", index) : "", texts[index], runs_as[index],
            ir::print(instruction.effects()));
    if (line > 0) last_line = line;
  }
  for (const View constant : *code.constants) {
    if (is<Code>(constant)) listing += "\n" + TRY(list_registers(thread, as<Code>(constant)));
  }
  return listing;
}

}  // namespace pyassay::vm
