// What bytes and bytearray share with each other but not with str.
#pragma once

#include "runtime/text/codec_name.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::runtime {

extern const SharedMembers byte_string_members;

// Appends what the constructor of `kind` ("bytes" or "bytearray") makes of its arguments.
Status append_constructed(Thread& thread, ByteArray& target, std::string_view kind, View source,
                          CodecName encoding, CodecName errors);
// Appends the contents of a buffer of any shape, or the ints that an iterable gives.
Status append_contents(Thread& thread, ByteArray& target, std::string_view kind, View source);

// Loads the right side of `self + other`.
Status load_addend(Thread& thread, Operand& addend, View self, View other);

// Under the -b option, warns of a likely mix-up of bytes and text.
Status warn_of_mixing(Thread& thread, const char* message);

// bytes.hex(); `separator` may be empty.
Result<Ref<Str>> bytes_to_hex(Thread& thread, std::string_view bytes, View separator, int group);
// The bytes that text such as "b9 01ef" spells.
Result<Ref<Bytes>> bytes_from_hex(Thread& thread, const Str& text);

}  // namespace pyassay::runtime
