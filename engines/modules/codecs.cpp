// _codecs: the registry and the built-in codecs. https://docs.python.org/3.12/library/codecs.html
#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"
#include "runtime/text/codec_name.hpp"
#include "runtime/text/codecs/native.hpp"

namespace pyassay::modules {
namespace {

using Errors = std::optional<CodecName>;

std::string_view handler_name(Errors errors) { return errors ? errors->or_strict() : "strict"; }

// Every codec function returns its output and how much of its input it used.
Result<Value> with_count(Result<Value> output, const int64_t& used) {
  const Value value = TRY(output);
  return make_tuple({value, make_int(used)});
}

// Holds a buffer, or the UTF-8 of a str.
Status acquire_bytes_or_text(Thread& thread, Buffer& buffer, View data) {
  const Value source = is<Str>(data) ? Value(TRY(encode(thread, as<Str>(data)))) : Value(data);
  return buffer.acquire(thread, source);
}

void unregister(Thread&, View search) { unregister_codec_search(search); }
Result<Value> lookup(Thread& thread, CodecName encoding) { return lookup_codec(thread, *encoding); }

template <CodecDirection direction>
Result<Value> apply(Thread& thread, View input, CodecName encoding, CodecName errors) {
  const Value codec = TRY(lookup_codec(thread, encoding.or_utf8()));
  return apply_codec(thread, codec, direction, input, encoding.or_utf8(), errors);
}

Status register_error(Thread& thread, CodecName name, View handler) {
  return register_error_handler(thread, *name, handler);
}
Result<Value> lookup_error(Thread& thread, CodecName name) {
  return lookup_error_handler(thread, *name);
}

template <Encoder* encoder>
Result<Value> encode_with(Thread& thread, Str& text, Errors errors) {
  return with_count(encoder(thread, text, handler_name(errors)), text.size());
}

template <int unit_size>
Result<Value> encode_units(Thread& thread, Str& text, Errors errors, int order) {
  return with_count(encode_as_units(thread, text, handler_name(errors), unit_size, order),
                    text.size());
}

Result<Value> run_decoder(Thread& thread, Decoder* decoder, const Buffer& data, Errors errors,
                          bool is_final) {
  int64_t used = data.size();
  return with_count(decoder(thread, data.view(), handler_name(errors), is_final ? nullptr : &used),
                    used);
}

template <Decoder* decoder>
Result<Value> decode_part(Thread& thread, Buffer& data, Errors errors, bool is_final) {
  return run_decoder(thread, decoder, data, errors, is_final);
}
template <Decoder* decoder>
Result<Value> decode_whole(Thread& thread, Buffer& data, Errors errors) {
  return run_decoder(thread, decoder, data, errors, true);
}
template <Decoder* decoder>
Result<Value> decode_escaped(Thread& thread, View data, Errors errors, bool is_final) {
  Buffer buffer;
  TRY(acquire_bytes_or_text(thread, buffer, data));
  return run_decoder(thread, decoder, buffer, errors, is_final);
}

template <int unit_size>
Result<Value> decode_with_order(Thread& thread, Buffer& data, Errors errors, int order,
                                bool is_final) {
  int64_t used = data.size();
  const Ref<Str> text = TRY(decode_units(thread, data.view(), handler_name(errors),
                                         is_final ? nullptr : &used, unit_size, order));
  return make_tuple({text, make_int(used), make_int(order)});
}

Result<Value> charmap_encode(Thread& thread, Str& text, Errors errors, View mapping) {
  return with_count(encode_by_map(thread, text, handler_name(errors), mapping), text.size());
}
Result<Value> charmap_decode(Thread& thread, Buffer& data, Errors errors, View mapping) {
  return with_count(decode_by_map(thread, data.view(), handler_name(errors), mapping), data.size());
}

Result<Ref<Dict>> charmap_build(Thread& thread, Str& table) {
  if (table.size() == 0) return thread.raise(TypeError, "bad argument type for built-in operation");
  Ref<Dict> mapping = make_dict();
  for (int64_t byte = 0; byte < std::min<int64_t>(table.size(), 256); ++byte) {
    if (table[byte] != 0xfffe)
      TRY(mapping->set(thread, View::small(table[byte]), View::small(byte)));
  }
  return mapping;
}

Result<Value> escape_encode(Thread& thread, Bytes& data, Errors) {
  return with_count(escape_bytes(thread, data.view()), data.size());
}
Result<Value> escape_decode(Thread& thread, View data, Errors errors) {
  Buffer buffer;
  TRY(acquire_bytes_or_text(thread, buffer, data));
  return with_count(unescape_bytes(thread, buffer.view(), handler_name(errors)), buffer.size());
}
Result<Value> readbuffer_encode(Thread& thread, View data, Errors) {
  Buffer buffer;
  TRY(acquire_bytes_or_text(thread, buffer, data));
  return with_count(copy_to_bytes(thread, buffer.view()), buffer.size());
}

constexpr const char* encodes = "The bytes, and how many characters they stand for.";
constexpr const char* decodes = "The text, and how many bytes it took.";
constexpr const char* detects = "The text, how many bytes it took, and their order.";

const Member functions[] = {
    function<&register_codec_search>("register(search_function, /)", "Add a way to find codecs."),
    function<&unregister>("unregister(search_function, /)", "Remove a way to find codecs."),
    function<&lookup>("lookup(encoding, /)", "The CodecInfo for an encoding."),
    function<&apply<CodecDirection::Encode>>("encode(obj, encoding='utf-8', errors=?'strict')",
                                             "Encode anything with a codec."),
    function<&apply<CodecDirection::Decode>>("decode(obj, encoding='utf-8', errors=?'strict')",
                                             "Decode anything with a codec."),
    function<&register_error>("register_error(errors, handler, /)", "Name an error handler."),
    function<&lookup_error>("lookup_error(name, /)", "The error handler with that name."),

    function<&encode_with<encode_as_utf8>>("utf_8_encode(str, errors=None, /)", encodes),
    function<&encode_with<encode_as_utf7>>("utf_7_encode(str, errors=None, /)", encodes),
    function<&encode_with<encode_as_ascii>>("ascii_encode(str, errors=None, /)", encodes),
    function<&encode_with<encode_as_latin1>>("latin_1_encode(str, errors=None, /)", encodes),
    function<&encode_with<encode_as_escapes>>("unicode_escape_encode(str, errors=None, /)",
                                              encodes),
    function<&encode_with<encode_as_raw_escapes>>("raw_unicode_escape_encode(str, errors=None, /)",
                                                  encodes),
    function<&encode_with<encode_in_order<2, -1>>>("utf_16_le_encode(str, errors=None, /)",
                                                   encodes),
    function<&encode_with<encode_in_order<2, 1>>>("utf_16_be_encode(str, errors=None, /)", encodes),
    function<&encode_with<encode_in_order<4, -1>>>("utf_32_le_encode(str, errors=None, /)",
                                                   encodes),
    function<&encode_with<encode_in_order<4, 1>>>("utf_32_be_encode(str, errors=None, /)", encodes),
    function<&encode_units<2>>("utf_16_encode(str, errors=None, byteorder=0, /)", encodes),
    function<&encode_units<4>>("utf_32_encode(str, errors=None, byteorder=0, /)", encodes),
    function<&charmap_encode>("charmap_encode(str, errors=None, mapping=None, /)", encodes),
    function<&escape_encode>("escape_encode(data, errors=None, /)", encodes),
    function<&readbuffer_encode>("readbuffer_encode(data, errors=None, /)", encodes),

    function<&decode_part<decode_utf8>>("utf_8_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_utf7>>("utf_7_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_whole<decode_ascii>>("ascii_decode(data, errors=None, /)", decodes),
    function<&decode_whole<decode_latin1>>("latin_1_decode(data, errors=None, /)", decodes),
    function<&decode_escaped<decode_escapes>>(
        "unicode_escape_decode(data, errors=None, final=True, /)", decodes),
    function<&decode_escaped<decode_raw_escapes>>(
        "raw_unicode_escape_decode(data, errors=None, final=True, /)", decodes),
    function<&decode_part<decode_in_order<2, 0>>>(
        "utf_16_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_in_order<2, -1>>>(
        "utf_16_le_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_in_order<2, 1>>>(
        "utf_16_be_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_in_order<4, 0>>>(
        "utf_32_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_in_order<4, -1>>>(
        "utf_32_le_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_part<decode_in_order<4, 1>>>(
        "utf_32_be_decode(data, errors=None, final=False, /)", decodes),
    function<&decode_with_order<2>>(
        "utf_16_ex_decode(data, errors=None, byteorder=0, final=False, /)", detects),
    function<&decode_with_order<4>>(
        "utf_32_ex_decode(data, errors=None, byteorder=0, final=False, /)", detects),
    function<&charmap_decode>("charmap_decode(data, errors=None, mapping=None, /)", decodes),
    function<&escape_decode>("escape_decode(data, errors=None, /)", decodes),
    function<&charmap_build>("charmap_build(map, /)", "The encoding table for a decoding table."),
};

}  // namespace

extern const NativeModule codecs_module{"_codecs", "The codec registry and the built-in codecs.",
                                        functions};

}  // namespace pyassay::modules
