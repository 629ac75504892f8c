// The syntax of str.format() templates.
#include "runtime/text/template_parser.hpp"

#include "runtime/native.hpp"
#include "runtime/text/formatting.hpp"

namespace pyassay::runtime {
namespace {

// Removes and returns the text before the first of two characters, or all of it.
Text take_until(Text& rest, char32_t one, char32_t other) {
  int64_t size = 0;
  while (size < rest.size() && rest[size] != one && rest[size] != other) ++size;
  return std::exchange(rest, rest.from(size)).slice(0, size);
}

char32_t take_one(Text& rest) { return std::exchange(rest, rest.from(1))[0]; }

Status take_field_name(Thread& thread, Text& rest, TemplatePiece& piece) {
  bool in_brackets = false;
  for (int64_t i = 0; i < rest.size(); ++i) {
    const char32_t c = rest[i];
    if (in_brackets || c == '[') {
      in_brackets = c != ']';
    } else if (c == '{') {
      return thread.raise(ValueError, "unexpected '{{' in field name");
    } else if (c == '}' || c == ':' || c == '!') {
      piece.name = std::exchange(rest, rest.from(i)).slice(0, i);
      return {};
    }
  }
  return thread.raise(ValueError, "expected '}}' before end of string");
}

Status take_field(Thread& thread, Text& rest, TemplatePiece& piece) {
  piece.has_field = true;
  TRY(take_field_name(thread, rest, piece));
  char32_t mark = take_one(rest);
  if (mark == '!') {
    if (rest.empty()) {
      return thread.raise(ValueError, "end of string while looking for conversion specifier");
    }
    piece.conversion = take_one(rest);
    mark = rest.empty() ? ':' : take_one(rest);
    if (mark != ':' && mark != '}') {
      return thread.raise(ValueError, "expected ':' after conversion specifier");
    }
  }
  if (mark == '}') return {};
  for (int64_t i = 0, depth = 1; i < rest.size(); ++i) {
    if (rest[i] == '{') {
      piece.has_nested_fields = true;
      ++depth;
    } else if (rest[i] == '}' && --depth == 0) {
      piece.specification = std::exchange(rest, rest.from(i + 1)).slice(0, i);
      return {};
    }
  }
  return thread.raise(ValueError, "unmatched '{{' in format spec");
}

Result<FieldStep> item_step(Thread& thread, Text name) {
  int64_t end = 0;
  const int64_t index = TRY(take_format_number(thread, name, end));
  return FieldStep{false, name, end == name.size() ? index : -1};
}

}  // namespace

Status take_template_piece(Thread& thread, Text& rest, TemplatePiece& piece) {
  piece.literal = take_until(rest, '{', '}');
  if (rest.empty()) return {};
  const char32_t brace = take_one(rest);
  if (!rest.empty() && rest[0] == brace) {
    take_one(rest);
    ++piece.literal.length;
    return {};
  }
  if (brace == '{' && !rest.empty()) return take_field(thread, rest, piece);
  return thread.raise(ValueError, "Single '{}' encountered in format string",
                      static_cast<char>(brace));
}

Result<Value> FieldStep::key(Thread& thread) const {
  if (index >= 0) return make_int(index);
  return copy_to_str(thread, name);
}

Result<FieldStep> take_first_step(Thread& thread, Text& rest) {
  return item_step(thread, take_until(rest, '.', '['));
}

Result<FieldStep> take_next_step(Thread& thread, Text& rest) {
  const char32_t mark = take_one(rest);
  FieldStep step;
  if (mark == '.') {
    step = {true, take_until(rest, '.', '[')};
  } else if (mark == '[') {
    const Text name = take_until(rest, ']', ']');
    if (rest.empty()) return thread.raise(ValueError, "Missing ']' in format string");
    take_one(rest);
    step = TRY(item_step(thread, name));
  } else {
    return thread.raise(ValueError, "Only '.' or '[' may follow ']' in format field specifier");
  }
  if (step.name.empty()) return thread.raise(ValueError, "Empty attribute in format string");
  return step;
}

}  // namespace pyassay::runtime
