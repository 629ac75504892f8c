// Encoding and decoding text by the name of a codec, and the registries of codecs and handlers.
#pragma once

#include "runtime/text/bytes.hpp"
#include "runtime/text/str.hpp"

namespace pyassay::runtime {

// text.encode(encoding, errors). The native codecs work without the `encodings` package.
Result<Ref<Bytes>> encode(Thread& thread, Str& text, std::string_view encoding = "utf-8",
                          std::string_view errors = "strict");
// str(bytes, encoding, errors). The memory must stay in place while Python code runs.
Result<Ref<Str>> decode(Thread& thread, std::string_view bytes, std::string_view encoding = "utf-8",
                        std::string_view errors = "strict");

// With `consumed`, an incomplete sequence at the end is left for the next call.
Result<Ref<Str>> decode_utf8(Thread& thread, std::string_view bytes,
                             std::string_view errors = "strict", int64_t* consumed = nullptr);

// os.fsencode(): UTF-8 with surrogateescape. make_str() is the way back.
Result<std::string> encode_file_name(Thread& thread, Str& name);

// "utf-8", "ascii", "iso8859-1", "utf-16-le" and so on, as codecs.lookup(encoding).name would give,
// or empty if the codec is not native.
std::string_view native_codec_name(std::string_view encoding);

// codecs.lookup(); imports `encodings` on first use.
Result<Value> lookup_codec(Thread& thread, std::string_view encoding);
// The same, refusing codecs that are not for text. `alternative` is what the message suggests.
Result<Value> lookup_text_codec(Thread& thread, std::string_view encoding,
                                std::string_view alternative);
Status register_codec_search(Thread& thread, View search);
void unregister_codec_search(View search);
// Calls the encoder or decoder of what lookup_codec() gave. `errors` may be omitted.
enum class CodecDirection : uint8_t { Encode, Decode };
Result<Value> apply_codec(Thread& thread, View codec, CodecDirection direction, View input,
                          std::string_view encoding, std::optional<std::string_view> errors);

Result<Value> lookup_error_handler(Thread& thread, std::string_view name);
Status register_error_handler(Thread& thread, std::string_view name, View handler);

}  // namespace pyassay::runtime
