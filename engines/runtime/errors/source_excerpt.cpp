// Lines of source for error reports, and the carets under them.
#include "runtime/errors/source_excerpt.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "runtime/native.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "syntax/character_properties.hpp"
#include "syntax/lexer/source.hpp"

namespace pyassay::runtime {
namespace {

constexpr std::string_view blanks = " \t\f";
bool is_blank(char c) { return blanks.find(c) != std::string_view::npos; }

// The part of an expression that did the work: an operator, or a subscript's brackets.
struct Focus {
  size_t start = 0;
  size_t stop = 0;
};

Focus focus_on_operator(std::string_view text, size_t left_end, size_t right_start) {
  size_t start = left_end;
  while (start + 1 < right_start && (is_blank(text[start]) || text[start] == ')')) ++start;
  const bool is_long = start + 1 < right_start && !is_blank(text[start + 1]);
  return {start, start + (is_long ? 2 : 1)};
}

Focus find_focus(std::string_view text) {
  using namespace syntax::ast;
  syntax::Tree tree;
  syntax::Diagnostics diagnostics;
  if (!syntax::parse(text, syntax_options(syntax::Mode::Exec, true), tree, diagnostics)) return {};
  const auto& body = tree.root->as<syntax::ast::Module>().body;
  if (body.size() != 1 || !body.front()->is<Expr>()) return {};
  const ExprNode& expression = *body.front()->as<Expr>().value;
  if (const auto* operation = expression.try_as<BinOp>()) {
    return focus_on_operator(text, operation->left->span.end_column, operation->right->span.column);
  }
  if (const auto* subscript = expression.try_as<Subscript>()) {
    return {text.find('[', subscript->value->span.end_column),
            static_cast<size_t>(subscript->span.end_column)};
  }
  return {};
}

size_t terminal_width(std::string_view utf8) {
  const Ref<Str> text = make_str(utf8);
  size_t width = text->size();
  for (int64_t i = 0; !text->is_ascii && i < text->size(); ++i) {
    const int kind = syntax::property_of((*text)[i], UCHAR_EAST_ASIAN_WIDTH);
    if (kind == U_EA_WIDE || kind == U_EA_FULLWIDTH) ++width;
  }
  return width;
}

}  // namespace

std::string_view without_indentation(std::string_view line) {
  return line.substr(std::min(line.size(), line.find_first_not_of(blanks)));
}

std::optional<std::string> read_source_line(Thread& thread, Str& filename, int line) {
  const std::string path = filename.utf8();
  if (line <= 0 || (path.starts_with('<') && path.ends_with('>')) || !is_file(path)) return {};
  const std::optional<std::string> content = read_file(path);
  if (!content) return {};
  std::string_view rest = *content;
  if (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
  const std::string_view encoding = syntax::declared_encoding(rest);
  for (; line > 1 && !rest.empty(); --line) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_of("\r\n")));
    rest.remove_prefix(std::min<size_t>(rest.size(), rest.starts_with("\r\n") ? 2 : 1));
  }
  if (rest.empty()) return {};
  const size_t end = rest.find_first_of("\r\n");
  std::string text(rest.substr(0, end));
  if (end != std::string_view::npos) text += '\n';
  if (encoding.empty()) return text;
  std::string problem;
  const Ref<BaseException> pending = thread.take_exception();
  auto decoded = syntax_options(syntax::Mode::Exec, false).decoder(text, encoding, problem);
  thread.pending_exception = pending;
  return decoded;
}

std::string carets_for(std::string_view line, const Location& location) {
  if (location.line < 0 || location.end_line < 0 || location.column < 0 ||
      location.end_column < 0) {
    return {};
  }
  const size_t indentation = line.size() - without_indentation(line).size();
  const bool is_whole = location.line == location.end_line;
  const size_t start = std::clamp<size_t>(location.column, indentation, line.size());
  const size_t stop = std::clamp<size_t>(
      is_whole ? location.end_column : line.find_last_not_of(blanks) + 1, start, line.size());
  const std::string_view marked = line.substr(start, stop - start);
  const Focus focus = is_whole ? find_focus(marked) : Focus{};
  std::string carets(terminal_width(line.substr(indentation, start - indentation)), ' ');
  if (focus.stop == 0) {
    if (marked.empty() || marked.size() == line.size() - indentation) return {};
    return carets.append(terminal_width(marked), '^');
  }
  carets.append(terminal_width(marked.substr(0, focus.start)), '~');
  carets.append(terminal_width(marked.substr(focus.start, focus.stop - focus.start)), '^');
  return carets.append(terminal_width(marked.substr(focus.stop)), '~');
}

}  // namespace pyassay::runtime
