// The standard error handlers. https://docs.python.org/3.12/library/codecs.html#error-handlers
#include <algorithm>

#include "runtime/numbers/packed.hpp"
#include "runtime/text/codecs/native.hpp"
#include "runtime/text/codecs/transcoding.hpp"
#include "runtime/text/sequence.hpp"
#include "runtime/text/utf8.hpp"
#include "syntax/character_names.hpp"

namespace pyassay::runtime {
namespace {

namespace kind {
constexpr int encoding = 1, decoding = 2, translating = 4, any = 7;
}

// What a UnicodeError says, with its positions brought inside its object.
struct Defect {
  int kind = 0;
  Value object;
  int64_t start = 0;
  int64_t end = 0;

  Text whole() const { return Sequence(object); }
  Text text() const { return whole().slice(start, std::max(start, end)); }
};

Result<int64_t> position_in(Thread& thread, View error, Str& name) {
  const Value position = TRY(get_attribute(thread, error, name));
  return to_int64(thread, position);
}

Result<Defect> read_defect(Thread& thread, View error, int accepted_kinds) {
  Defect defect;
  defect.kind = is_instance_of(error, UnicodeEncodeError)      ? kind::encoding
                : is_instance_of(error, UnicodeDecodeError)    ? kind::decoding
                : is_instance_of(error, UnicodeTranslateError) ? kind::translating
                                                               : 0;
  if ((defect.kind & accepted_kinds) == 0) {
    return thread.raise(TypeError, "don't know how to handle {} in error callback",
                        type_name(error));
  }
  defect.object = TRY(get_attribute(thread, error, "object"_name));
  if (defect.kind == kind::decoding ? !is<Bytes>(defect.object) : !is<Str>(defect.object)) {
    return thread.raise(TypeError, "object attribute must be {}",
                        defect.kind == kind::decoding ? "bytes" : "unicode");
  }
  const int64_t size = defect.whole().size();
  defect.start =
      std::max<int64_t>(std::min(TRY(position_in(thread, error, "start"_name)), size - 1), 0);
  defect.end = std::min(std::max<int64_t>(TRY(position_in(thread, error, "end"_name)), 1), size);
  return defect;
}

Result<Value> answer(Result<Value> replacement, int64_t position) {
  const Value text = TRY(replacement);
  return make_tuple({text, make_int(position)});
}

Result<Value> strict(Thread& thread, View error) {
  if (is<BaseException>(error)) return thread.raise(as<BaseException>(error));
  return thread.raise(TypeError, "codec must pass exception instance");
}

Result<Value> ignore(Thread& thread, View error) {
  return answer(empty_str(), TRY(read_defect(thread, error, kind::any)).end);
}

Result<Value> replace(Thread& thread, View error) {
  const Defect defect = TRY(read_defect(thread, error, kind::any));
  StrBuilder output;
  output.append_repeated(defect.kind == kind::encoding ? U'?' : U'\ufffd',
                         defect.kind == kind::decoding ? 1 : defect.text().size());
  return answer(output.finish(thread), defect.end);
}

void spell_with_backslash(StrBuilder& output, char32_t c) { output.append_escape(c); }
void spell_by_name(StrBuilder& output, char32_t c) {
  const std::string name = syntax::name_of_character(c);
  if (name.empty()) return output.append_escape(c);
  output.append(fmt::format("\\N{{{}}}", name));
}

template <void (*spell)(StrBuilder&, char32_t), int accepted_kinds>
Result<Value> spell_out(Thread& thread, View error) {
  const Defect defect = TRY(read_defect(thread, error, accepted_kinds));
  const Text text = defect.text();
  StrBuilder output;
  for (int64_t i = 0; i < text.size(); ++i) spell(output, text[i]);
  return answer(output.finish(thread), defect.end);
}

Result<Value> surrogate_escape(Thread& thread, View error) {
  const Defect defect = TRY(read_defect(thread, error, kind::encoding | kind::decoding));
  const Text text = defect.text();
  StrBuilder output;
  if (defect.kind == kind::encoding) {
    for (int64_t i = 0; i < text.size(); ++i) {
      if (text[i] < 0xdc80 || text[i] > 0xdcff) return strict(thread, error);
      output.append(char32_t{text[i] - 0xdc00});
    }
    return answer(output.finish_bytes(thread), defect.end);
  }
  for (int64_t i = 0; i < std::min<int64_t>(text.size(), 4) && text[i] > 0x7f; ++i) {
    output.append(char32_t{0xdc00 + text[i]});
  }
  if (output.size() == 0) return strict(thread, error);
  return answer(output.finish(thread), defect.start + output.size());
}

Result<Value> surrogate_pass(Thread& thread, View error) {
  const Defect defect = TRY(read_defect(thread, error, kind::encoding | kind::decoding));
  const Value encoding = TRY(get_attribute(thread, error, "encoding"_name));
  if (!is<Str>(encoding)) return thread.raise(TypeError, "encoding attribute must be unicode");
  const std::string_view name = native_codec_name(as<Str>(encoding).utf8());
  if (!name.starts_with("utf-") || name == "utf-7") return strict(thread, error);
  const bool is_utf8 = name == "utf-8";
  const ItemFormat unit{ItemFormat::Kind::Unsigned,
                        static_cast<uint8_t>(name.starts_with("utf-16") ? 2 : 4),
                        name.ends_with("be") ? ByteOrder::Big : ByteOrder::Little};
  const size_t size = is_utf8 ? 3 : unit.size;

  if (defect.kind == kind::decoding) {
    const std::string_view bytes = defect.whole().from(defect.start).bytes();
    if (bytes.size() < size) return strict(thread, error);
    const char32_t c = is_utf8 ? read_utf8(bytes, true).code_point
                               : static_cast<char32_t>(unit.load_bits(bytes.data()));
    if (!unicode::is_surrogate(c)) return strict(thread, error);
    return answer(make_character(c), defect.start + static_cast<int64_t>(size));
  }
  const Text text = defect.text();
  StrBuilder output;
  for (int64_t i = 0; i < text.size(); ++i) {
    if (!unicode::is_surrogate(text[i])) return strict(thread, error);
    char bytes[8];
    if (is_utf8) {
      write_utf8(bytes, text[i]);
    } else {
      unit.store_bits(bytes, text[i]);
    }
    output.append(std::string_view(bytes, size));
  }
  return answer(output.finish_bytes(thread), defect.end);
}

const Member handlers[] = {
    function<&strict>("strict_errors(exception, /)", "Raise the exception."),
    function<&ignore>("ignore_errors(exception, /)", "Leave out what cannot be converted."),
    function<&replace>("replace_errors(exception, /)", "Put a replacement mark in its place."),
    function<&spell_out<&spell_with_backslash, kind::any>>("backslashreplace_errors(exception, /)",
                                                           "Put backslash escapes in its place."),
    function<&spell_out<&append_character_reference, kind::encoding>>(
        "xmlcharrefreplace_errors(exception, /)", "Put XML character references in its place."),
    function<&spell_out<&spell_by_name, kind::encoding>>("namereplace_errors(exception, /)",
                                                         "Put \\N{...} escapes in its place."),
    function<&surrogate_escape>("surrogateescape(exception, /)",
                                "Carry bytes that are not text as lone surrogates."),
    function<&surrogate_pass>("surrogatepass(exception, /)",
                              "Convert surrogates like other code points."),
};

}  // namespace

const Members standard_error_handlers = handlers;

}  // namespace pyassay::runtime
