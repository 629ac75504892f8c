// Encoding and decoding by those tables.
#pragma once

#include "modules/multibyte/tables.hpp"
#include "runtime/text/codecs/transcoding.hpp"

namespace pyassay::modules::multibyte {

inline constexpr const char* illegal_sequence = "illegal multibyte sequence";
inline constexpr const char* incomplete_sequence = "incomplete multibyte sequence";

// What the escape sequences of ISO 2022 have chosen so far, laid out as getstate() shows it.
struct Shifts {
  uint8_t sets[4] = {};
  uint8_t flags = 0;
  uint8_t unused[3] = {};
};

struct Codec : Object {
  static Type type;
  const Description* description;
  Tables tables;

  Shifts first_shifts(bool decodes) const;
  Result<Ref<Bytes>> encode(Thread& thread, Str& text, std::string_view errors, Shifts& shifts,
                            bool is_final) const;
  // With `consumed`, an unfinished sequence at the end is left over, and is no error.
  Result<Ref<Str>> decode(Thread& thread, std::string_view bytes, std::string_view errors,
                          Shifts& shifts, int64_t* consumed) const;
};

Result<Ref<Bytes>> encode_with_shifts(Thread& thread, const Codec& codec, Str& text,
                                      std::string_view errors, Shifts& shifts, bool is_final);
Status decode_with_shifts(const Codec& codec, Decoding& run, Shifts& shifts);

}  // namespace pyassay::modules::multibyte
