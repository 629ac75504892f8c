// The codecs that are built in. Where a decoder takes `consumed` and it is not null, more input may
// follow: an unfinished sequence at the end is left over rather than an error.
#pragma once

#include "runtime/text/codecs.hpp"

namespace pyassay::runtime {

using Encoder = Result<Ref<Bytes>>(Thread&, Str& text, std::string_view errors);
using Decoder = Result<Ref<Str>>(Thread&, std::string_view bytes, std::string_view errors,
                                 int64_t* consumed);

Encoder encode_as_utf8, encode_as_utf7, encode_as_ascii, encode_as_latin1, encode_as_escapes,
    encode_as_raw_escapes;
Decoder decode_utf7, decode_ascii, decode_latin1, decode_escapes, decode_raw_escapes;

// UTF-16 and UTF-32, by `unit_size`. `order` is negative for little-endian and positive for
// big-endian; 0 writes a byte-order mark, or reads one and sets `order` from it.
Result<Ref<Bytes>> encode_as_units(Thread& thread, Str& text, std::string_view errors,
                                   int unit_size, int order);
Result<Ref<Str>> decode_units(Thread& thread, std::string_view bytes, std::string_view errors,
                              int64_t* consumed, int unit_size, int& order);

template <int unit_size, int order>
Result<Ref<Bytes>> encode_in_order(Thread& thread, Str& text, std::string_view errors) {
  return encode_as_units(thread, text, errors, unit_size, order);
}
template <int unit_size, int order>
Result<Ref<Str>> decode_in_order(Thread& thread, std::string_view bytes, std::string_view errors,
                                 int64_t* consumed) {
  int found = order;
  return decode_units(thread, bytes, errors, consumed, unit_size, found);
}

// A mapping of None stands for Latin-1.
Result<Ref<Bytes>> encode_by_map(Thread& thread, Str& text, std::string_view errors, View mapping);
Result<Ref<Str>> decode_by_map(Thread& thread, std::string_view bytes, std::string_view errors,
                               View mapping);

// The escapes of a bytes literal, in either direction.
Result<Ref<Bytes>> escape_bytes(Thread& thread, std::string_view bytes);
Result<Ref<Bytes>> unescape_bytes(Thread& thread, std::string_view bytes, std::string_view errors);

}  // namespace pyassay::runtime
