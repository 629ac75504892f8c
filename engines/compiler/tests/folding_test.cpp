// The folder's limits, its notes and its switch. CPython 3.12 folds exactly the same expressions.
#include "compiler/tests/compiling.hpp"
#include "testing.hpp"

using namespace pyassay::compiler;
using pyassay::runtime::FoldNote;
using testing::compiled;
using testing::shown;

namespace {

FoldNote last_note(const std::string& expression) {
  std::vector<FoldNote> notes;
  compiled("x = " + expression, {.notes = &notes});
  REQUIRE_FALSE(notes.empty());
  return notes.back();
}

}  // namespace

TEST_CASE("expressions at the limits are folded") {
  for (const char* expression :
       {"3**64", "2**63 * 2**63", "1 << 127", "'ab' * 2048", "2048 * b'ab'", "(1, 2) * 128",
        "((1,) * 255,) * 4", "0**1000", "'' * 10**6", "2**-200"}) {
    CAPTURE(expression);
    CHECK(last_note(expression).folded);
  }
}

TEST_CASE("a note says why an expression is not folded") {
  const std::pair<const char*, const char*> cases[] = {
      {"3**65", "2 bits x 65 > 128"},
      {"2**64 * 2**63", "65 bits + 64 > 128"},
      {"1 << 128", "1 bit + 128 > 128"},
      {"'ab' * 2049", "2 characters x 2049 > 4096"},
      {"(1, 2) * 129", "2 items x 129 > 256"},
      {"((1,) * 255,) * 5", "256 nested items x 5 > 1024"},
      {"'a' * -1", "the count is negative"},
      {"'%d' % 1", "formatting can give text of any length"},
      {"1 / 0", "it raises ZeroDivisionError"},
      {"(1, 2)[2]", "it raises IndexError"},
  };
  for (const auto& [expression, reason] : cases) {
    const FoldNote note = last_note(expression);
    CAPTURE(expression);
    CHECK_FALSE(note.folded);
    CHECK(note.reason == reason);
  }
}

TEST_CASE("a note shows the operation with its operands folded") {
  const FoldNote note = last_note("3**(64+1)");
  CHECK(note.expression == "3 ** 65");
  CHECK(note.span.column == 4);
  CHECK(note.span.end_column == 13);
}

TEST_CASE("with folding off, operations stay but __debug__ is still a constant") {
  const char* source = "x = 2 + 3; y = __debug__";
  CHECK(shown(compiled(source)->constants) == "(5, True, None)");
  CHECK(shown(compiled(source, {.enabled = false})->constants) == "(2, 3, True, None)");
}

TEST_CASE("constants are merged only when their types and signs agree") {
  CHECK(
      shown(
          compiled(
              "a = 1; b = 1.0; c = True; d = 0.0; e = -0.0; f = 1; g = (0,); h = (0.0,); i = (0,)")
              ->constants) == "(1, 1.0, True, 0.0, -0.0, (0,), (0.0,), None)");
}

TEST_CASE("a folded string is no docstring") {
  CHECK(shown(testing::first_definition("def f(): 'a' + 'b'")->constants) == "(None,)");
}
