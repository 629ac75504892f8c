// GitHub-flavoured Markdown, short enough for a pull request.
#include <algorithm>
#include <cctype>

#include "reports/document/causes.hpp"
#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"
#include "reports/text.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

constexpr std::size_t most_failures = 20;
constexpr std::size_t most_changes = 100;

bool is_word_character(const std::string& text, std::size_t index) {
  return index < text.size() && std::isalnum(static_cast<unsigned char>(text[index])) != 0;
}

std::string escaped(std::string_view text) {
  const auto line = strings::printable_line(text);
  // At the start of a line, "- ", "+ ", "1. " and "1) " would begin a list, and "--" a rule.
  const auto marker = line.find_first_not_of("0123456789 ");
  std::string safe;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char character = line[i];
    const bool inside_word =
        i > 0 && is_word_character(line, i - 1) && is_word_character(line, i + 1);
    const bool is_marker = line.substr(i + 1, 1) == " " &&
                           std::string_view("-+.)").find(character) != std::string_view::npos;
    const bool starts_block = i == marker && (is_marker || line.substr(i, 2) == "--");
    if (character == '<' || character == '>' || character == '&') {
      safe += character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;";
      continue;
    }
    if (std::string_view("\\`*[]|#~$@").find(character) != std::string_view::npos ||
        (character == '_' && !inside_word) || starts_block) {
      safe += '\\';
    }
    safe += character;
  }
  return safe;
}

// More backticks than the text has in a row.
std::string fence_for(const std::string& text, std::size_t least) {
  std::size_t run = 0;
  for (const char character : text) {
    run = character == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

std::string cell_text(const Cell& cell, Content content) {
  const auto line = strings::printable_line(cell.text);
  // Renderers disagree on what these mean inside a code span in a table.
  if (content == Content::Code && !line.empty() && line.find_first_of("`|<") == std::string::npos) {
    return "`" + line + "`";
  }
  return cell.tone == Tone::Bad && !line.empty() ? "**" + escaped(cell.text) + "**"
                                                 : escaped(cell.text);
}

std::string fenced(const std::string& text, const char* language) {
  const auto fence = fence_for(text, 3);
  return fence + language + "\n" + text + "\n" + fence + "\n";
}

std::string markdown(const Heading& heading) {
  return repeat("#", heading.level + 1) + " " + escaped(heading.text) + "\n";
}
std::string markdown(const Paragraph& paragraph) { return escaped(paragraph.text) + "\n"; }
std::string markdown(const Diff& diff) { return fenced(strings::join(diff.lines, "\n"), "diff"); }

std::string markdown(const Verbatim& verbatim) {
  return fenced(strings::join(strings::split_lines(strings::printable(verbatim.text)), "\n"), "");
}

std::string markdown(const Curves& curves) {
  return fenced(strings::join(strings::split_lines(to_text({curves}, {})), "\n"), "");
}

std::string markdown(const Bullets& bullets) {
  std::string text;
  for (const auto& item : bullets.items) text += "- " + markdown(item);
  return text;
}

std::string markdown(const Table& table) {
  std::vector<std::string> lines(table.rows.size() + 2, "|");
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const auto& [title, content, dispensable] = table.columns[i];
    if (content == Content::Plot) continue;
    lines[0] += " " + escaped(title) + " |";
    lines[1] += content == Content::Number ? " --: |" : " --- |";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      lines[row + 2] += " " + cell_text(table.rows[row][i], content) + " |";
    }
  }
  return strings::join(lines, "\n") + "\n";
}

}  // namespace

std::string to_markdown(const results::Results& results) {
  Document document{Heading{1, "pyassay report"}};
  add_findings(document, results);
  add_builds(document, results);
  if (results.difference) {
    add_changes(document, *results.difference, most_changes);
  } else if (!results.cases.empty()) {
    document.emplace_back(Heading{2, "Conformance"});
    add_scores(document, results);
    add_matrix(document, results, false);
  }
  add_causes(document, results);
  if (has_many_failures(results)) document.emplace_back(Heading{2, "Failures"});
  add_failures(document, results, most_failures);
  add_benchmarks(document, results, {});
  document.emplace_back(Heading{2, "This run"});
  add_provenance(document, results);
  add_dropped_variables(document, results);

  std::vector<std::string> blocks;
  for (const auto& block : document) {
    blocks.push_back(std::visit([](const auto& content) { return markdown(content); }, block));
  }
  return strings::join(blocks, "\n");
}

}  // namespace pyassay::reports
