// From objects to JSON text without indentation.
#include <algorithm>
#include <cmath>

#include "modules/json/json.hpp"
#include "runtime/containers/item_reader.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/text/lanes.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::modules::json {
namespace {

void append_escape(StrBuilder& output, char32_t c) {
  if (c > 0xffff) {
    append_escape(output, unicode::high_surrogate_of(c));
    return append_escape(output, unicode::low_surrogate_of(c));
  }
  output.append('\\');
  if (c == '"' || c == '\\') return output.append(c);
  if (c >= '\b' && c <= '\r' && c != '\v') return output.append("btn fr"[c - '\b']);
  output.append('u');
  output.append_hex(c, 4);
}

void append_quoted(StrBuilder& output, Text text, bool ascii_only) {
  const char32_t highest = ascii_only ? '~' : unicode::largest_code_point;
  output.append('"');
  for (int64_t at = 0; at < text.size(); ++at) {
    const int64_t start = at;
    if (text.width == 1) {
      at = find_byte(text.data, at, text.size(), [=](Lanes bytes) {
        return (bytes < ' ') | (bytes > static_cast<uint8_t>(highest)) | (bytes == '"') |
               (bytes == '\\');
      });
    } else {
      const auto is_plain = [=](char32_t c) {
        return c >= ' ' && c <= highest && c != '"' && c != '\\';
      };
      while (at < text.size() && is_plain(text[at])) ++at;
    }
    output.append(text.slice(start, at));
    if (at < text.size()) append_escape(output, text[at]);
  }
  output.append('"');
}

Result<Value> quoted(Thread& thread, View text, bool ascii_only) {
  if (!is<Str>(text))
    return thread.raise(TypeError, "first argument must be a string, not {}", type_name(text));
  StrBuilder output;
  append_quoted(output, as<Str>(text), ascii_only);
  return output.finish(thread);
}

struct Encoder : Object {
  // Only whether it is None matters: the containers being written are kept in the Writer.
  Value markers;
  Value fallback;
  Value quote_function;
  Value indent;
  Ref<Str> key_separator;
  Ref<Str> item_separator;
  bool sort_keys;
  bool skip_keys;
  bool allow_nan;
  void trace(Tracer& tracer) { tracer(markers, fallback, quote_function, indent); }
};

class Writer {
 public:
  Writer(Thread& thread, const Encoder& encoder) : thread_(thread), encoder_(encoder) {
    const auto* const function = try_as<NativeFunction>(encoder.quote_function);
    const std::string_view name = function != nullptr ? name_of(*function->native) : "";
    ascii_only_ = name == "encode_basestring_ascii";
    quotes_natively_ = ascii_only_ || name == "encode_basestring";
  }

  Status write(View value) {
    if (is<Str>(value)) return write_string(value);
    if (TRY(write_scalar(value))) return {};
    const Nesting nesting(thread_);
    TRY(nesting.check(" while encoding a JSON object"));
    if (!encoder_.markers.is_none() &&
        std::find(open_.begin(), open_.end(), value) != open_.end()) {
      return thread_.raise(ValueError, "Circular reference detected");
    }
    open_.push_back(value);
    if (is<Dict>(value)) {
      TRY(write_object(value));
    } else if (is<List>(value) || is<Tuple>(value)) {
      TRY(write_array(value));
    } else {
      TRY(write(TRY(call(thread_, encoder_.fallback, value))));
    }
    open_.pop_back();
    return {};
  }

  StrBuilder output;

 private:
  Status write_string(View text) {
    if (quotes_natively_) {
      append_quoted(output, as<Str>(text), ascii_only_);
      return {};
    }
    const Value result = TRY(call(thread_, encoder_.quote_function, text));
    if (!is<Str>(result))
      return thread_.raise(TypeError, "encoder() must return a string, not {}", type_name(result));
    output.append(as<Str>(result));
    return {};
  }

  // Returns false, having written nothing, unless the value is None or a number.
  Result<bool> write_scalar(View value) {
    if (value.is_small_int()) {
      append_small_int(output, value.small_int());
    } else if (value.is_none() || value.is_bool()) {
      output.append(value.is_none() ? "null" : value == True ? "true" : "false");
    } else if (is_int(value)) {
      const Value digits = TRY(int_type.slot<Slot::Repr>()(thread_, value));
      output.append(as<Str>(digits));
    } else if (!is_float(value)) {
      return false;
    } else if (const double number = float_value(value); std::isfinite(number)) {
      append_float(output, number, {.keeps_fraction = true});
    } else if (encoder_.allow_nan) {
      output.append(std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
    } else {
      return thread_.raise(ValueError, "Out of range float values are not JSON compliant: {}",
                           float_repr(number));
    }
    return true;
  }

  void separate(bool& is_first) {
    if (!std::exchange(is_first, false)) output.append(encoder_.item_separator);
  }

  Status write_array(View items) {
    bool is_first = true;
    output.append('[');
    TRY(read_each(thread_, items, [&](const Value& item) {
      separate(is_first);
      return write(item);
    }));
    output.append(']');
    return {};
  }

  Status write_member(const Value& key, const Value& value, bool& is_first) {
    if (is<Str>(key)) {
      separate(is_first);
      TRY(write_string(key));
    } else if (key.is_none() || is_int(key) || is_float(key)) {
      separate(is_first);
      output.append('"');
      TRY(write_scalar(key));
      output.append('"');
    } else if (encoder_.skip_keys) {
      return {};
    } else {
      return thread_.raise(TypeError, "keys must be str, int, float, bool or None, not {}",
                           type_name(key));
    }
    output.append(encoder_.key_separator);
    return write(value);
  }

  Status write_object(View members) {
    bool is_first = true;
    output.append('{');
    // A subclass is asked for its items only if it really holds some.
    if ((is_exactly<Dict>(members) && !encoder_.sort_keys) || as<Dict>(members).size() == 0) {
      for (int64_t position = 0; const DictEntry* entry = as<Dict>(members).next(position);) {
        TRY(write_member(Value(entry->key), Value(entry->value), is_first));
      }
    } else {
      const Ref<List> items =
          TRY(to_list(thread_, TRY(call_method(thread_, members, "items"_name))));
      if (encoder_.sort_keys) TRY(items->sort(thread_));
      TRY(for_each(thread_, items, [&](const Value& item) -> Status {
        const Tuple* const pair = try_as<Tuple>(item);
        if (pair == nullptr || pair->size() != 2)
          return thread_.raise(ValueError, "items must return 2-tuples");
        return write_member((*pair)[0], (*pair)[1], is_first);
      }));
    }
    output.append('}');
    return {};
  }

  Thread& thread_;
  const Encoder& encoder_;
  bool ascii_only_;
  bool quotes_natively_;
  std::vector<View> open_;
};

Result<Value> create(Thread& thread, Type& type, View markers, View fallback, View quote_function,
                     View indent, Str& key_separator, Str& item_separator, bool sort_keys,
                     bool skip_keys, bool allow_nan) {
  if (!markers.is_none() && !is<Dict>(markers)) {
    return thread.raise(TypeError, "make_encoder() argument 1 must be dict or None, not {}",
                        type_name(markers));
  }
  return make_as<Encoder>(type, markers, fallback, quote_function, indent, key_separator,
                          item_separator, sort_keys, skip_keys, allow_nan);
}

Result<Value> encode(Thread& thread, Encoder& self, View value, int64_t) {
  Writer writer(thread, self);
  TRY(writer.write(value));
  const Ref<Str> text = TRY(writer.output.finish(thread));
  return make_tuple({text});
}

const Member members[] = {
    constructor<&create,
                "make_encoder(markers, default, encoder, indent, key_separator, "
                "item_separator, sort_keys, skipkeys, allow_nan)">(),
    slot<Slot::VectorCall,
         &detail::construct<&encode, "_iterencode(obj, _current_indent_level)">>(),
    field<&Encoder::markers>("markers"),
    field<&Encoder::fallback>("default"),
    field<&Encoder::quote_function>("encoder"),
    field<&Encoder::indent>("indent"),
    field<&Encoder::key_separator>("key_separator"),
    field<&Encoder::item_separator>("item_separator"),
    field<&Encoder::sort_keys>("sort_keys"),
    field<&Encoder::skip_keys>("skipkeys"),
};

}  // namespace

Type encoder_type{layout_of<Encoder>, "_json.Encoder", members, {.doc = "Writes one JSON value."}};

Result<Value> quote(Thread& thread, View text) { return quoted(thread, text, false); }
Result<Value> quote_as_ascii(Thread& thread, View text) { return quoted(thread, text, true); }

}  // namespace pyassay::modules::json
