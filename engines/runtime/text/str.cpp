// The str type, and the methods that it does not share with bytes.
// https://docs.python.org/3.12/library/stdtypes.html#string-methods
#include "runtime/containers/common_members.hpp"
#include "runtime/numbers/digits.hpp"
#include "runtime/text/codec_name.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {
namespace {

Result<Ref<Str>> text_of(Thread& thread, View value) {
  if (is_exactly<Str>(value)) return as<Str>(value);
  return value.is_small_int() ? small_int_to_str(value.small_int()) : to_str(thread, value);
}

Result<Ref<Str>> convert(Thread& thread, View value, CodecName encoding, CodecName errors) {
  if (!value) return empty_str();
  if (!encoding && !errors) return text_of(thread, value);
  if (is<Str>(value)) return thread.raise(TypeError, "decoding str is not supported");
  if (!has_buffer(value)) {
    return thread.raise(TypeError, "decoding to str: need a bytes-like object, {} found",
                        type_name(value));
  }
  return decode_object(thread, value, encoding, errors);
}

Result<Ref<Str>> create(Thread& thread, Type& type, View value, CodecName encoding,
                        CodecName errors) {
  Ref<Str> text = TRY(convert(thread, value, encoding, errors));
  if (&type == &Str::type) return text;
  const size_t size = (text->length + 1) * text->width;
  Ref<Str> result = try_make_sized<Str>(type, size, text->length, -1, text->width, text->is_ascii);
  if (!result) return thread.raise_no_memory();
  std::memcpy(result->units<char>(), text->units<char>(), size);
  return result;
}

Result<Ref<Str>> exact(Thread& thread, Str& self) {
  return substring(thread, self, 0, self.length);
}

int64_t hash_str(Thread&, Str& self) { return self.hash(); }

Result<Value> compare_with(Thread&, Str& self, View other, Comparison comparison) {
  if (!is<Str>(other)) return NotImplemented;
  if (is_equality(comparison)) {
    return boolean(self.equals(as<Str>(other)) == (comparison == Comparison::Equal));
  }
  return boolean(holds(comparison, self.compare(as<Str>(other)), 0));
}

Result<Value> append(Thread& thread, View self, View other) {
  if (!is<Str>(other)) {
    return thread.raise(TypeError, "can only concatenate str (not \"{}\") to str",
                        type_name(other));
  }
  const View parts[] = {self, other};
  return concatenate(thread, {parts, 2});
}

Result<Ref<Bytes>> encode_as(Thread& thread, Str& self, CodecName encoding, CodecName errors) {
  if (!encoding && !errors) return encode_as_utf8(thread, self, "strict");
  return encode(thread, self, encoding.or_utf8(), errors.or_strict());
}

bool is_printable(Thread&, Str& self) {
  return self.size() == 0 || all_have(View(self), unicode::property::printable);
}
bool is_name(Thread&, Str& self) { return is_identifier(self); }

// What a translation table gives for a code point: a small int, a str or None.
Result<Value> translation_of(Thread& thread, View table, char32_t c) {
  const View key = View::small(c);
  Result<Value> found = is_exactly<Dict>(table) ? Value(TRY(as<Dict>(table).find(thread, key)))
                                                : get_item(thread, table, key);
  if (found.failed()) return thread.catch_exception(LookupError) ? key : found;
  Value mapped = found.take();
  if (!mapped) return key;
  if (mapped.is_none() || is<Str>(mapped)) return mapped;
  if (!is_int(mapped)) {
    return thread.raise(TypeError, "character mapping must return integer, None or str");
  }
  const int64_t code = int_as_int64(mapped).value_or(-1);
  if (code < 0 || code > unicode::largest_code_point) {
    return thread.raise(ValueError, "character mapping must be in range(0x110000)");
  }
  return View::small(code);
}

Result<Ref<Str>> translate(Thread& thread, Str& self, View table) {
  constexpr int32_t unknown = -2, deleted = -1;
  std::array<int32_t, 128> known;
  known.fill(unknown);
  StrBuilder output;
  for (int64_t i = 0; i < self.size(); ++i) {
    if (self.is_ascii) {
      char run[256];
      size_t size = 0;
      const auto* const units = self.units<uint8_t>() + i;
      const size_t room = std::min<size_t>(sizeof run, self.size() - i - 1);
      for (; size + 4 <= room; size += 4) {
        const auto at = [&](size_t k) { return static_cast<uint32_t>(known[units[size + k]]); };
        if ((at(0) | at(1) | at(2) | at(3)) > 0xff) break;
        const uint32_t four = at(0) | at(1) << 8 | at(2) << 16 | at(3) << 24;
        std::memcpy(run + size, &four, 4);
      }
      if (size > 0) output.append(std::string_view(run, size));
      i += static_cast<int64_t>(size);
    }
    const char32_t c = self[i];
    int32_t code = self.is_ascii ? known[c] : unknown;
    if (code == unknown) {
      const Value mapped = TRY(translation_of(thread, table, c));
      if (is<Str>(mapped)) {
        output.append(as<Str>(mapped));
        continue;
      }
      code = mapped.is_none() ? deleted : static_cast<int32_t>(mapped.small_int());
      if (self.is_ascii) known[c] = code;
    }
    if (code != deleted) output.append(static_cast<char32_t>(code));
  }
  return output.finish(thread);
}

Result<Ref<Dict>> table_from_dict(Thread& thread, View source) {
  if (!is_exactly<Dict>(source)) {
    return thread.raise(TypeError, "if you give only one argument to maketrans it must be a dict");
  }
  Ref<Dict> table = make_dict();
  for (int64_t position = 0; const DictEntry* entry = as<Dict>(source).next(position);) {
    Value key = entry->key;
    if (is<Str>(key)) {
      if (as<Str>(key).size() != 1) {
        return thread.raise(ValueError, "string keys in translate table must be of length 1");
      }
      key = View::small(as<Str>(key)[0]);
    } else if (!is_int(key)) {
      return thread.raise(TypeError, "keys in translate table must be strings or integers");
    }
    TRY(table->set(thread, key, entry->value));
  }
  return table;
}

Result<Ref<Dict>> make_table(Thread& thread, View from, View to, View dropped) {
  if (!to) return table_from_dict(thread, from);
  if (!is<Str>(to) || (dropped && !is<Str>(dropped))) {
    const View wrong = is<Str>(to) ? dropped : to;
    return thread.raise(TypeError, "maketrans() argument {} must be str, not {}",
                        is<Str>(to) ? 3 : 2, wrong.is_none() ? "None" : type_name(wrong));
  }
  if (!is<Str>(from)) {
    return thread.raise(TypeError,
                        "first maketrans argument must be a string if there is a second argument");
  }
  if (as<Str>(from).size() != as<Str>(to).size()) {
    return thread.raise(ValueError, "the first two maketrans arguments must have equal length");
  }
  Ref<Dict> table = make_dict();
  for (int64_t i = 0; i < as<Str>(from).size(); ++i) {
    TRY(table->set(thread, View::small(as<Str>(from)[i]), View::small(as<Str>(to)[i])));
  }
  for (int64_t i = 0; dropped && i < as<Str>(dropped).size(); ++i) {
    TRY(table->set(thread, View::small(as<Str>(dropped)[i]), None));
  }
  return table;
}

Result<Ref<Tuple>> new_arguments(Thread& thread, Str& self) {
  const Ref<Str> copy = TRY(copy_to_str(thread, self));
  return make_tuple({copy});
}
size_t size_in_memory(Thread&, Str& self) { return self.allocation_size(); }

const Member members[] = {
    converting_constructor<Str::type, &text_of, &create, "str(object=?, encoding=?, errors=?)">(),
    slot<Slot::Repr, &describe_str>(),
    slot<Slot::Str, &exact>(),
    slot<Slot::Hash, &hash_str>(),
    slot<Slot::Compare, &compare_with>(),
    slot<Slot::Length, &sequence_length>(),
    slot<Slot::GetItem, &sequence_item>(),
    slot<Slot::Contains, &sequence_contains>(),
    slot<Slot::Iterate, &sequence_iterate>(),
    slot<Slot::Concatenate, &append>(),
    slot<Slot::Repeat, &sequence_repeat>(),
    slot<Slot::Remainder, &sequence_modulo>(),
    slot<Slot::ReflectedRemainder, &sequence_reflected_modulo>(),
    method<&encode_as>("encode(encoding=?'utf-8', errors=?'strict')",
                       "The text as bytes, by default in UTF-8."),
    method<&fold_case>("casefold()", "A copy for comparing without regard to case."),
    method<&has_only<unicode::property::decimal>>("isdecimal()",
                                                  "Whether it is one or more decimal digits."),
    method<&has_only<unicode::property::numeric>>("isnumeric()",
                                                  "Whether it is one or more numerals."),
    method<&is_printable>("isprintable()", "Whether repr() would show every character as it is."),
    method<&is_name>("isidentifier()", "Whether it has the form of a Python name."),
    method<&translate>("translate(table, /)", "A copy with each code point looked up in a table."),
    static_method<&make_table>("maketrans(x, y=?, z=?, /)", "A table for translate()."),
    method<&format_template>("format(*args, **kwargs)", "A copy with its {fields} filled in."),
    method<&format_template_from>("format_map(mapping, /)", "As format(), from a mapping."),
    method<&format_method<&format_str>>("__format__(format_spec, /)", "The text, cut and padded."),
    method<&new_arguments>("__getnewargs__()", "What pickle passes to __new__."),
    method<&size_in_memory>("__sizeof__()", "The size in memory, in bytes."),
};

}  // namespace

Type Str::type{
    layout_of<Str>,
    "str",
    members,
    {.flags = type_flag::str_family | type_flag::subclassable | type_flag::match_self,
     .doc = "str(object='') or str(bytes, encoding, errors): an immutable run of code points.",
     .more_members = {searching_members.of(Flavor::Str), splitting_members.of(Flavor::Str),
                      reshaping_members.of(Flavor::Str)}}};

}  // namespace pyassay::runtime
