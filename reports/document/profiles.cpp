// The sentence, the line with its bytecode, and in full the tables behind them.
#include "reports/document/profiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "reports/diff.hpp"
#include "reports/gap_text.hpp"
#include "reports/profile_views.hpp"
#include "reports/text.hpp"
#include "results/profile.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using results::FunctionGap;
using results::Instruction;
using results::LineGap;
using results::ProfileEntry;
using results::Timing;

constexpr std::size_t brief_rows = 3;
constexpr std::size_t full_rows = 10;
// Rows with less are left out.
constexpr double least_share = 0.01;

std::string place_of(const ProfileEntry& entry, bool has_lines) {
  std::string file = entry.file.substr(entry.file.rfind('/') + 1);
  if (file == "__init__.py" && !entry.module.empty()) file = entry.module + "/" + file;
  return has_lines && entry.line > 0 ? fmt::format("{}:{}", file, entry.line) : file;
}

std::string source_of(const ProfileEntry& entry, bool has_lines) {
  return has_lines ? std::string(strings::trim(entry.source)) : "";
}

std::string with_margin(double share, double margin) {
  return format_percent(share) + " " + format_points(margin);
}

Tone tone_of(const Instruction& instruction) {
  if (instruction.general) return Tone::Bad;
  return instruction.specialized ? Tone::Accent : Tone::Plain;
}

// Then the listings of the statements say more than a profile can.
bool is_plain_statement(const ProfileEntry& entry, const Timing& timing) {
  return entry.function == results::statement_name && entry.native.empty() &&
         timing.statement.find('\n') == std::string::npos;
}

// The line of the slower side that most of the gap is in, if there is one.
const LineGap* culprit_of(const ProfileView& view) {
  const results::Gap& gap = view.gap;
  if (!is_placed(gap) || is_spread_out(gap)) return nullptr;
  return leading_line(gap, gap.functions.front());
}

bool is_in_statement(const ProfileView& view) {
  if (view.faster != nullptr) return view.gap.functions.front().function == results::statement_name;
  return view.slower->profile.front().function == results::statement_name;
}

bool is_trivial(const ProfileView& view) {
  if (view.faster == nullptr) {
    return std::ranges::all_of(view.slower->profile, [&](const ProfileEntry& entry) {
      return is_plain_statement(entry, *view.slower) || entry.seconds < 0.05 * view.slower->seconds;
    });
  }
  const FunctionGap& first = view.gap.functions.front();
  const std::optional<ProfileEntry>& line = first.lines.front().slower;
  return first.share > 0.9 && line && is_plain_statement(*line, *view.slower);
}

class Writer {
 public:
  Writer(Document& document, const Detail& detail) : document_(document), detail_(detail) {}

  void write_briefly(const ProfileView& view, bool is_alone) {
    if (view.faster == nullptr) {
      document_.emplace_back(Paragraph{is_alone ? "Where the time goes:"
                                                : "Where the time of " + view.title + " goes:"});
      return add_dearest_lines(*view.slower, brief_rows, true);
    }
    document_.emplace_back(
        Paragraph{(is_alone ? "" : view.title + ": ") + describe_gap(view.gap) + "."});
    const LineGap* const line = culprit_of(view);
    if (line == nullptr || !view.gap.has_lines || line->slower->line == 0) {
      if (is_placed(view.gap)) add_lines(view, brief_rows, true);
      return;
    }
    add_sides(view, *line, true);
    add_bytecode_in_a_line(line->slower->bytecode);
  }

  void write_fully(const ProfileView& view) {
    document_.emplace_back(Heading{3, "Where the time goes: " + view.title});
    if (view.faster == nullptr) {
      add_dearest_lines(*view.slower, full_rows, false);
      const ProfileEntry& dearest = view.slower->profile.front();
      add_bytecode({{place_of(dearest, true), &dearest}});
    } else {
      document_.emplace_back(Paragraph{describe_gap(view.gap) + "."});
      if (const LineGap* const line = culprit_of(view)) add_culprit(view, *line);
      if (view.gap.has_lines) add_functions(view);
      add_lines(view, full_rows, false);
    }
    add_method(view);
  }

 private:
  [[nodiscard]] Cell time_cell(double seconds) const {
    return {seconds > 0 ? format_time(seconds, detail_.time_unit) : "-"};
  }

  void add_dearest_lines(const Timing& timing, std::size_t most, bool snug) {
    const bool has_lines = !timing.profiling || !timing.profiling->lacks_lines;
    Table table{{{"share", Content::Number},
                 {"own time", Content::Number, true},
                 {"function", Content::Code},
                 {"where", Content::Code},
                 {"source", Content::Code, true}}};
    table.snug = snug;
    for (const ProfileEntry& entry : timing.profile) {
      const auto [share, margin] = results::portion_of({&entry}, timing);
      if (table.rows.size() == most || share < least_share) break;
      table.rows.push_back({{with_margin(share, margin)},
                            time_cell(entry.seconds),
                            {name_with_native(entry.function, entry.native)},
                            {place_of(entry, has_lines), Tone::Muted},
                            {source_of(entry, has_lines)}});
    }
    add_table(document_, std::move(table));
  }

  static std::string name_with_native(const std::string& function, const std::string& native) {
    return native.empty() ? function : fmt::format("{} > {} (native)", function, native);
  }

  static Table gap_table(const ProfileView& view) {
    return {{{"of the gap", Content::Number},
             {view.faster_name, Content::Number, true},
             {view.slower_name, Content::Number, true},
             {"function", Content::Code}}};
  }

  [[nodiscard]] std::vector<Cell> gap_cells(const results::GapPart& part, std::string name) const {
    const Tone tone = std::abs(part.share) <= part.margin ? Tone::Muted : Tone::Plain;
    return {{with_margin(part.share, part.margin), tone},
            time_cell(part.faster_seconds),
            time_cell(part.slower_seconds),
            {std::move(name)}};
  }

  static std::string name_of(const FunctionGap& function) {
    return function.function + (function.counterpart.empty() ? "" : " / " + function.counterpart);
  }

  // Those that matter most either way, in the order of their shares.
  template <typename Item>
  static void keep_largest(std::vector<Item>& items, std::size_t most, auto part_of) {
    const auto share_of = [&](const Item& item) { return part_of(item)->share; };
    std::erase_if(items, [&](const Item& item) { return std::abs(share_of(item)) < least_share; });
    std::ranges::stable_sort(items, std::greater(),
                             [&](const Item& item) { return std::abs(share_of(item)); });
    items.resize(std::min(items.size(), most));
    std::ranges::stable_sort(items, std::greater(), share_of);
  }

  void add_functions(const ProfileView& view) {
    std::vector<const FunctionGap*> functions;
    for (const FunctionGap& function : view.gap.functions) functions.push_back(&function);
    keep_largest(functions, full_rows, std::identity());
    Table table = gap_table(view);
    for (const FunctionGap* function : functions) {
      table.rows.push_back(gap_cells(*function, name_of(*function)));
    }
    add_table(document_, std::move(table));
  }

  void add_lines(const ProfileView& view, std::size_t most, bool snug) {
    std::vector<std::pair<const FunctionGap*, const LineGap*>> lines;
    for (const FunctionGap& function : view.gap.functions) {
      for (const LineGap& line : function.lines) lines.emplace_back(&function, &line);
    }
    keep_largest(lines, most, [](const auto& pair) { return pair.second; });
    Table table = gap_table(view);
    table.snug = snug;
    table.columns.insert(table.columns.end(),
                         {{"where", Content::Code}, {"source", Content::Code, true}});
    for (const auto& [function, line] : lines) {
      const std::optional<ProfileEntry>& entry = line->slower ? line->slower : line->faster;
      if (!entry || (snug && std::abs(line->share) <= line->margin)) continue;
      auto& row = table.rows.emplace_back(
          gap_cells(*line, name_with_native(name_of(*function), entry->native)));
      row.push_back({place_of(*entry, view.gap.has_lines), Tone::Muted});
      row.push_back({source_of(*entry, view.gap.has_lines)});
    }
    add_table(document_, std::move(table));
  }

  void add_sides(const ProfileView& view, const LineGap& line, bool snug) {
    Table table{
        {{"", Content::Code}, {"", Content::Number}, {"", Content::Code}, {"", Content::Code}}};
    table.snug = snug;
    const auto add = [&](const std::string& side, const std::optional<ProfileEntry>& entry) {
      if (!entry) return;
      table.rows.push_back({{side},
                            time_cell(entry->seconds),
                            {place_of(*entry, true), Tone::Muted},
                            {source_of(*entry, true)}});
    };
    add(view.faster_name, line.faster);
    add(view.slower_name, line.slower);
    add_table(document_, std::move(table));
  }

  void add_culprit(const ProfileView& view, const LineGap& line) {
    if (!line.slower || line.slower->line == 0) return;
    if (view.gap.has_lines) {
      add_sides(view, line, false);
      add_bytecode({{view.faster_name, line.faster ? &*line.faster : nullptr},
                    {view.slower_name, &*line.slower}});
    } else if (line.faster && line.faster->source != line.slower->source &&
               view.slower->engine == view.faster->engine) {
      document_.emplace_back(Diff{diff_lines(line.faster->source, line.slower->source)});
    } else if (line.slower->source.find('\n') != std::string::npos) {
      document_.emplace_back(Verbatim{line.slower->source});
    }
  }

  // Of a long line, only the instructions that are marked or dear.
  void add_bytecode_in_a_line(const std::vector<Instruction>& bytecode) {
    constexpr std::size_t most_shown = 8;
    constexpr double dear = 0.2;
    std::vector<std::string> texts;
    for (const Instruction& instruction : bytecode) {
      if (instruction.share >= dear) {
        texts.push_back(marked(instruction) + " (" + format_percent(instruction.share) + ")");
      } else if (instruction.general || bytecode.size() <= most_shown) {
        texts.push_back(marked(instruction));
      } else if (texts.empty() || texts.back() != "...") {
        texts.emplace_back("...");
      }
    }
    if (texts.empty()) return;
    Bullets lines{{{"It runs " + strings::join(texts, "; "), Tone::Muted}}, true};
    if (std::ranges::any_of(bytecode, &Instruction::general)) {
      lines.items.push_back({std::string(marks_key), Tone::Muted});
    }
    document_.emplace_back(std::move(lines));
  }

  void add_bytecode(const std::vector<std::pair<std::string, const ProfileEntry*>>& sides) {
    Table table;
    for (const auto& [name, entry] : sides) {
      const std::size_t column = table.columns.size();
      table.columns.insert(table.columns.end(), {{name, Content::Code}, {"time", Content::Number}});
      for (std::size_t at = 0; entry != nullptr && at < entry->bytecode.size(); ++at) {
        const Instruction& instruction = entry->bytecode[at];
        if (at == table.rows.size()) table.rows.emplace_back(2 * sides.size());
        table.rows[at][column] = {marked(instruction), tone_of(instruction)};
        if (instruction.share < 5 * least_share) continue;
        table.rows[at][column + 1] = {format_percent(instruction.share)};
      }
    }
    if (table.rows.empty()) return;
    add_table(document_, std::move(table));
    document_.emplace_back(Paragraph{std::string(marks_key), Tone::Muted});
  }

  void add_method(const ProfileView& view) {
    std::vector<std::string> sides;
    for (const Timing* const timing : {view.faster, view.slower}) {
      if (timing == nullptr || !timing->profiling) continue;
      const auto& samples = timing->profiling->samples;
      sides.push_back(
          fmt::format("{} samples in {} process{}",
                      format_number(std::accumulate(samples.begin(), samples.end(), 0.0)),
                      samples.size(), samples.size() == 1 ? "" : "es"));
    }
    if (sides.empty()) return;
    document_.emplace_back(
        Paragraph{"From " + strings::join(sides, " and ") + ". ± is a 95% interval, in points.",
                  Tone::Muted});
  }

  Document& document_;
  const Detail& detail_;
};

// Each note once, with the engines that it holds for.
void add_notes(Document& document, const results::Results& results, const std::string& benchmark) {
  std::map<std::string, std::set<std::string>> engines;
  for (const Timing& timing : results.timings) {
    if (timing.benchmark != benchmark || !timing.profiling) continue;
    const std::string kind =
        timing.profile.empty() ? "No profile on {}: " : "In the profile on {}, ";
    for (const std::string& note : timing.profiling->notes)
      engines[kind + note].insert(timing.engine);
    if (timing.profiling->lacks_lines) {
      engines
          ["On {} a profile has functions but no lines, and the collector counts as the function "
           "that set it off"]
              .insert(timing.engine);
    }
  }
  Bullets notes;
  for (const auto& [pattern, names] : engines) {
    std::string note = pattern + ".";
    note.replace(note.find("{}"), 2, strings::join(std::vector(names.begin(), names.end()), ", "));
    notes.items.push_back({note, Tone::Muted});
  }
  if (!notes.items.empty()) document.emplace_back(std::move(notes));
}

}  // namespace

std::string marked(const Instruction& instruction) {
  return instruction.text + (instruction.general ? " ~" : instruction.specialized ? " *" : "");
}

void add_reasons(Document& document, const results::Results& results, const std::string& benchmark,
                 const Detail& detail, bool briefly) {
  std::vector<ProfileView> views = profile_views(results, benchmark);
  // The bytecode of two calls does not explain a gap that lies in what they call.
  const bool is_elsewhere = !views.empty() && std::ranges::none_of(views, is_in_statement);
  if (briefly) std::erase_if(views, is_trivial);
  Writer writer(document, detail);
  const auto timings = std::ranges::count(results.timings, benchmark, &Timing::benchmark);
  for (const ProfileView& view : views) {
    if (briefly) {
      writer.write_briefly(view, timings == (view.faster != nullptr ? 2 : 1));
    } else {
      writer.write_fully(view);
    }
  }
  add_notes(document, results, benchmark);
  for (results::Explanation explanation : results.explanations) {
    if (explanation.benchmark != benchmark) continue;
    if (briefly && is_elsewhere) {
      for (results::Listing& listing : explanation.listings) listing.instructions.clear();
      const bool is_bare = std::ranges::all_of(explanation.listings, [](const auto& each) {
        return each.counts.empty() && each.folding.empty();
      });
      if (is_bare && explanation.attributions.empty()) continue;
    }
    add_explanation(document, explanation);
  }
}

void add_gap_findings(Document& document, const results::Results& results) {
  constexpr std::size_t most = 5;
  Bullets findings{.snug = true};
  for (const ProfileView& view : profile_views(results)) {
    if (view.faster == nullptr || is_trivial(view) || findings.items.size() == most) continue;
    findings.items.push_back(
        {fmt::format("{}, {}: {}.", view.slower->benchmark, view.title, describe_gap(view.gap))});
  }
  if (!findings.items.empty()) document.emplace_back(std::move(findings));
}

}  // namespace pyassay::reports
