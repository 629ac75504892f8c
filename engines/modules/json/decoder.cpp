// From JSON text to objects.
#include "modules/json/json.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/str_builder.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::modules::json {
namespace {

struct Scanner : Object {
  bool strict = true;
  Value object_hook = {};
  Value object_pairs_hook = {};
  Value parse_float = {};
  Value parse_int = {};
  Value parse_constant = {};
  void trace(Tracer& tracer) {
    tracer(object_hook, object_pairs_hook, parse_float, parse_int, parse_constant);
  }
};

class Reader {
 public:
  Reader(Thread& thread, Str& document, int64_t start, bool strict, const Scanner* hooks = nullptr)
      : thread_(thread),
        document_(document),
        text_(document),
        at_(start),
        strict_(strict),
        hooks_(hooks) {}

  Result<Value> with_end(Result<Value> result) const {
    const Value value = TRY(result);
    return make_tuple({value, View::small(at_)});
  }

  // The opening quote has been read.
  Result<Value> string() {
    const int64_t start = at_;
    skip_plain_characters();
    if (peek() != '"') return escaped_string(start);
    return substring(thread_, document_, start, at_++);
  }

  Result<Value> value() {
    switch (peek()) {
      case '"': ++at_; return string();
      case '{': return object();
      case '[': return array();
      case 'n': return accept("null") ? Result<Value>(None) : nothing_here();
      case 't': return accept("true") ? Result<Value>(True) : nothing_here();
      case 'f': return accept("false") ? Result<Value>(False) : nothing_here();
      case 'N': return constant("NaN");
      case 'I': return constant("Infinity");
      default: return peek() == '-' && peek(1) == 'I' ? constant("-Infinity") : number();
    }
  }

 private:
  static constexpr char32_t past_end = ~char32_t{0};
  static constexpr size_t remembered_keys = 64;

  char32_t peek(int64_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : past_end;
  }
  bool accept(char32_t wanted) { return peek() == wanted && ++at_ > 0; }
  bool accept(std::string_view word) {
    for (size_t i = 0; i < word.size(); ++i) {
      if (peek(static_cast<int64_t>(i)) != static_cast<char32_t>(word[i])) return false;
    }
    at_ += static_cast<int64_t>(word.size());
    return true;
  }
  void skip_space() {
    for (char32_t c = peek(); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = peek()) ++at_;
  }
  bool is_digit(int64_t ahead = 0) const { return peek(ahead) - '0' < 10; }
  void skip_digits() {
    while (is_digit()) ++at_;
  }

  Failure fail(const char* message, int64_t position) const {
    const Value type = TRY(import_attribute(thread_, "json.decoder", "JSONDecodeError"_name));
    Value error = TRY(call(thread_, type, make_str(message), document_, make_int(position)));
    if (!is<BaseException>(error)) return thread_.raise(ValueError, "{}", message);
    return thread_.raise(as_ref<BaseException>(std::move(error)));
  }
  Failure nothing_here() const { return thread_.raise_with(StopIteration, View::small(at_)); }

  void skip_plain_characters() {
    at_ = text_.visit(
        [at = at_, end = text_.size(), lowest = strict_ ? 0x20U : 0U](const auto* units) mutable {
          while (at < end && units[at] != '"' && units[at] != '\\' && units[at] >= lowest) ++at;
          return at;
        });
  }

  // Four hexadecimal digits from `ahead`, which must not end the text; or past_end.
  char32_t hexadecimal(int64_t ahead) const {
    char32_t number = 0;
    for (int64_t i = ahead; i < ahead + 4; ++i) {
      const int digit = unicode::ascii_digit_value(peek(i));
      if (digit >= 16) return past_end;
      number = number * 16 + digit;
    }
    return peek(ahead + 4) == past_end ? past_end : number;
  }

  // After a backslash.
  Result<char32_t> escape() {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (!accept('u')) {
      const size_t index = peek() < 0x80 ? letters.find(static_cast<char>(peek())) : letters.size();
      if (index >= letters.size()) return fail("Invalid \\escape", at_ - 1);
      ++at_;
      return meanings[index];
    }
    const char32_t first = hexadecimal(0);
    if (first == past_end) return fail("Invalid \\uXXXX escape", at_ - 1);
    at_ += 4;
    if (!unicode::is_high_surrogate(first) || peek() != '\\' || peek(1) != 'u' ||
        !unicode::is_low_surrogate(hexadecimal(2))) {
      return first;
    }
    at_ += 6;
    return unicode::join_surrogates(first, hexadecimal(-4));
  }

  Result<Value> escaped_string(int64_t start) {
    StrBuilder builder;
    for (int64_t run = start;; skip_plain_characters()) {
      builder.append(text_.slice(run, at_));
      if (accept('"')) return builder.finish(thread_);
      if (peek() < 0x20) return fail("Invalid control character at", at_);
      if (peek(1) == past_end) return fail("Unterminated string starting at", start - 1);
      ++at_;
      builder.append(TRY(escape()));
      run = at_;
    }
  }

  // Records tend to repeat their keys, so recent ones are shared along with their hashes.
  Result<Value> key() {
    const int64_t start = at_;
    skip_plain_characters();
    if (peek() != '"') return escaped_string(start);
    const Text name = text_.slice(start, at_++);
    if (name.empty()) return empty_str();
    Value& known =
        keys_[(name.size() * 7 + name[0] * int64_t{3} + name[name.size() - 1]) % remembered_keys];
    if (!known || !same_text(as<Str>(known), name)) known = TRY(copy_to_str(thread_, name));
    return known;
  }

  // Reads the items, with `item()`, of an array or object whose opening bracket comes next.
  template <class Item>
  Status items(char32_t closing, const char* where, Item item) {
    const Nesting nesting(thread_);
    TRY(nesting.check(where));
    ++at_;
    skip_space();
    if (accept(closing)) return {};
    for (;; skip_space()) {
      TRY(item());
      skip_space();
      if (accept(closing)) return {};
      if (!accept(',')) return fail("Expecting ',' delimiter", at_);
    }
  }

  Result<Value> array() {
    Ref<List> list = make<List>();
    TRY(items(']', " while decoding a JSON array from a unicode string",
              [&]() -> Status { return list->append(thread_, TRY(value())); }));
    return list;
  }

  Result<Value> object() {
    const bool as_pairs = !hooks_->object_pairs_hook.is_none();
    Value members = as_pairs ? Value(make<List>()) : Value(make<Dict>());
    TRY(items('}', " while decoding a JSON object from a unicode string", [&]() -> Status {
      if (!accept('"')) return fail("Expecting property name enclosed in double quotes", at_);
      const Value name = TRY(key());
      skip_space();
      if (!accept(':')) return fail("Expecting ':' delimiter", at_);
      skip_space();
      Value member = TRY(value());
      if (as_pairs) return as<List>(members).append(thread_, make_tuple({name, member}));
      as<Dict>(members).set(as<Str>(name), std::move(member));
      return {};
    }));
    const View hook = as_pairs ? hooks_->object_pairs_hook : hooks_->object_hook;
    return hook.is_none() ? std::move(members) : call(thread_, hook, members);
  }

  Result<Value> constant(std::string_view word) {
    if (!accept(word)) return nothing_here();
    return call(thread_, hooks_->parse_constant, make_str(word));
  }

  Result<Value> number() {
    const int64_t start = at_;
    if (!is_digit(peek() == '-' ? 1 : 0)) return nothing_here();
    const bool is_negative = accept('-');
    uint64_t magnitude = 0;
    if (!accept('0')) {
      for (; is_digit(); ++at_) magnitude = magnitude * 10 + (peek() - '0');
    }
    const int64_t whole_end = at_;
    if (peek() == '.' && is_digit(1)) {
      ++at_;
      skip_digits();
    }
    if (const int64_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        (peek() | 0x20) == 'e' && is_digit(1 + sign)) {
      at_ += 1 + sign;
      skip_digits();
    }
    const View convert = at_ == whole_end ? hooks_->parse_int : hooks_->parse_float;
    constexpr int64_t digits_that_fit = 18;
    if (at_ == whole_end && convert == View(int_type) && at_ - start <= digits_that_fit) {
      return View::small(static_cast<int64_t>(is_negative ? -magnitude : magnitude));
    }
    if (convert == View(float_type) && text_.width == 1) {
      return make_float(parse_float(text_.slice(start, at_).bytes()).value_or(0));
    }
    const Ref<Str> digits = TRY(substring(thread_, document_, start, at_));
    return call(thread_, convert, digits);
  }

  Thread& thread_;
  Str& document_;
  const Text text_;
  int64_t at_;
  const bool strict_;
  const Scanner* hooks_;
  Value keys_[remembered_keys];
};

Status require_str(Thread& thread, View document) {
  if (is<Str>(document)) return {};
  return thread.raise(TypeError, "first argument must be a string, not {}", type_name(document));
}

Result<Value> create(Thread& thread, Type& type, View context) {
  Ref<Scanner> scanner = make_as<Scanner>(type);
  const Value strict = TRY(get_attribute(thread, context, "strict"_name));
  scanner->strict = TRY(is_true(thread, strict));
  scanner->object_hook = TRY(get_attribute(thread, context, "object_hook"_name));
  scanner->object_pairs_hook = TRY(get_attribute(thread, context, "object_pairs_hook"_name));
  scanner->parse_float = TRY(get_attribute(thread, context, "parse_float"_name));
  scanner->parse_int = TRY(get_attribute(thread, context, "parse_int"_name));
  scanner->parse_constant = TRY(get_attribute(thread, context, "parse_constant"_name));
  return scanner;
}

Result<Value> scan_once(Thread& thread, Scanner& self, View document, int64_t start) {
  TRY(require_str(thread, document));
  if (start < 0) return thread.raise(ValueError, "idx cannot be negative");
  Reader reader(thread, as<Str>(document), std::min(start, View::largest_int), self.strict, &self);
  return reader.with_end(reader.value());
}

const Member members[] = {
    constructor<&create, "make_scanner(context)">(),
    slot<Slot::VectorCall, &detail::construct<&scan_once, "scan_once(string, idx)">>(),
    field<&Scanner::strict>("strict"),
    field<&Scanner::object_hook>("object_hook"),
    field<&Scanner::object_pairs_hook>("object_pairs_hook"),
    field<&Scanner::parse_float>("parse_float"),
    field<&Scanner::parse_int>("parse_int"),
    field<&Scanner::parse_constant>("parse_constant"),
};

}  // namespace

Type scanner_type{layout_of<Scanner>, "_json.Scanner", members, {.doc = "Reads one JSON value."}};

Result<Value> scan_string(Thread& thread, View document, int64_t start, bool strict) {
  TRY(require_str(thread, document));
  if (start < 0 || start > as<Str>(document).size())
    return thread.raise(ValueError, "end is out of bounds");
  Reader reader(thread, as<Str>(document), start, strict);
  return reader.with_end(reader.string());
}

}  // namespace pyassay::modules::json
