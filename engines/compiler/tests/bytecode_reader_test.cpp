// Decoding bytecode and exception tables, well-formed or not.
#include "compiler/bytecode_reader.hpp"

#include "testing.hpp"

using namespace pyassay::compiler;

namespace {

std::string bytes(std::initializer_list<std::uint8_t> values) {
  return {values.begin(), values.end()};
}

}  // namespace

TEST_CASE("prefixes are folded and caches skipped") {
  // EXTENDED_ARG 1, LOAD_CONST 2, BINARY_OP_ADD_INT with its cache, JUMP_BACKWARD 5
  const auto instructions = decode_instructions(bytes({144, 1, 100, 2, 7, 0, 0, 0, 140, 5}));
  REQUIRE(instructions.size() == 3);
  CHECK(instructions[0].opcode == Opcode::LoadConst);
  CHECK(instructions[0].operand == 258);
  CHECK(instructions[0].start == 0);
  CHECK(instructions[0].offset == 1);
  CHECK(instructions[1].opcode == Opcode::BinaryOp);
  CHECK(instructions[1].end == 4);
  CHECK(instructions[2].jump_target() == 0);
}

TEST_CASE("damaged bytecode decodes as far as it goes") {
  CHECK(decode_instructions(bytes({144, 1, 100})).empty());
  const auto unknown = decode_instructions(bytes({200, 0}));
  REQUIRE(unknown.size() == 1);
  CHECK(info(unknown[0].opcode).name.empty());
}

TEST_CASE("an exception table has numbers of several bytes, and may be cut short") {
  const auto entries =
      decode_exception_table(bytes({0x82, 0x41, 0x05, 0x42, 0x00, 0x07, 0x81, 0x02}));
  REQUIRE(entries.size() == 1);
  CHECK(entries[0].start == 2);
  CHECK(entries[0].end == 71);
  CHECK(entries[0].target == 128);
  CHECK(entries[0].depth == 3);
  CHECK(entries[0].pushes_lasti);
}
