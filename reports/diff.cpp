// A unified diff by dtl, kept short however long the texts are.
#include "reports/diff.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

#include "reports/text.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t context = 3;
constexpr std::size_t most_compared = 1000;
constexpr std::size_t most_shown = 80;
constexpr std::size_t longest_line = 2000;

std::string marked(char sign, std::string line) {
  const auto visible = line.find_last_not_of(" \t") + 1;
  if (sign != ' ') {
    const auto tail = line.substr(visible);
    line.resize(visible);
    for (const char blank : tail) line += blank == ' ' ? "·" : "→";
  }
  if (line.size() <= longest_line) return sign + line;
  auto cut = longest_line;
  while ((static_cast<unsigned char>(line[cut]) & 0xc0) == 0x80) --cut;
  return sign + line.substr(0, cut) + "… (" + counted(line.size() - cut, "more byte") + ")";
}

Lines printable_lines(std::string_view text) {
  Lines lines;
  for (const std::string_view line : strings::split_lines(text))
    lines.push_back(strings::printable(line));
  return lines;
}

Lines window(const Lines& lines, std::size_t first) {
  const auto last = std::min(lines.size(), first + most_compared);
  return {lines.begin() + static_cast<std::ptrdiff_t>(first),
          lines.begin() + static_cast<std::ptrdiff_t>(last)};
}

Lines edit_script(const Lines& before, const Lines& after) {
  dtl::Diff<std::string> diff(before, after);
  diff.compose();
  Lines script;
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    const char sign = edit.type == dtl::SES_DELETE ? '-' : edit.type == dtl::SES_ADD ? '+' : ' ';
    script.push_back(marked(sign, line));
  }
  // Within each changed stretch, what was expected comes first.
  const auto is_common = [](const std::string& line) { return line[0] == ' '; };
  for (auto start = script.begin(); start != script.end();) {
    const auto end = std::find_if(start, script.end(), is_common);
    std::stable_partition(start, end, [](const std::string& line) { return line[0] == '-'; });
    start = std::find_if_not(end, script.end(), is_common);
  }
  return script;
}

bool is_near_change(const Lines& script, std::size_t index) {
  const auto last = std::min(script.size(), index + context + 1);
  for (auto i = index - std::min(index, context); i < last; ++i) {
    if (script[i][0] != ' ') return true;
  }
  return false;
}

// A left side that is too wide goes on in the next row.
std::string row(std::string_view left, char mark, std::string_view right, int width) {
  const std::string_view head = left.empty() ? left : head_of(left, width);
  const std::string line = std::string(head) +
                           repeat(" ", std::max(0, width - display_width(head))) + ' ' + mark +
                           ' ' + std::string(right);
  const std::string_view rest = left.substr(head.size());
  return std::string(strings::trim_end(line)) + '\n' +
         (rest.empty() ? "" : row(rest, mark, "", width));
}

}  // namespace

std::string side_by_side(const std::string& left_title, std::string_view left,
                         const std::string& right_title, std::string_view right) {
  constexpr int widest = 76;
  const Lines left_lines = printable_lines(left);
  int width = display_width(left_title);
  for (const std::string& line : left_lines) width = std::max(width, display_width(line));
  width = std::clamp(width, 1, widest);
  std::string text = row(left_title, ' ', right_title, width);
  const Lines script = edit_script(left_lines, printable_lines(right));
  const auto take = [&](std::size_t& next, char sign) {
    Lines lines;
    while (next < script.size() && script[next][0] == sign)
      lines.push_back(script[next++].substr(1));
    return lines;
  };
  for (std::size_t next = 0; next < script.size();) {
    for (const std::string& line : take(next, ' ')) text += row(line, ' ', line, width);
    const Lines removed = take(next, '-');
    const Lines added = take(next, '+');
    for (std::size_t i = 0; i < std::max(removed.size(), added.size()); ++i) {
      const bool has_left = i < removed.size();
      const bool has_right = i < added.size();
      text += row(has_left ? removed[i] : "",
                  !has_left   ? '>'
                  : has_right ? '|'
                              : '<',
                  has_right ? added[i] : "", width);
    }
  }
  return text;
}

Lines diff_lines(std::string_view expected, std::string_view actual) {
  const auto before = printable_lines(expected);
  const auto after = printable_lines(actual);
  const auto same = static_cast<std::size_t>(
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
      before.begin());
  auto hidden = same - std::min(same, context);
  const bool cut = std::max(before.size(), after.size()) > hidden + most_compared;
  const auto script = edit_script(window(before, hidden), window(after, hidden));

  Lines shown;
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (!is_near_change(script, i)) {
      ++hidden;
      continue;
    }
    if (shown.size() >= most_shown) {
      shown.emplace_back("@ further differences are left out");
      return shown;
    }
    if (hidden > 0) shown.push_back("@ " + counted(hidden, "equal line"));
    hidden = 0;
    shown.push_back(script[i]);
  }
  if (cut) shown.emplace_back("@ the rest is not compared");
  if (shown.empty() && expected != actual) {
    shown.emplace_back("@ the texts differ only in a final newline or in an escaped character");
  }
  return shown;
}

}  // namespace pyassay::reports
