// GitHub-flavoured Markdown, short enough for a pull request.
#include <algorithm>
#include <cctype>

#include "reports/document/answers.hpp"
#include "reports/document/causes.hpp"
#include "reports/document/searches.hpp"
#include "reports/document/sections.hpp"
#include "reports/formats/formats.hpp"
#include "reports/formats/markdown_limit.hpp"
#include "reports/readable.hpp"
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

std::string linked(const std::string& text, const std::string& anchor) {
  return anchor.empty() ? text : "[" + text + "](#" + anchor + ")";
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
  const auto target = heading.anchor.empty() ? "" : "<a name=\"" + heading.anchor + "\"></a>";
  return repeat("#", heading.level + 1) + " " + target + escaped(heading.text) + "\n";
}
std::string markdown(const Paragraph& paragraph) {
  return linked(escaped(paragraph.text), paragraph.link) + "\n";
}
std::string markdown(const Diff& diff) { return fenced(strings::join(diff.lines, "\n"), "diff"); }

std::string markdown(const Verbatim& verbatim) {
  return fenced(strings::join(strings::split_lines(strings::printable(verbatim.text)), "\n"), "");
}

std::string as_in_a_terminal(const Block& plot) {
  return fenced(strings::join(strings::split_lines(to_text({plot}, {})), "\n"), "");
}
std::string markdown(const Curves& curves) { return as_in_a_terminal(curves); }
std::string markdown(const Timeline& timeline) { return as_in_a_terminal(timeline); }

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
      lines[row + 2] +=
          " " + linked(cell_text(table.rows[row][i], content), table.rows[row][i].link) + " |";
    }
  }
  return strings::join(lines, "\n") + "\n";
}

std::vector<std::string> blocks_of(const Document& document) {
  std::vector<std::string> blocks;
  for (const auto& block : document) {
    blocks.push_back(std::visit([](const auto& content) { return markdown(content); }, block));
  }
  return blocks;
}

// All but the benchmarks, with what matters most first.
Document opening_of(const results::Results& results) {
  Document document{Heading{1, "pyassay report"}};
  add_findings(document, results);
  add_builds(document, results);
  Document failures;
  const FailureAnchors anchors = add_failures(failures, results, most_failures);
  if (results.difference) {
    add_changes(document, *results.difference, most_changes, anchors);
    add_change_details(document, *results.difference, most_changes);
  } else if (results.bisection) {
    add_trials(document, *results.bisection);
  } else if (results.history) {
    add_history(document, *results.history, false);
  } else if (!results.cases.empty()) {
    document.emplace_back(Heading{2, "Conformance"});
    add_scores(document, results);
    add_matrix(document, results, false);
  }
  add_causes(document, results);
  if (has_many_failures(results)) document.emplace_back(Heading{2, "Failures"});
  document.insert(document.end(), failures.begin(), failures.end());
  if (!results.difference && !is_list_of_times(results)) add_ranking(document, results, {});
  return document;
}

void add_briefs(Document& document, const results::Results& results) {
  if (results.timings.empty()) return;
  document.emplace_back(Paragraph{
      "To fit in a comment on GitHub, the benchmarks are shown without their code, plots and "
      "explanations. An HTML report has everything."});
  if (is_list_of_times(results)) return add_brief(document, results, {});
  for (const results::Results& benchmark : benchmarks_of(results)) {
    document.emplace_back(Heading{2, benchmark.timings.front().benchmark});
    add_brief(document, benchmark, {});
  }
}

}  // namespace

std::string to_markdown(const results::Results& whole) {
  constexpr int longest_statement = 100;
  results::Results results = readable(whole);
  Document ending{Heading{2, results.difference ? "The runs" : "This run"}};
  add_provenance(ending, results);
  add_dropped_variables(ending, results);

  Document document = opening_of(results);
  add_benchmarks(document, results, {});
  document.insert(document.end(), ending.begin(), ending.end());
  std::string text = strings::join(blocks_of(document), "\n");
  if (text.size() <= most_markdown_bytes) return text;

  abridge_statements(results, longest_statement);
  document = opening_of(results);
  add_briefs(document, results);
  return cut_to_limit(blocks_of(document), blocks_of(ending));
}

}  // namespace pyassay::reports
