// The constants of the marshal format. A value is a tag and its content; numbers are little-endian.
#pragma once

#include <cstdint>

namespace pyassay::runtime::marshal_format {

enum class Tag : std::uint8_t {
  EndOfDict = '0',
  None = 'N',
  False = 'F',
  True = 'T',
  StopIteration = 'S',
  Ellipsis = '.',
  Int32 = 'i',
  Int64 = 'I',
  BigInt = 'l',  // a signed count, then 15-bit digits
  TextFloat = 'f',
  Float = 'g',
  TextComplex = 'x',
  Complex = 'y',
  Bytes = 's',
  Str = 'u',
  InternedStr = 't',
  Ascii = 'a',
  InternedAscii = 'A',
  ShortAscii = 'z',
  ShortInternedAscii = 'Z',
  Tuple = '(',
  ShortTuple = ')',
  List = '[',
  Dict = '{',
  Set = '<',
  FrozenSet = '>',
  Code = 'c',
  // Not CPython's. The tables are a sized stream of their own, which starts out remembering the
  // file's name and then the constants that are listed before it. In its bytecode, a CACHE's
  // operand counts the CACHEs after it, which are left out.
  PackedCode = 'p',
  Reference = 'r',  // to the nth value whose tag had the `remembered` bit
};

inline constexpr std::uint8_t remembered = 0x80;
inline constexpr int deepest_nesting = 2000;
inline constexpr int digit_bits = 15;

// The versions that introduced each feature.
inline constexpr int with_binary_floats = 2;
inline constexpr int with_references = 3;
inline constexpr int with_short_forms = 4;

}  // namespace pyassay::runtime::marshal_format
