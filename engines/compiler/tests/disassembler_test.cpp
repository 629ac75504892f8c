// Whole code objects. Each listing and table is what CPython 3.12 gives for the same source.
#include "compiler/disassembler.hpp"

#include "compiler/tests/compiling.hpp"
#include "testing.hpp"

using namespace pyassay::compiler;
using testing::first_definition;
using testing::shown;

namespace {

std::string listing(pyassay::runtime::Code& code) {
  auto text = disassemble(testing::thread(), code);
  REQUIRE_FALSE(text.failed());
  return "\n" + text.take();
}

}  // namespace

TEST_CASE("a swap becomes reordered stores, and a deleted local is checked") {
  const auto code = first_definition(R"(
def f(a, b):
    a, b = b, a
    del a
    return a)");
  CHECK(code->stack_size == 2);
  CHECK(shown(code->line_table) ==
        R"py(b'\x80\x00\xd8\x0b\x0c\x88a\x80q\x80A\xd8\x08\t\xd8\x0b\x0c\x80H')py");
  CHECK(listing(*code) == R"(
  2           0 RESUME                   0

  3           2 LOAD_FAST                1 (b)
              4 LOAD_FAST                0 (a)
              6 STORE_FAST               1 (b)
              8 STORE_FAST               0 (a)

  4          10 DELETE_FAST              0 (a)

  5          12 LOAD_FAST_CHECK          0 (a)
             14 RETURN_VALUE
)");
}

TEST_CASE("a loop repeats its test, and each exit gets its own return") {
  const auto code = first_definition(R"(
def f(x):
    while x is not None:
        x = x.step(by=2))");
  CHECK(code->stack_size == 3);
  CHECK(listing(*code) == R"(
  2           0 RESUME                   0

  3           2 LOAD_FAST                0 (x)
              4 POP_JUMP_IF_NONE        22 (to 50)

  4     >>    6 LOAD_FAST                0 (x)
              8 LOAD_ATTR                1 (NULL|self + step)
             28 LOAD_CONST               1 (2)
             30 KW_NAMES                 2 (('by',))
             32 CALL                     1
             40 STORE_FAST               0 (x)

  3          42 LOAD_FAST                0 (x)
             44 POP_JUMP_IF_NONE         1 (to 48)
             46 JUMP_BACKWARD           21 (to 6)
        >>   48 RETURN_CONST             0 (None)
        >>   50 RETURN_CONST             0 (None)
)");
}

TEST_CASE("a finally clause is copied, and its handler goes last") {
  const auto code = first_definition(R"(
def f(x):
    try:
        return g(x)
    finally:
        x += 1)");
  CHECK(code->stack_size == 4);
  CHECK(listing(*code) == R"(
  2           0 RESUME                   0

  3           2 NOP

  4           4 LOAD_GLOBAL              1 (NULL + g)
             14 LOAD_FAST                0 (x)
             16 CALL                     1

  6          24 LOAD_FAST                0 (x)
             26 LOAD_CONST               1 (1)
             28 BINARY_OP               13 (+=)
             32 STORE_FAST               0 (x)
             34 RETURN_VALUE
        >>   36 PUSH_EXC_INFO
             38 LOAD_FAST                0 (x)
             40 LOAD_CONST               1 (1)
             42 BINARY_OP               13 (+=)
             46 STORE_FAST               0 (x)
             48 RERAISE                  0
        >>   50 COPY                     3
             52 POP_EXCEPT
             54 RERAISE                  1
ExceptionTable:
  4 to 22 -> 36 [0]
  36 to 48 -> 50 [1] lasti
)");
}

TEST_CASE("a comprehension is inlined, and formatting becomes an f-string") {
  const auto code = first_definition(R"(
def f(xs):
    return ['%5r' % (x,) for x in xs])");
  CHECK(code->stack_size == 5);
  CHECK(listing(*code) == R"(
  2           0 RESUME                   0

  3           2 LOAD_FAST                0 (xs)
              4 GET_ITER
              6 LOAD_FAST_AND_CLEAR      1 (x)
              8 SWAP                     2
             10 BUILD_LIST               0
             12 SWAP                     2
        >>   14 FOR_ITER                 6 (to 30)
             18 STORE_FAST               1 (x)
             20 LOAD_FAST                1 (x)
             22 LOAD_CONST               1 ('>5')
             24 FORMAT_VALUE             6 (repr, with format)
             26 LIST_APPEND              2
             28 JUMP_BACKWARD            8 (to 14)
        >>   30 END_FOR
             32 SWAP                     2
             34 STORE_FAST               1 (x)
             36 RETURN_VALUE
        >>   38 SWAP                     2
             40 POP_TOP
             42 SWAP                     2
             44 STORE_FAST               1 (x)
             46 RERAISE                  0
ExceptionTable:
  10 to 30 -> 38 [2]
)");
}

TEST_CASE("alternatives bind their names in one order") {
  const auto code = first_definition(R"(
def f(p):
    match p:
        case [a, b] | {0: b, 1: a}:
            yield a)");
  CHECK(code->stack_size == 5);
  CHECK(listing(*code) == R"(
  2           0 RETURN_GENERATOR
              2 POP_TOP
              4 RESUME                   0

  3           6 LOAD_FAST                0 (p)

  4           8 COPY                     1
             10 MATCH_SEQUENCE
             12 POP_JUMP_IF_FALSE        8 (to 30)
             14 GET_LEN
             16 LOAD_CONST               1 (2)
             18 COMPARE_OP              40 (==)
             22 POP_JUMP_IF_FALSE        3 (to 30)
             24 UNPACK_SEQUENCE          2
             28 JUMP_FORWARD            28 (to 86)
        >>   30 POP_TOP
             32 COPY                     1
             34 MATCH_MAPPING
             36 POP_JUMP_IF_FALSE       21 (to 80)
             38 GET_LEN
             40 LOAD_CONST               1 (2)
             42 COMPARE_OP              92 (>=)
             46 POP_JUMP_IF_FALSE       16 (to 80)
             48 LOAD_CONST               2 ((0, 1))
             50 MATCH_KEYS
             52 COPY                     1
             54 POP_JUMP_IF_NONE        10 (to 76)
             56 UNPACK_SEQUENCE          2
             60 SWAP                     2
             62 SWAP                     4
             64 SWAP                     2
             66 SWAP                     3
             68 POP_TOP
             70 POP_TOP
             72 SWAP                     2
             74 JUMP_FORWARD             5 (to 86)
        >>   76 POP_TOP
             78 POP_TOP
        >>   80 POP_TOP
             82 POP_TOP
             84 RETURN_CONST             0 (None)
        >>   86 STORE_FAST               1 (a)
             88 STORE_FAST               2 (b)
             90 POP_TOP

  5          92 LOAD_FAST                1 (a)
             94 YIELD_VALUE              1
             96 RESUME                   1
             98 POP_TOP
            100 RETURN_CONST             0 (None)
        >>  102 CALL_INTRINSIC_1         3 (INTRINSIC_STOPITERATION_ERROR)
            104 RERAISE                  1
ExceptionTable:
  4 to 100 -> 102 [0] lasti
)");
}
