// What the results keep of a case.
#include "conformance/case_source.hpp"

#include <algorithm>
#include <utility>

#include "conformance/judging.hpp"
#include "results/suite_names.hpp"
#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::conformance {
namespace {

constexpr std::size_t most_text = 16384;

// Cuts between lines where it can, and never within a character.
std::string shortened(std::string_view text, std::size_t most = most_text) {
  if (text.size() <= most) return std::string(text);
  std::size_t end = text.rfind('\n', most);
  if (end == std::string_view::npos || end < most / 2) end = most;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) --end;
  return std::string(text.substr(0, end)) + (end > 0 ? "\n[" : "[") +
         std::to_string(text.size() - end) + " bytes left out]";
}

// Many scripts may use the same large folder of data, so a case's files share one allowance.
std::vector<results::NamedText> files_of(const suite::Case& test) {
  constexpr std::size_t most_files = 20;
  const std::size_t count = std::min(test.files.size(), most_files);
  std::vector<results::NamedText> files;
  for (std::size_t i = 0; i < count; ++i) {
    const auto& [path, content] = test.files[i];
    const bool is_text = content.find('\0') == std::string::npos;
    files.push_back({path, shortened(content, is_text ? most_text / 2 / count : 0)});
  }
  if (test.files.size() > count) {
    files.push_back({"…", "[" + std::to_string(test.files.size() - count) + " files left out]"});
  }
  return files;
}

// The name that a line defines; empty if it starts neither a function nor a class.
std::string_view defined_by(std::string_view line) {
  line = strings::trim(line);
  if (suite::leading_word(line) == "async") line = strings::trim(line.substr(5));
  const std::string_view keyword = suite::leading_word(line);
  if (keyword != "def" && keyword != "class") return {};
  return suite::leading_word(strings::trim(line.substr(keyword.size())));
}

}  // namespace

std::shared_ptr<const results::Source> source_of(const suite::Case& test,
                                                 const suite::Answer& answer) {
  results::Source source{shortened(test.code), shortened(test.input), files_of(test),
                         parts_of(answer)};
  for (results::NamedText& part : source.answer) part.text = shortened(part.text);
  if (test.kind == suite::CaseKind::Script) {
    source.answer.push_back(
        {answer.exit.signalled ? "signal" : "exit status", std::to_string(answer.exit.number)});
  }
  return std::make_shared<const results::Source>(std::move(source));
}

TestSources::TestSources(const suite::Case& file)
    : whole_(std::make_shared<const results::Source>(results::Source{shortened(file.code)})) {
  const suite::Outline outline(file.code);
  const std::vector<suite::LogicalLine> lines = suite::logical_lines(outline);
  const auto text_of = [&](std::size_t index) {
    return std::string_view(outline.text)
        .substr(lines[index].begin, lines[index].end - lines[index].begin);
  };
  // The definitions around the present line, each with the index of the line that follows it.
  std::vector<std::pair<std::string, std::size_t>> enclosing;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view name = defined_by(text_of(i));
    if (name.empty()) continue;
    std::size_t first = i;
    while (first > 0 && strings::trim(text_of(first - 1)).starts_with('@')) --first;
    std::size_t next = i + 1;
    while (next < lines.size() && lines[next].indent > lines[i].indent) ++next;
    while (!enclosing.empty() && enclosing.back().second <= i) enclosing.pop_back();
    std::string path = (enclosing.empty() ? "" : enclosing.back().first + ".") + std::string(name);
    enclosing.emplace_back(path, next);
    const std::size_t begin = lines[first].begin;
    definitions_.push_back(
        {std::move(path), std::string_view(file.code).substr(begin, lines[next - 1].end - begin)});
  }
}

// Null unless exactly one definition has the path.
const TestSources::Definition* TestSources::find(std::string_view path) const {
  const auto has_path = [&](const Definition& each) { return each.path == path; };
  if (std::count_if(definitions_.begin(), definitions_.end(), has_path) != 1) return nullptr;
  return &*std::find_if(definitions_.begin(), definitions_.end(), has_path);
}

std::shared_ptr<const results::Source> TestSources::source_of(std::string_view name) const {
  name.remove_prefix(std::min(name.size(), results::script_of(name).size() + 2));
  std::string path(name.substr(0, name.find('[')));
  for (std::size_t at = 0; (at = path.find("::", at)) != std::string::npos;)
    path.replace(at, 2, ".");
  const Definition* found = find(path);
  if (found == nullptr) return whole_;
  return std::make_shared<const results::Source>(results::Source{shortened(found->text)});
}

}  // namespace pyassay::conformance
