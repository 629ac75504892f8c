// Errors and warnings; the expected texts and places are those of CPython 3.12.
#include <initializer_list>
#include <string>
#include <utility>

#include "syntax/syntax.hpp"
#include "testing.hpp"

namespace pyassay::syntax {
namespace {

Diagnostics diagnose(std::string_view source, const Options& options = {}) {
  Tree tree;
  Scopes scopes;
  Diagnostics diagnostics;
  const bool succeeded =
      parse(source, options, tree, diagnostics) && analyze(tree, options, scopes, diagnostics);
  REQUIRE(succeeded == !diagnostics.error);
  return diagnostics;
}

void check_errors(std::initializer_list<std::pair<const char*, const char*>> examples) {
  for (const auto& [source, expected] : examples) {
    const Diagnostic error = diagnose(source).error.value_or(Diagnostic{});
    CHECK(std::to_string(error.line) + ':' + std::to_string(error.offset) + '-' +
              std::to_string(error.end_line) + ':' + std::to_string(error.end_offset) + ' ' +
              error.message ==
          expected);
  }
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST_CASE("The tokenizer places its errors") {
  check_errors({
      {"x = \"abc", "1:5-1:5 unterminated string literal (detected at line 1)"},
      {"x = \"\"\"a\nb", "1:5-1:5 unterminated triple-quoted string literal (detected at line 2)"},
      {"0777",
       "1:1-1:2 leading zeros in decimal integer literals are not permitted; use an 0o prefix for "
       "octal integers"},
      {"1__0", "1:2-1:2 invalid decimal literal"},
      {"0b12", "1:4-1:4 invalid digit '2' in binary literal"},
      {"1abc", "1:1-1:1 invalid decimal literal"},
      {"é€ = 1", "1:2-1:2 invalid character '€' (U+20AC)"},
      {"(]", "1:2-1:2 closing parenthesis ']' does not match opening parenthesis '('"},
      {"x = (1,\n2", "1:5-1:0 '(' was never closed"},
      {")", "1:1-1:1 unmatched ')'"},
      {"if x:\n    a\n  b", "3:4-3:-1 unindent does not match any outer indentation level"},
      {"if x:\n\ta\n        b", "3:1-3:0 inconsistent use of tabs and spaces in indentation"},
      {"a \\ b", "1:4-1:0 unexpected character after line continuation character"},
      {"f\"{a}}\"", "1:6-1:6 f-string: single '}' is not allowed"},
      {"f\"{a:{b:{c:{d}}}}\"", "1:11-1:11 f-string: expressions nested too deeply"},
      {"\"\\N{nope}\"",
       "1:1-1:11 (unicode error) 'unicodeescape' codec can't decode bytes in position 0-7: unknown "
       "Unicode character name"},
      {"b\"\\xg\"", "1:1-1:7 (value error) invalid \\x escape at position 0"},
      {"b\"é\"", "1:1-1:5 bytes can only contain ASCII literal characters"},
  });
}

TEST_CASE("The parser names common mistakes") {
  check_errors({
      {"a b", "1:3-1:4 invalid syntax"},
      {"\"é\" + (a b)", "1:8-1:11 invalid syntax. Perhaps you forgot a comma?"},
      {"print \"x\"", "1:1-1:10 Missing parentheses in call to 'print'. Did you mean print(...)?"},
      {"x = 1 if y", "1:5-1:11 expected 'else' after 'if' expression"},
      {"f() = 1",
       "1:1-1:4 cannot assign to function call here. Maybe you meant '==' instead of '='?"},
      {"a, b += 1", "1:1-1:5 'tuple' is an illegal expression for augmented assignment"},
      {"(a, b): int", "1:1-1:7 only single target (not tuple) can be annotated"},
      {"del f()", "1:5-1:8 cannot delete function call"},
      {"for f() in x: pass", "1:5-1:8 cannot assign to function call"},
      {"if x = 3: pass", "1:4-1:9 invalid syntax. Maybe you meant '==' or ':=' instead of '='?"},
      {"if x\n  pass", "1:5-1:6 expected ':'"},
      {"def f():\npass", "2:1-2:5 expected an indented block after function definition on line 1"},
      {"  x", "1:2-1:-1 unexpected indent"},
      {"f(a=1, b)", "1:9-1:10 positional argument follows keyword argument"},
      {"f(**a, *b)", "1:6-1:10 iterable argument unpacking follows keyword argument unpacking"},
      {"f(x for x in y, 1)", "1:3-1:15 Generator expression must be parenthesized"},
      {"f(a.b=1)", "1:3-1:7 expression cannot contain assignment, perhaps you meant \"==\"?"},
      {"[*a for a in b]", "1:2-1:4 iterable unpacking cannot be used in comprehension"},
      {"{1: 2, 3}", "1:8-1:0 ':' expected after dictionary key"},
      {"def f(a=1, b): pass",
       "1:12-1:13 parameter without a default follows parameter with a default"},
      {"def f(*): pass", "1:7-1:8 named arguments must follow bare *"},
      {"lambda **a, b: 0", "1:13-1:14 arguments cannot follow var-keyword argument"},
      {"try: pass\nx", "2:1-2:2 expected 'except' or 'finally' block"},
      {"try: pass\nexcept A, B: pass", "2:8-2:12 multiple exception types must be parenthesized"},
      {"from a import b,", "1:17-1:18 trailing comma not allowed without surrounding parentheses"},
      {"f\"{}\"", "1:4-1:5 f-string: valid expression required before '}'"},
      {"f\"{a!x}\"",
       "1:6-1:7 f-string: invalid conversion character 'x': expected 's', 'r', or 'a'"},
      {"f\"{a b}\"", "1:4-1:7 invalid syntax. Perhaps you forgot a comma?"},
      {"\"a\" b\"b\"", "1:9-1:10 cannot mix bytes and nonbytes literals"},
      {"match x:\n case A(a=1, b): pass", "2:14-2:15 positional patterns follow keyword patterns"},
      {"def f[*T: int](): pass", "1:9-1:14 cannot use bound with TypeVarTuple"},
  });
}

TEST_CASE("Scope analysis rejects contradictory declarations") {
  check_errors({
      {"def f(a, a): pass", "1:10-1:11 duplicate argument 'a' in function definition"},
      {"def f(a):\n global a", "2:2-2:10 name 'a' is parameter and global"},
      {"def f():\n nonlocal a", "2:2-2:12 no binding for nonlocal 'a' found"},
      {"nonlocal a", "1:1-1:11 nonlocal declaration not allowed at module level"},
      {"def f():\n a = 1\n global a", "3:2-3:10 name 'a' is assigned to before global declaration"},
      {"def f():\n from a import *", "2:16-2:17 import * only allowed at module level"},
      {"[a := 1 for a in b]",
       "1:2-1:3 assignment expression cannot rebind comprehension iteration variable 'a'"},
      {"class C:\n [a := 1 for b in c]",
       "2:3-2:4 assignment expression within a comprehension cannot be used in a class body"},
      {"def f():\n [(yield) for a in b]", "2:4-2:9 'yield' inside list comprehension"},
      {"type A[T, T] = 1", "1:11-1:12 duplicate type parameter 'T'"},
      {"from __future__ import braces", "1:24-1:30 not a chance"},
  });
}

TEST_CASE("Misplaced code is an error on every engine") {
  check_errors({
      {"return", "1:1-1:7 'return' outside function"},
      {"def f():\n break", "2:2-2:7 'break' outside loop"},
      {"for a in b:\n def f(): continue", "2:11-2:19 'continue' not properly in loop"},
      {"yield", "1:1-1:6 'yield' outside function"},
      {"def f():\n await a", "2:2-2:9 'await' outside async function"},
      {"async def f():\n yield\n return 1", "3:2-3:10 'return' with value in async generator"},
      {"def f():\n [a async for a in b]",
       "2:2-2:22 asynchronous comprehension outside of an asynchronous function"},
      {"*a = b", "1:1-1:3 starred assignment target must be in a list or tuple"},
      {"*a, *b = c", "1:1-1:7 multiple starred expressions in assignment"},
      {"f(a=1, a=2)", "1:8-1:11 keyword argument repeated: a"},
      {"__debug__ = 1", "1:1-1:10 cannot assign to __debug__"},
      {"a\nfrom __future__ import annotations",
       "2:1-2:35 from __future__ imports must occur at the beginning of the file"},
      {"try: pass\nexcept: pass\nexcept A: pass", "2:1-2:13 default 'except:' must be last"},
      {"def f():\n try: pass\n except* A: return",
       "3:13-3:19 'break', 'continue' and 'return' cannot appear in an except* block"},
      {"match a:\n case b: pass\n case c: pass",
       "2:7-2:8 name capture 'b' makes remaining patterns unreachable"},
      {"match a:\n case [b] | [c]: pass", "2:7-2:16 alternative patterns bind different names"},
      {"match a:\n case {1: b, 1.0: c}: pass",
       "2:7-2:21 mapping pattern checks duplicate key (1.0)"},
      {"match x:\n case {18446744073709551616: a, 18446744073709551616.0: b}: pass",
       "2:7-2:59 mapping pattern checks duplicate key (1.8446744073709552e+19)"},
  });
}

TEST_CASE("Suspicious literals draw one warning") {
  for (const auto& [source, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"a is -1", "\"is\" with 'int' literal. Did you mean \"==\"?"},
           {"assert (a, b)", "assertion is always true, perhaps remove parentheses?"},
           {"(1, 2)(3)", "'tuple' object is not callable; perhaps you missed a comma?"},
           {"[1][\"a\"]",
            "list indices must be integers or slices, not str; perhaps you missed a comma?"},
           {"with (\"\\d\").a: pass", "invalid escape sequence '\\d'"},
           {"1if a else b", "invalid decimal literal"},
       }) {
    const auto warnings = diagnose(source).warnings;
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].message == expected);
  }
  CHECK(diagnose("a is ~1.0").warnings.empty());
}

TEST_CASE("Input that more lines could complete is told from wrong input") {
  Options options;
  options.mode = Mode::Single;
  options.allow_incomplete_input = options.dont_imply_dedent = true;
  for (const char* source : {"if a:", "if a:\n  b", "(1,\n", "'''a", "a = \\\n", "@a\n"}) {
    CHECK(diagnose(source, options).error.value().message == "incomplete input");
  }
  CHECK(diagnose("a b\n", options).error.value().message == "invalid syntax");
  CHECK_FALSE(diagnose("if a:\n  b\n", options).error);
}

TEST_CASE("Deep input is refused before it can overflow the stack") {
  constexpr int count = 100'000;
  for (const char* prefix : {"-", "not ", "lambda: ", "a ** ", "a if a else "}) {
    CHECK(diagnose(repeated(prefix, count) + "a").error.value().kind ==
          DiagnosticKind::MemoryError);
  }
  for (const char* suffix : {"+a", ".a", "()", "[0]"}) {
    CHECK(diagnose("a" + repeated(suffix, count)).error.value().kind ==
          DiagnosticKind::RecursionError);
    CHECK_FALSE(diagnose("a" + repeated(suffix, 2000)).error);
  }
  CHECK(diagnose(repeated("(", 201)).error.value().message == "too many nested parentheses");
}

TEST_CASE("A mistake deep in brackets is found without retrying every level") {
  for (const char* opening : {"(", "[", "{", "f(", "a[", "{a:", "[a for a in "}) {
    CHECK(diagnose(repeated(opening, 100) + "a $").error);
  }
}

}  // namespace
}  // namespace pyassay::syntax
