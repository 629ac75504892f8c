// Shrinking a program while it stays interesting.
#include "conformance/reduction.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "strings/strings.hpp"
#include "suite/python_text.hpp"

namespace pyassay::conformance {
namespace {

using suite::LogicalLine;
using suite::Outline;

struct Span {
  std::size_t begin;
  std::size_t end;
};

// The index past a line and all that is indented under it.
std::size_t end_of_statement(const std::vector<LogicalLine>& lines, std::size_t first) {
  std::size_t end = first + 1;
  while (end < lines.size() && lines[end].indent > lines[first].indent) ++end;
  return end;
}

class Reducer {
 public:
  Reducer(std::string source, const Predicate& is_interesting)
      : source_(std::move(source)), is_interesting_(is_interesting) {}

  std::string run() {
    drop_comments();
    for (std::string before; before != source_;) {
      before = source_;
      remove_statements();
      for (std::size_t i = 0; i < lines().size();) i += unwrap_block(i) ? 0 : 1;
      if (before != source_) continue;
      for (std::size_t i = 0; i < lines().size();) i += simplify_line(lines()[i]) ? 0 : 1;
    }
    return source_;
  }

 private:
  [[nodiscard]] std::vector<LogicalLine> lines() const {
    return suite::logical_lines(Outline(source_));
  }
  [[nodiscard]] std::string text_of(Span span) const {
    return source_.substr(span.begin, span.end - span.begin);
  }

  // Only shorter programs are taken, so the search ends.
  bool try_replacing(Span span, const std::string& text) {
    if (text.size() >= span.end - span.begin) return false;
    std::string candidate = source_.substr(0, span.begin) + text + source_.substr(span.end);
    if (!tried_.insert(std::hash<std::string>()(candidate)).second || !is_interesting_(candidate))
      return false;
    source_ = std::move(candidate);
    return true;
  }

  void drop_comments() {
    const Outline outline(source_);
    std::string bare;
    for (const LogicalLine& line : suite::logical_lines(outline)) {
      const std::string_view shape =
          std::string_view(outline.text).substr(line.begin, line.end - line.begin);
      bare += source_.substr(line.begin, strings::trim_end(shape).size()) + "\n";
    }
    try_replacing({0, source_.size()}, bare);
  }

  // Runs of sibling statements, long ones first, from the end, since later code uses earlier code.
  void remove_statements() {
    for (std::size_t count = std::max<std::size_t>(lines().size() / 2, 1); count > 0; count /= 2) {
      std::vector<LogicalLine> all = lines();
      for (std::size_t first = all.size(); first > 0;) {
        first -= std::min(first, count);
        std::size_t end = end_of_statement(all, first);
        while (end < all.size() && end - first < count && all[end].indent == all[first].indent) {
          end = end_of_statement(all, end);
        }
        const Span span{all[first].begin, all[end - 1].end};
        const bool opens = first > 0 && all[first - 1].indent < all[first].indent;
        const bool closes = end == all.size() || all[end].indent < all[first].indent;
        const std::string filler =
            opens && closes ? source_.substr(span.begin, all[first].indent) + "pass\n" : "";
        if (try_replacing(span, filler)) all = lines();
        first = std::min(first, all.size());
      }
    }
  }

  // Replaces a compound statement, all its clauses included, by the body of one of them.
  bool unwrap_block(std::size_t first) {
    const std::vector<LogicalLine> all = lines();
    std::vector<std::size_t> clauses{first};
    std::size_t end = end_of_statement(all, first);
    while (end < all.size() && all[end].indent == all[first].indent) {
      const std::string_view word =
          suite::leading_word(std::string_view(source_).substr(all[end].begin + all[end].indent));
      if (word != "else" && word != "elif" && word != "except" && word != "finally") break;
      clauses.push_back(end);
      end = end_of_statement(all, end);
    }
    return std::any_of(clauses.begin(), clauses.end(), [&](std::size_t clause) {
      std::string body;
      for (std::size_t i = clause + 1; i < end_of_statement(all, clause); ++i) {
        const std::size_t shift =
            std::min(all[clause + 1].indent - all[clause].indent, all[i].indent);
        body += text_of({all[i].begin + shift, all[i].end});
      }
      return !body.empty() && try_replacing({all[first].begin, all[end - 1].end}, body);
    });
  }

  bool simplify_line(const LogicalLine& line) {
    return simplify({line.begin + line.indent, line.end - (source_[line.end - 1] == '\n' ? 1 : 0)},
                    0);
  }

  // Drops an item of a list, or a pair of words such as an operator and its operand; replaces a
  // call or a bracket by what is in it; then does the same inside each bracket.
  bool simplify(Span span, int depth) {
    const std::string shape = Outline(text_of(span)).text;
    const auto remove_between = [&](std::string_view separators, std::size_t count) {
      std::vector<std::size_t> cuts{0};
      for (std::size_t i = 1; i < shape.size(); ++i) {
        if (separators.find(shape[i - 1]) != std::string_view::npos && shape[i] != shape[i - 1]) {
          cuts.push_back(std::min(shape.find_first_not_of(' ', i), shape.size()));
        }
      }
      cuts.push_back(shape.size());
      for (std::size_t i = 0; i + count < cuts.size(); ++i) {
        // The last item takes the separator before it along.
        const bool last = i > 0 && i + count + 1 == cuts.size();
        const std::size_t from =
            last ? shape.find_last_not_of(std::string(separators) + " ", cuts[i] - 1) + 1 : cuts[i];
        if (try_replacing({span.begin + from, span.begin + cuts[i + count]}, "")) return true;
      }
      return false;
    };
    if (remove_between(",;", 1) || remove_between(" ", 2)) return true;

    constexpr int deepest = 100;
    for (std::size_t open = 0;
         depth < deepest && (open = shape.find_first_of("([{", open)) != std::string::npos;
         ++open) {
      const std::size_t close = shape.find_first_of(")]}", open);
      if (close == std::string::npos) break;
      std::size_t callee = open;
      while (callee > 0 &&
             (suite::is_identifier_character(shape[callee - 1]) || shape[callee - 1] == '.'))
        --callee;
      const Span inside{span.begin + open + 1, span.begin + close};
      const Span whole{span.begin + callee, inside.end + 1};
      const bool prints = text_of(whole).starts_with("print(");
      if ((!prints && (try_replacing(whole, "0") || try_replacing(whole, text_of(inside)))) ||
          simplify(inside, depth + 1))
        return true;
    }
    return false;
  }

  std::string source_;
  const Predicate& is_interesting_;
  std::set<std::size_t> tried_;
};

}  // namespace

std::string reduce(std::string source, const Predicate& is_interesting) {
  return Reducer(std::move(source), is_interesting).run();
}

}  // namespace pyassay::conformance
