// printf-style formatting of str and bytes.
// https://docs.python.org/3.12/library/stdtypes.html#printf-style-string-formatting
#include <climits>

#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

class PercentFormatter {
 public:
  PercentFormatter(Thread& thread, StrBuilder& output, Text format, View values, bool for_bytes)
      : thread_(thread), output_(output), format_(format), values_(values), for_bytes_(for_bytes) {
    pending_ = is<Tuple>(values) ? Views(as<Tuple>(values)) : Views(&values_, 1);
  }

  Result<Ref<Str>> run() {
    while (position_ < format_.size()) {
      const int64_t start = position_;
      position_ = end_of_literal(start);
      if (position_ > start) output_.append(format_.slice(start, position_));
      if (!take('%')) break;
      if (take('%')) {
        output_.append('%');
        continue;
      }
      if (take('(')) TRY(read_key());
      if (!try_plain_conversion()) TRY(convert());
    }
    if (pending_.empty() || has_mapping()) return std::move(whole_);
    return thread_.raise(TypeError, "not all arguments converted during {} formatting",
                         for_bytes_ ? "bytes" : "string");
  }

 private:
  PYASSAY_INLINE char32_t peek() const {
    return position_ < format_.size() ? format_[position_] : 0;
  }
  PYASSAY_INLINE bool take(char32_t wanted) {
    if (peek() != wanted) return false;
    ++position_;
    return true;
  }

  PYASSAY_INLINE int64_t end_of_literal(int64_t position) const {
    if (format_.width == 1 && format_.data[position] != '%') {
      return find_byte(format_.data, position, format_.size(),
                       [](Lanes bytes) { return bytes == '%'; });
    }
    while (position < format_.size() && format_[position] != '%') ++position;
    return position;
  }

  bool has_mapping() const {
    const Type& type = type_of(values_);
    return type.slot(Slot::GetItem) && !type.has(type_flag::positions_only) &&
           !is<Tuple>(values_) && !is<Str>(values_) &&
           !(for_bytes_ && (is<Bytes>(values_) || is<ByteArray>(values_)));
  }

  Result<View> next_value() {
    if (pending_.empty()) return thread_.raise(TypeError, "not enough arguments for format string");
    return std::exchange(pending_, pending_.from(1))[0];
  }

  Status read_key() {
    if (!has_mapping()) return thread_.raise(TypeError, "format requires a mapping");
    const int64_t start = position_;
    int64_t end = start;
    for (int64_t depth = 1; depth > 0; ++end) {
      if (end == format_.size()) return thread_.raise(ValueError, "incomplete format key");
      depth += int{format_[end] == '('} - int{format_[end] == ')'};
    }
    position_ = end;
    const Text name = format_.slice(start, position_ - 1);
    const Value key =
        for_bytes_ ? Value(make_bytes(name.bytes())) : Value(TRY(copy_to_str(thread_, name)));
    looked_up_ = TRY(get_item(thread_, values_, key));
    pending_ = {&looked_up_, 1};
    return {};
  }

  // A width or a precision, given in digits or by a star; 0 if by neither.
  Result<int64_t> read_number(int64_t largest, const char* name) {
    if (take('*')) {
      const View value = TRY(next_value());
      if (!is_int(value)) return thread_.raise(TypeError, "* wants int");
      return largest == INT_MAX ? TRY(to_int32(thread_, value)) : TRY(to_int64(thread_, value));
    }
    int64_t number = 0;
    for (; peek() - '0' < 10; ++position_) {
      const int64_t digit = peek() - '0';
      if (number > INT_MAX / 100 && number > (largest - digit) / 10)
        return thread_.raise(ValueError, "{} too big", name);
      number = number * 10 + digit;
    }
    return number;
  }

  Status read_specification(FormatSpecification& result, bool& pads_with_zeros) {
    for (;; ++position_) {
      const char32_t flag = peek();
      if (flag == '-') {
        result.align = '<';
      } else if (flag == '+' || flag == ' ') {
        if (result.sign != '+') result.sign = static_cast<char>(flag);
      } else if (flag == '#') {
        result.alternate = true;
      } else if (flag == '0') {
        pads_with_zeros = true;
      } else {
        break;
      }
    }
    result.width = TRY(read_number(INT64_MAX, "width"));
    if (result.width < 0) {
      result.align = '<';
      result.width = -std::max(result.width, -INT64_MAX);
    }
    if (take('.')) {
      result.precision =
          std::max<int64_t>(TRY(read_number(INT_MAX, for_bytes_ ? "prec" : "precision")), 0);
    }
    if (peek() == 'h' || peek() == 'l' || peek() == 'L') ++position_;
    if (position_ == format_.size()) return thread_.raise(ValueError, "incomplete format");
    result.type = format_[position_++];
    return {};
  }

  // A bare %s, %r or %d of a str or a small int.
  bool try_plain_conversion() {
    if (pending_.empty()) return false;
    const View value = pending_[0];
    if (value.is_small_int() && (take('d') || (!for_bytes_ && take('s')))) {
      append_small_int(output_, value.small_int());
    } else if (!for_bytes_ && is_exactly<Str>(value) && take('s')) {
      if (position_ == format_.size() && output_.size() == 0) {
        whole_ = as<Str>(value);
      } else {
        output_.append(as<Str>(value));
      }
    } else if (!for_bytes_ && is_exactly<Str>(value) && take('r')) {
      append_quoted(output_, value);
    } else {
      return false;
    }
    pending_ = pending_.from(1);
    return true;
  }

  Status convert() {
    FormatSpecification specification;
    bool pads_with_zeros = false;
    TRY(read_specification(specification, pads_with_zeros));
    const View value = TRY(next_value());
    const char32_t type = specification.type;
    if (type == 's' || type == 'r' || type == 'a' || (type == 'b' && for_bytes_)) {
      return append_text(value, specification);
    }
    if (type == 'c') {
      const char32_t code = TRY(for_bytes_ ? to_byte_code(value) : to_code_point(value));
      append_aligned(output_, *make_character(code), specification);
      return {};
    }
    if (pads_with_zeros && specification.align != '<') {
      specification.fill = '0';
      specification.align = '=';
    }
    const char32_t lower = unicode::ascii_lower(type);
    if (type == 'd' || type == 'i' || type == 'u' || type == 'o' || lower == 'x') {
      return append_integer(value, specification);
    }
    if (lower == 'e' || lower == 'f' || lower == 'g') return append_real(value, specification);
    const bool is_shown = for_bytes_ || (type >= 31 && type <= 126);
    return thread_.raise(ValueError, "unsupported format character '{}' (0x{:x}) at index {}",
                         make_character(is_shown ? type : '?'), uint32_t{type}, position_ - 1);
  }

  Result<Value> text_for(View value, char32_t type) {
    if (type == 'a' || (type == 'r' && for_bytes_)) return ascii(thread_, value);
    if (type == 'r') return repr(thread_, value);
    if (!for_bytes_) return is_exactly<Str>(value) ? Result<Value>(value) : to_str(thread_, value);
    if (is<Bytes>(value) || is<ByteArray>(value)) return value;
    if (has_buffer(value) || type_of(value).lookup("__bytes__"_name))
      return to_bytes(thread_, value);
    return thread_.raise(
        TypeError,
        "%b requires a bytes-like object, or an object that implements __bytes__, not '{}'",
        type_name(value));
  }

  Status append_text(View value, const FormatSpecification& specification) {
    const Value shown = TRY(text_for(value, specification.type));
    Text text = Sequence(shown);
    if (specification.precision >= 0) text.length = std::min(text.length, specification.precision);
    // A text that is the whole result keeps its class.
    if (!for_bytes_ && position_ == format_.size() && output_.size() == 0 && !text.empty() &&
        text.length == as<Str>(shown).size() && specification.width <= text.length &&
        specification.sign == 0) {
      whole_ = as<Str>(shown);
    } else {
      append_aligned(output_, text, specification);
    }
    return {};
  }

  Result<char32_t> code_below(View value, int64_t limit, const char* limit_text) {
    const int64_t code = TRY(to_size(thread_, value, nullptr));
    if (code >= 0 && code < limit) return static_cast<char32_t>(code);
    return thread_.raise(OverflowError, "%c arg not in range({})", limit_text);
  }

  Result<char32_t> to_code_point(View value) {
    if (is<Str>(value) && as<Str>(value).size() == 1) return as<Str>(value)[0];
    if (has_index(value)) {
      const Result<char32_t> code = code_below(value, 0x110000, "0x110000");
      if (!code.failed() || !thread_.catch_exception(TypeError)) return code;
    }
    return thread_.raise(TypeError, "%c requires int or char");
  }

  Result<char32_t> to_byte_code(View value) {
    if ((is<Bytes>(value) || is<ByteArray>(value)) && Sequence(value).size() == 1) {
      return Sequence(value)[0];
    }
    if (has_index(value)) return code_below(value, 256, "256");
    return thread_.raise(TypeError, "%c requires an integer in range(256) or a single byte");
  }

  Result<Value> to_integer(View value, char type, int base) {
    const Type& given = type_of(value);
    if (given.slot(Slot::Index) || given.slot(Slot::Int) || given.slot(Slot::Float)) {
      const Result<Value> number =
          base == 10 && !is_int(value) ? to_int(thread_, value) : to_index(thread_, value);
      if (!number.failed() || !thread_.catch_exception(TypeError)) return number;
    }
    return thread_.raise(TypeError, "%{} format: {} is required, not {}",
                         type == 'i' && for_bytes_ ? 'd' : type,
                         base == 10 ? "a real number" : "an integer", type_name(value));
  }

  Status append_integer(View value, const FormatSpecification& specification) {
    const auto type = static_cast<char>(specification.type);
    const int base = type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10;
    const Value number = value.is_small_int() ? Value(value) : TRY(to_integer(value, type, base));
    if (specification.precision > INT_MAX - 3) {
      return thread_.raise(OverflowError, "precision too large");
    }
    const std::string text = TRY(int_to_text(thread_, number, base));
    const char prefix[] = {'0', type};
    const std::string_view shown_prefix(prefix, specification.alternate && base != 10 ? 2U : 0U);
    if (specification.precision <= 0 && type != 'X') {
      append_number(output_, text, shown_prefix, specification);
      return {};
    }
    const std::string_view digits = std::string_view(text).substr(size_t{text[0] == '-'});
    StrBuilder padded;
    if (text[0] == '-') padded.append('-');
    padded.append_repeated('0', specification.precision - static_cast<int64_t>(digits.size()));
    for (const char32_t digit : digits) {
      padded.append(type == 'X' ? unicode::ascii_upper(digit) : digit);
    }
    TRY(padded.check(thread_));
    append_number(output_, padded.text().bytes(), shown_prefix, specification);
    return {};
  }

  Status append_real(View value, const FormatSpecification& specification) {
    Result<double> number = to_double(thread_, value);
    if (number.failed()) {
      if (!for_bytes_ || !thread_.catch_exception(TypeError)) return Failure{};
      return thread_.raise(TypeError, "float argument required, not {}", type_name(value));
    }
    StrBuilder text;
    append_float(is_bare(specification) ? output_ : text, number.take(),
                 {.type = static_cast<char>(specification.type),
                  .precision = specification.precision < 0 ? 6 : specification.precision,
                  .alternate = specification.alternate});
    if (is_bare(specification)) return {};
    TRY(text.check(thread_));
    append_number(output_, text.text().bytes(), "", specification);
    return {};
  }

  Thread& thread_;
  StrBuilder& output_;
  Text format_;
  int64_t position_ = 0;
  View values_;
  // The values that no conversion has used yet.
  Views pending_;
  Value looked_up_;
  Ref<Str> whole_;
  bool for_bytes_;
};

}  // namespace

Result<Ref<Str>> append_percent_formatted(Thread& thread, StrBuilder& output, Text format,
                                          View values, bool for_bytes) {
  return PercentFormatter(thread, output, format, values, for_bytes).run();
}

}  // namespace pyassay::runtime
