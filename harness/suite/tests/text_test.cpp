// Version ranges, patterns, transcripts and the cutting of Python source.

#include "suite/python_text.hpp"
#include "suite/suite.hpp"
#include "suite/transcript.hpp"
#include "testing.hpp"

namespace pyassay::suite {

TEST_CASE("versions compare by number, as far as a clause spells them") {
  CHECK(VersionRange(">=3.9").contains("3.10.0"));
  CHECK(VersionRange("==3.12").contains("3.12.4"));
  CHECK(VersionRange("<=3.12").contains("3.12.4"));
  CHECK(VersionRange(">=3.12.0").contains("3.12"));
  CHECK_FALSE(VersionRange(">3.12").contains("3.12.4"));
  CHECK_FALSE(VersionRange("==3.1").contains("3.10.0"));
  CHECK_FALSE(VersionRange(">=3.7, !=3.9").contains("3.9.1"));
}

TEST_CASE("patterns match within suite/name") {
  CHECK(is_selected({"FOLD*limit"}, "folding", "at the limit"));
  CHECK(is_selected({"other", "3**64"}, "folding", "3**64 is folded"));
  CHECK_FALSE(is_selected({"3**64"}, "folding", "3 + 64"));
}

TEST_CASE("the final expression is cut off") {
  const auto expression_of = [](std::string_view source) {
    return split_final_expression(source).value_or(FinalExpression{"", "none"}).expression;
  };
  CHECK(expression_of("a = 1\n\nf(a,\nb)  # c; d\n") == "(\n\nf(a,\nb))");
  CHECK(expression_of("a = ';'; a == 1;") == "a == 1");
  CHECK(expression_of("'''\na\n'''") == "'''\na\n'''");
  CHECK(expression_of("f\"{d[\"#\"]:#x} {1  # }\n}\"") == "f\"{d[\"#\"]:#x} {1  # }\n}\"");
  CHECK(expression_of("lambda a=1: a") == "lambda a=1: a");
  CHECK(expression_of("*a, b") == "(*a, b)");
  for (const char* statement : {"", "if a: b; c", "if a:\n  b", "a >>= 1", "a: int",
                                "a = lambda: 1", "import a", "a for a in b", "f("}) {
    CHECK(expression_of(statement) == "none");
  }
}

TEST_CASE("a transcript is steps with their responses") {
  const std::vector<Step> steps = parse_transcript(
      ">>> for i in a:\n...     i\n...\n1\n<BLANKLINE>\n...\n\n>>> f()\nsaid\nTraceback (most "
      "recent call last):\n  File\nE: x\n");
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].source == "for i in a:\n    i\n\n");
  CHECK(steps[0].output == "1\n\n...");
  CHECK(steps[1].output == "said");
  CHECK(steps[1].raises == "E: x");
}

}  // namespace pyassay::suite
