// Lays a document out in a terminal's width.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "reports/formats/formats.hpp"
#include "reports/text.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

constexpr int gutter = 2;
constexpr int narrowest_column = 10;
constexpr int ratio_plot_width = 17;
constexpr int meter_width = 20;
constexpr int time_width = 7;

std::size_t slot(double position, int slots) {
  return static_cast<std::size_t>(std::lround(position * (slots - 1)));
}

std::string draw(const RatioPlot& plot) {
  const auto at = [&](double ratio) { return slot(plot.scale.position(ratio), ratio_plot_width); };
  std::vector<std::string> cells(ratio_plot_width, "·");
  for (auto i = at(plot.ratio.low); i <= at(plot.ratio.high); ++i) cells[i] = "─";
  cells[at(1)] = cells[at(1)] == "─" ? "┼" : "│";
  cells[at(plot.ratio.value)] = "●";
  return strings::join(cells, "");
}

std::string draw(const Histogram& histogram) {
  static constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  std::string line;
  for (std::size_t i = 0; i + 1 < histogram.bins.size(); i += 2) {
    line += bars[slot(std::max(histogram.bins[i], histogram.bins[i + 1]), bars.size())];
  }
  const auto low = format_time(histogram.low);
  return repeat(" ", time_width - display_width(low)) + low + " " + line + " " +
         format_time(histogram.high);
}

std::string draw(const Meter& meter) {
  const auto filled = static_cast<int>(meter.share * meter_width);
  return repeat("━", filled) + repeat("·", meter_width - filled);
}

template <typename Plot>
const Plot* first_plot(const Table& table, std::size_t column) {
  for (const auto& row : table.rows) {
    if (const auto* plot = std::get_if<Plot>(&row[column].plot)) return plot;
  }
  return nullptr;
}

bool is_snug(const Block& block) {
  if (const auto* table = std::get_if<Table>(&block)) return table->snug;
  if (const auto* bullets = std::get_if<Bullets>(&block)) return bullets->snug;
  return !std::holds_alternative<Curves>(block);
}

std::string text_of(const Cell& cell) {
  if (const auto* meter = std::get_if<Meter>(&cell.plot)) return draw(*meter);
  if (const auto* plot = std::get_if<RatioPlot>(&cell.plot)) return draw(*plot);
  if (const auto* histogram = std::get_if<Histogram>(&cell.plot)) return draw(*histogram);
  return strings::printable_line(cell.text);
}

// The width of each column; 0 for one that has to go. Empty if the table cannot fit.
std::vector<int> fit_columns(const Table& table, int available, bool with_ratio_plots) {
  std::vector<int> widths;
  std::vector<int> least;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    int widest = 1;
    for (const auto& row : table.rows) widest = std::max(widest, display_width(text_of(row[i])));
    widths.push_back(
        std::max(widest, display_width(strings::printable_line(table.columns[i].title))));
    const bool breakable = table.columns[i].content != Content::Number;
    least.push_back(breakable ? std::min(widths[i], narrowest_column)
                              : std::max(widest, std::min(widths[i], narrowest_column / 2)));
  }
  const auto excess = [&] {
    const auto add = [](int sum, int width) { return width > 0 ? sum + width + gutter : sum; };
    return std::accumulate(widths.begin(), widths.end(), -gutter, add) - available;
  };
  for (auto i = widths.size(); i-- > 0;) {
    if (!with_ratio_plots && first_plot<RatioPlot>(table, i) != nullptr) widths[i] = least[i] = 0;
  }
  for (auto i = widths.size(); i-- > 0;) {
    const bool may_go = table.columns[i].content == Content::Plot || table.columns[i].dispensable;
    if (may_go && excess() > 0) widths[i] = least[i] = 0;
  }
  for (int left = excess(); left > 0; --left) {
    std::size_t roomiest = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      if (widths[i] - least[i] > widths[roomiest] - least[roomiest]) roomiest = i;
    }
    if (widths[roomiest] == least[roomiest]) return {};
    --widths[roomiest];
  }
  return widths;
}

class Screen {
 public:
  explicit Screen(const TerminalStyle& style) : style_(style) {}

  std::string show(const Document& document) && {
    const Block* previous = nullptr;
    for (const auto& block : document) {
      const auto* bullets = std::get_if<Bullets>(&block);
      if (bullets != nullptr && bullets->items.empty()) continue;
      const auto* heading = std::get_if<Heading>(&block);
      const bool are_tables = previous != nullptr && std::holds_alternative<Table>(*previous) &&
                              std::holds_alternative<Table>(block);
      if (previous != nullptr &&
          (!is_snug(block) || !is_snug(*previous) || heading != nullptr || are_tables)) {
        text_ += '\n';
      }
      std::visit([this](const auto& content) { write(content); }, block);
      previous = &block;
    }
    return std::move(text_);
  }

 private:
  std::string paint(const std::string& text, Tone tone, bool bold = false) const {
    static constexpr std::array codes{"", "2", "32", "31", "33", "36"};
    std::string code = codes[static_cast<std::size_t>(tone)];
    if (bold) code += code.empty() ? "1" : ";1";
    if (!style_.color || code.empty() || text.empty()) return text;
    return "\x1b[" + code + "m" + text + "\x1b[0m";
  }

  void write_line(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    text_ += line + '\n';
  }

  void write_wrapped(const std::string& text, Tone tone, std::string lead = "", bool bold = false) {
    const int indent = display_width(lead);
    for (const auto& line : wrap(strings::printable_line(text), style_.width - indent)) {
      write_line(lead + paint(line, tone, bold));
      lead = repeat(" ", indent);
    }
  }

  void write(const Heading& heading) { write_wrapped(heading.text, heading.tone, "", true); }
  void write(const Paragraph& paragraph) { write_wrapped(paragraph.text, paragraph.tone); }

  void write(const Bullets& bullets) {
    for (const auto& item : bullets.items) write_wrapped(item.text, item.tone, "- ");
  }

  void write(const Verbatim& verbatim) {
    for (const auto& line : strings::split_lines(verbatim.text)) {
      write_line((verbatim.indented ? "    " : "") + strings::printable(line));
    }
  }

  void write(const Diff& diff) {
    for (const auto& line : diff.lines) write_line("    " + paint(line, tone_of_diff(line)));
  }

  void write(const Table& table) {
    const auto widths = fit_columns(table, style_.width - indent_of(table), style_.verbose);
    if (widths.empty()) return write_records(table);
    std::vector<Cell> titles;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const bool is_meter = first_plot<Meter>(table, i) != nullptr;
      titles.push_back(
          {is_meter ? "0%" + repeat(" ", meter_width - 6) + "100%" : table.columns[i].title,
           Tone::Muted});
    }
    if (std::ranges::any_of(titles, [](const Cell& title) { return !title.text.empty(); })) {
      write_row(table, widths, titles);
    }
    for (const auto& row : table.rows) write_row(table, widths, row);
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const auto* plot = first_plot<RatioPlot>(table, i);
      if (plot == nullptr || widths[i] == 0) continue;
      write_wrapped(
          "The scale runs from " +
              results::format_range({1, plot->scale.low(), plot->scale.high()}, plot->directions) +
              ".",
          Tone::Muted);
    }
  }

  static int indent_of(const Table& table) { return table.snug ? gutter : 0; }

  void write_row(const Table& table, const std::vector<int>& widths, const std::vector<Cell>& row) {
    std::vector<std::vector<std::string>> cells(row.size());
    std::size_t height = 1;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] > 0) cells[i] = wrap(text_of(row[i]), widths[i]);
      height = std::max(height, cells[i].size());
    }
    for (std::size_t level = 0; level < height; ++level) {
      std::string line = repeat(" ", indent_of(table));
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (widths[i] == 0) continue;
        const auto text = level < cells[i].size() ? cells[i][level] : "";
        const auto padding = repeat(" ", widths[i] - display_width(text));
        const auto painted = paint(text, row[i].tone);
        line += table.columns[i].content == Content::Number ? padding + painted : painted + padding;
        line += repeat(" ", gutter);
      }
      write_line(line);
    }
  }

  // A table too wide for the terminal becomes a list.
  void write_records(const Table& table) {
    for (const auto& row : table.rows) {
      std::vector<std::string> facts;
      for (std::size_t i = 0; i < row.size(); ++i) {
        const auto& title = table.columns[i].title;
        if (!row[i].text.empty())
          facts.push_back((title.empty() ? "" : title + ": ") + row[i].text);
      }
      write_wrapped(strings::join(facts, "; "), Tone::Plain, "- ");
    }
  }

  void write(const Curves& curves) {
    static constexpr std::array marks{"o", "x", "+", "#", "@", "%"};
    static constexpr std::array tones{Tone::Accent, Tone::Caution, Tone::Good, Tone::Bad};
    constexpr int height = 10;
    constexpr int margin = 9;
    const int width = std::clamp(style_.width - margin - 2, 10, 60);
    const auto mark_of = [&](std::size_t i) {
      return paint(marks[i % marks.size()], tones[i % tones.size()]);
    };
    std::vector grid(height, std::vector<std::string>(static_cast<std::size_t>(width), " "));
    const std::string crossing = paint("┊", Tone::Muted);
    for (const auto& each : curves.crossings) {
      for (auto& row : grid) row[slot(curves.x.position(each.at), width)] = crossing;
    }
    for (std::size_t i = 0; i < curves.series.size(); ++i) {
      for (const auto& [x, y] : curves.series[i].points) {
        auto& cell =
            grid[slot(1 - curves.y.position(y), height)][slot(curves.x.position(x), width)];
        cell = cell == " " || cell == crossing || cell == mark_of(i) ? mark_of(i) : "*";
      }
    }
    for (const auto& row : grid) {
      std::string label;
      if (&row == &grid.front()) label = format_figure(curves.y.high(), curves.unit);
      if (&row == &grid.back()) label = format_figure(curves.y.low(), curves.unit);
      write_line(repeat(" ", margin - display_width(label)) + label + " │" +
                 strings::join(row, ""));
    }
    write_line(repeat(" ", margin + 1) + "└" + repeat("─", width));
    const auto first = format_number(curves.x.low());
    const auto last = format_number(curves.x.high());
    const auto indent = repeat(" ", margin + 2);
    write_line(indent + first + repeat(" ", width - display_width(first + last)) + last);
    const std::string crossings = curves.crossings.empty() ? "" : ", ┊ a crossover";
    write_wrapped(curves.parameter + " (log scales; * is an overlap" + crossings + ")", Tone::Muted,
                  indent);
    for (std::size_t i = 0; i < curves.series.size(); ++i) {
      write_wrapped(curves.series[i].name, tones[i % tones.size()],
                    indent + marks[i % marks.size()] + " ");
    }
  }

  void write(const Timeline& timeline) {
    constexpr int height = 6;
    const int margin = std::max(display_width(timeline.top), display_width(timeline.bottom));
    const int width = std::clamp(style_.width - margin - 4, 20, 65);
    const auto columns = static_cast<std::size_t>(width);
    std::vector grid(height, std::vector<std::string>(columns, " "));
    for (const auto& level : timeline.levels) {
      const bool is_last = &level == &timeline.levels.back();
      const std::size_t start = slot(level.x, width);
      const std::size_t end = is_last ? start + 1 : slot((&level)[1].x, width);
      for (auto at = start; at < end; ++at) grid[slot(1 - level.height.value, height)][at] = "━";
    }
    for (const auto& row : grid) {
      const std::string label = &row == &grid.front()  ? timeline.top
                                : &row == &grid.back() ? timeline.bottom
                                                       : "";
      write_line(repeat(" ", margin - display_width(label)) + label + " │" +
                 strings::join(row, ""));
    }
    std::vector<std::string> axis(columns, "─");
    std::string numbers;
    int used = 0;
    for (const auto& mark : timeline.marks) {
      const std::size_t at = slot(mark.x, width);
      axis[at] = paint("┬", mark.tone);
      const int gap = std::max(static_cast<int>(at) - used, used == 0 ? 0 : 1);
      numbers += repeat(" ", gap) + paint(mark.number, mark.tone);
      used += gap + display_width(mark.number);
    }
    const auto indent = repeat(" ", margin + 2);
    write_line(repeat(" ", margin + 1) + "└" + strings::join(axis, ""));
    if (!numbers.empty()) write_line(indent + numbers);
    const int between = width - display_width(timeline.first + timeline.last);
    write_line(indent + paint(timeline.first + repeat(" ", between) + timeline.last, Tone::Muted));
  }

  const TerminalStyle& style_;
  std::string text_;
};

}  // namespace

std::string to_text(const Document& document, const TerminalStyle& style) {
  return Screen(style).show(document);
}

}  // namespace pyassay::reports
