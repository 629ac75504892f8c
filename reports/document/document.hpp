// A report as headings, tables and plots, before the terminal, Markdown or HTML gives it a look.
//
// Text in a document is as the user wrote it: each renderer escapes it for its own medium.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "results/results.hpp"
#include "results/wording.hpp"

namespace pyassay::reports {

enum class Tone { Plain, Muted, Good, Bad, Caution, Accent };

// Maps positive values onto 0..1, equal ratios to equal lengths.
class LogScale {
 public:
  // Widens the scale to hold the value, if it is positive and finite.
  void include(double value);
  double position(double value) const;
  double low() const { return low_; }
  double high() const { return high_; }

 private:
  double low_ = 0;
  double high_ = 0;
};

struct RatioPlot {
  results::Ratio ratio{};
  LogScale scale{};
  results::Directions directions = results::of_time;
};

// The bins' heights, from 0 to 1, between two times.
struct Histogram {
  std::vector<double> bins{};
  double low = 0;
  double high = 0;
};

// A part of a whole, from 0 to 1.
struct Meter {
  double share = 0;
};

struct Cell {
  std::string text{};
  Tone tone = Tone::Plain;
  std::variant<std::monostate, RatioPlot, Histogram, Meter> plot{};
  std::string link{};  // The anchor of a heading that has the details.
};

enum class Content { Words, Code, Number, Plot };

struct Column {
  std::string title{};
  Content content = Content::Words;
  bool dispensable = false;  // May be left out where the table does not fit.
};

struct Table {
  std::vector<Column> columns{};
  std::vector<std::vector<Cell>> rows{};
  bool snug = false;  // Belongs to the lines around it, and is not set apart from them.
};

struct Heading {
  int level = 2;
  std::string text{};
  Tone tone = Tone::Plain;
  std::string anchor{};  // What links call it; letters, digits and hyphens.
};

struct Paragraph {
  std::string text{};
  Tone tone = Tone::Plain;
  std::string link{};  // As in a Cell.
};

struct Bullets {
  std::vector<Paragraph> items{};
  bool snug = false;  // As in a Table.
};

// Never wrapped, so that it can be copied.
struct Verbatim {
  std::string text{};
  bool indented = true;
};

struct Diff {
  std::vector<std::string> lines{};
};

struct Point {
  double x = 0;
  double y = 0;
};

struct Series {
  std::string name{};
  std::vector<Point> points{};
};

// Two series trade places between `low` and `high`, perhaps near `at`.
struct Crossing {
  double at = 0;
  double low = 0;
  double high = 0;
};

// Time or memory against a parameter, both on log scales.
struct Curves {
  std::string parameter{};
  std::vector<Series> series{};
  LogScale x{};
  LogScale y{};
  std::string unit = "seconds";  // Of y, as in a results::Change.
  std::vector<Crossing> crossings{};
};

// A figure over commits. Places and heights run from 0 to 1.
struct Timeline {
  struct Level {
    double x = 0;
    results::Ratio height{};  // Holds until the next level.
    std::string label{};
  };
  struct Mark {
    double x = 0;
    std::string number{};
    std::string label{};
    Tone tone = Tone::Plain;
  };
  // What the ends of the two axes stand for.
  std::string bottom{};
  std::string top{};
  std::string first{};
  std::string last{};
  std::vector<Level> levels{};
  std::vector<Mark> marks{};
};

using Block = std::variant<Heading, Paragraph, Bullets, Table, Verbatim, Diff, Curves, Timeline>;
using Document = std::vector<Block>;

// Adds the table without the columns in which every cell is empty; adds nothing if it has no rows.
void add_table(Document& document, Table table);

// The cells that show a ratio, of which the last two are empty if there is none.
Cell ratio_cell(const std::optional<results::Ratio>& ratio,
                results::Directions directions = results::of_time);
Cell interval_cell(const std::optional<results::Ratio>& ratio,
                   results::Directions directions = results::of_time);
Cell plot_cell(const std::optional<results::Ratio>& ratio, Tone tone,
               results::Directions directions = results::of_time);

// Gives the ratio plots of a table one scale, centred on 1.
void share_ratio_scale(Table& table);

Histogram histogram_of(const results::Timing& timing);

// The tone of a line of a Diff.
Tone tone_of_diff(const std::string& line);

}  // namespace pyassay::reports
