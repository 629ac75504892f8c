// Bytecode side by side, exact counts, and the gap with each optimisation switched off.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "reports/document/profiles.hpp"
#include "reports/document/sections.hpp"
#include "reports/text.hpp"
#include "results/labels.hpp"

namespace pyassay::reports {
namespace {

using results::Explanation;

Cell instruction_cell(const results::Instruction& instruction) {
  const auto tone = instruction.specialized ? Tone::Accent : Tone::Plain;
  return {fmt::format("{} {}", instruction.differs ? '!' : ' ', marked(instruction)),
          instruction.differs ? Tone::Caution : tone};
}

void add_bytecode(Document& document, const Explanation& explanation) {
  Table table;
  bool has_marks = false;
  for (const auto& listing : explanation.listings) {
    const auto column = table.columns.size();
    table.columns.push_back({listing.variant, Content::Code});
    for (std::size_t i = 0; i < listing.instructions.size(); ++i) {
      if (i == table.rows.size()) table.rows.emplace_back(explanation.listings.size());
      const auto& instruction = listing.instructions[i];
      table.rows[i][column] = instruction_cell(instruction);
      has_marks =
          has_marks || instruction.differs || instruction.specialized || instruction.general;
    }
  }
  add_table(document, std::move(table));
  if (has_marks) {
    document.emplace_back(
        Paragraph{fmt::format("! differs between the variants; {}", marks_key), Tone::Muted});
  }
}

void add_counts(Document& document, const Explanation& explanation) {
  Table table{{{"per iteration"}}};
  for (const auto& listing : explanation.listings) {
    const auto column = table.columns.size();
    table.columns.push_back({listing.variant, Content::Number});
    for (const auto& count : listing.counts) {
      auto row = std::find_if(table.rows.begin(), table.rows.end(),
                              [&](const auto& cells) { return cells.front().text == count.name; });
      if (row == table.rows.end()) {
        row = table.rows.emplace(row, explanation.listings.size() + 1);
        row->front().text = count.name;
      }
      (*row)[column].text = format_number(count.value);
    }
  }
  add_table(document, std::move(table));
}

void add_attributions(Document& document, const Explanation& explanation) {
  Table table{{{"setting", Content::Code},
               {"variant", Content::Code},
               {"ratio", Content::Number},
               {"95% interval", Content::Number},
               {"log scale", Content::Plot},
               {"note"}}};
  for (const auto& [setting, variant, ratio, note] : explanation.attributions) {
    table.rows.push_back({{setting},
                          {variant},
                          ratio_cell(ratio),
                          interval_cell(ratio),
                          plot_cell(ratio, Tone::Accent),
                          {note}});
  }
  share_ratio_scale(table);
  add_table(document, std::move(table));
}

}  // namespace

void add_explanation(Document& document, const Explanation& explanation) {
  document.emplace_back(
      Heading{3, results::label_of("Why, on " + explanation.engine, explanation.params)});
  add_bytecode(document, explanation);
  add_counts(document, explanation);
  add_attributions(document, explanation);
  Bullets notes;
  for (const auto& listing : explanation.listings) {
    for (const auto& note : listing.folding) notes.items.push_back({listing.variant + ": " + note});
  }
  for (const auto& note : explanation.notes) notes.items.push_back({note});
  if (!notes.items.empty()) document.emplace_back(std::move(notes));
}

}  // namespace pyassay::reports
