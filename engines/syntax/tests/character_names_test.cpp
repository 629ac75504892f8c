// Names and aliases of characters; the expected values are those of CPython 3.12.
#include "syntax/character_names.hpp"

#include "testing.hpp"

namespace pyassay::syntax {
namespace {

long code_of(std::string_view name) {
  const auto character = character_named(name);
  return character ? static_cast<long>(*character) : -1;
}

TEST_CASE("A character is found by any of its aliases") {
  CHECK(code_of("line feed") == 0x0A);
  CHECK(code_of("PAD") == 0x80);
  CHECK(code_of("STRING TERMINATOR") == 0x9C);
  CHECK(code_of("LATIN CAPITAL LETTER GHA") == 0x1A2);
  CHECK(code_of("RLO") == 0x202E);
  CHECK(code_of("VS1") == 0xFE00);
  CHECK(code_of("vs17") == 0xE0100);
  CHECK(code_of("VS256") == 0xE01EF);
  for (const char* unknown : {"", "VS", "VS0", "VS01", "VS257", "NUL|SOH"}) {
    CHECK(code_of(unknown) == -1);
  }
}

TEST_CASE("Names that are made by a rule are in capitals, and Tangut has none") {
  CHECK(code_of("HANGUL SYLLABLE GA") == 0xAC00);
  CHECK(code_of("hangul syllable ga") == -1);
  CHECK(code_of("CJK UNIFIED IDEOGRAPH-4E00") == 0x4E00);
  CHECK(code_of("CJK UNIFIED IDEOGRAPH-4e00") == -1);
  CHECK(code_of("TANGUT IDEOGRAPH-17000") == -1);
  CHECK(name_of_character(0x17000).empty());
}

}  // namespace
}  // namespace pyassay::syntax
