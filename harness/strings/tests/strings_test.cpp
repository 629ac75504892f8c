// Cutting, joining, quoting and escaping text.
#include "strings/strings.hpp"

#include "strings/printable.hpp"
#include "testing.hpp"

namespace pyassay::strings {

TEST_CASE("a final newline starts no line, and empty parts keep their separators") {
  CHECK(split_lines("").empty());
  CHECK(join(split_lines("\na\n\nb\n"), "|") == "|a||b");
}

TEST_CASE("overlong forms, surrogates and cut characters are not UTF-8") {
  CHECK(find_invalid_utf8("é😀") == std::string_view::npos);
  for (const std::string bad : {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"})
    CHECK(find_invalid_utf8("é" + bad) == 2);
  CHECK(valid_utf8("é\n\x1b\xe2\x82") == "é\n\x1b\\xe2\\x82");
}

TEST_CASE("users' text stays text") {
  CHECK(printable("é\x1b[0m\xff\xc2\x9b\r\n\t") == "é\\x1b[0m\\xff\\x9b\\r\n\t");
  CHECK(printable_line("a\n\t\xe2\x80\xa8") == "a\\n\\t\\u2028");
  CHECK(shell_command({"a.yaml", "it's $x", ""}) == "a.yaml 'it'\\''s $x' ''");
}

}  // namespace pyassay::strings
