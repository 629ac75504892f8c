// Rewrites `"%s and %5r" % (a, b)` as an f-string, which needs no tuple and no parsing at run time.
#include <algorithm>

#include "runtime/folding/folder.hpp"

namespace pyassay::runtime {
namespace {

namespace ast = syntax::ast;

constexpr std::size_t most_digits = 2;

// Removes and returns the longest prefix made of these characters.
std::string_view take_any_of(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

// Removes the text before the next conversion, in which "%%" stands for "%".
std::string take_plain_text(std::string_view& format) {
  std::string text;
  while (!format.empty() && (format.front() != '%' || format.starts_with("%%"))) {
    text += format.front();
    format.remove_prefix(format.front() == '%' ? 2 : 1);
  }
  return text;
}

ast::ExprNode* make_text(syntax::Tree& tree, std::string_view text) {
  if (text.empty()) return nullptr;
  syntax::Literal literal;
  literal.kind = syntax::LiteralKind::Str;
  literal.text = tree.arena().copy(text);
  return tree.make<ast::Constant>({-1, -1, -1, -1}, literal);
}

// Removes one conversion from the format. Null unless it is a plain %s, %r or %a.
ast::ExprNode* take_field(syntax::Tree& tree, std::string_view& format, ast::ExprNode* argument) {
  constexpr std::string_view digits = "0123456789";
  format.remove_prefix(1);
  const bool aligns_left = take_any_of(format, "-+ #0").find('-') != std::string_view::npos;
  const std::string_view width = take_any_of(format, digits);
  std::string specification = (aligns_left || width.empty() ? "" : ">") + std::string(width);
  std::string_view precision;
  if (format.starts_with('.')) {
    format.remove_prefix(1);
    precision = take_any_of(format, digits);
    specification += '.';
    specification +=
        precision.empty()
            ? "0"
            : precision.substr(std::min(precision.find_first_not_of('0'), precision.size() - 1));
  }
  const std::string_view conversion = format.substr(0, 1);
  if (width.size() > most_digits || precision.size() > most_digits ||
      (conversion != "s" && conversion != "r" && conversion != "a")) {
    return nullptr;
  }
  format.remove_prefix(1);
  return tree.make<ast::FormattedValue>(argument->span, argument, int{conversion.front()},
                                        make_text(tree, specification));
}

}  // namespace

ast::JoinedStr* as_joined_string(syntax::Tree& tree, std::string_view format,
                                 syntax::Sequence<ast::ExprNode*> arguments,
                                 const syntax::Span& span) {
  std::vector<ast::ExprNode*> parts;
  const auto add_plain_text = [&] {
    if (ast::ExprNode* text = make_text(tree, take_plain_text(format))) parts.push_back(text);
  };
  add_plain_text();
  for (ast::ExprNode* argument : arguments) {
    ast::ExprNode* field = format.empty() ? nullptr : take_field(tree, format, argument);
    if (field == nullptr) return nullptr;
    parts.push_back(field);
    add_plain_text();
  }
  if (!format.empty()) return nullptr;
  return tree.make<ast::JoinedStr>(span, tree.arena().copy(parts.data(), parts.size()));
}

}  // namespace pyassay::runtime
