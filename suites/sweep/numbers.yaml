# Operators, functions and methods of int, float and complex.
suite: sweep of numbers
x-scalars: &scalars
  setup: |
    a, b, x, y, z = 12345, 67, 2.567, 1.25, 1 + 2j
x-parsing: &parsing
  setup: |
    digits, decimal, raw = '12345', '2.567', b'abcd'
x-big: &big
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    big, other = 7 ** (n * 4 + 20), 3 ** (n * 3 + 20)
    many = str(big)
x-words: &words
  setup: |
    word, factor, mask = 0xCBF29CE484222325, 0x100000001B3, 2 ** 64 - 1
benchmarks:
  - {<<: *scalars, name: "a + b", variants: {run: "a + b"}}
  - {<<: *scalars, name: "a * b", variants: {run: "a * b"}}
  - {<<: *scalars, name: "a // b", variants: {run: "a // b"}}
  - {<<: *scalars, name: "a % b", variants: {run: "a % b"}}
  - {<<: *scalars, name: "a / b", variants: {run: "a / b"}}
  - {<<: *scalars, name: "b ** 3", variants: {run: "b ** 3"}}
  - {<<: *scalars, name: "a << 3", variants: {run: "a << 3"}}
  - {<<: *scalars, name: "a & b", variants: {run: "a & b"}}
  - {<<: *scalars, name: "-a", variants: {run: "-a"}}
  - {<<: *scalars, name: "a < b", variants: {run: "a < b"}}
  - {<<: *scalars, name: "x + y", variants: {run: "x + y"}}
  - {<<: *scalars, name: "x * a", variants: {run: "x * a"}}
  - {<<: *scalars, name: "x / y", variants: {run: "x / y"}}
  - {<<: *scalars, name: "x // y", variants: {run: "x // y"}}
  - {<<: *scalars, name: "x % y", variants: {run: "x % y"}}
  - {<<: *scalars, name: "x ** y", variants: {run: "x ** y"}}
  - {<<: *scalars, name: "x < a", variants: {run: "x < a"}}
  - {<<: *scalars, name: "abs(a)", variants: {run: "abs(a)"}}
  - {<<: *scalars, name: "abs(x)", variants: {run: "abs(x)"}}
  - {<<: *scalars, name: "divmod(a, b)", variants: {run: "divmod(a, b)"}}
  - {<<: *scalars, name: "pow(a, b, 1009)", variants: {run: "pow(a, b, 1009)"}}
  - {<<: *scalars, name: "round(x)", variants: {run: "round(x)"}}
  - {<<: *scalars, name: "round(x, 2)", variants: {run: "round(x, 2)"}}
  - {<<: *scalars, name: "round(a, -2)", variants: {run: "round(a, -2)"}}
  - {<<: *scalars, name: "int(x)", variants: {run: "int(x)"}}
  - {<<: *scalars, name: "float(a)", variants: {run: "float(a)"}}
  - {<<: *scalars, name: "bool(a)", variants: {run: "bool(a)"}}
  - {<<: *scalars, name: "str(a)", variants: {run: "str(a)"}}
  - {<<: *scalars, name: "repr(x)", variants: {run: "repr(x)"}}
  - {<<: *scalars, name: "hex(a)", variants: {run: "hex(a)"}}
  - {<<: *scalars, name: "bin(a)", variants: {run: "bin(a)"}}
  - {<<: *scalars, name: "hash(x)", variants: {run: "hash(x)"}}
  - {<<: *scalars, name: "min(a, b)", variants: {run: "min(a, b)"}}
  - {<<: *scalars, name: "max(x, y)", variants: {run: "max(x, y)"}}
  - {<<: *scalars, name: "a.bit_length()", variants: {run: "a.bit_length()"}}
  - {<<: *scalars, name: "a.bit_count()", variants: {run: "a.bit_count()"}}
  - {<<: *scalars, name: "a.to_bytes(4, 'big')", variants: {run: "a.to_bytes(4, 'big')"}}
  - {<<: *scalars, name: "x.is_integer()", variants: {run: "x.is_integer()"}}
  - {<<: *scalars, name: "x.as_integer_ratio()", variants: {run: "x.as_integer_ratio()"}}
  - {<<: *scalars, name: "x.hex()", variants: {run: "x.hex()"}}
  - {<<: *scalars, name: "z * z", variants: {run: "z * z"}}
  - {<<: *scalars, name: "z / z", variants: {run: "z / z"}}
  - {<<: *scalars, name: "abs(z)", variants: {run: "abs(z)"}}
  - {<<: *scalars, name: "z.real", variants: {run: "z.real"}}
  - {<<: *scalars, name: "complex(x, y)", variants: {run: "complex(x, y)"}}
  - {<<: *scalars, name: "~a", variants: {run: "~a"}}
  - {<<: *scalars, name: "a >> 2", variants: {run: "a >> 2"}}
  - {<<: *scalars, name: "b ** -1", variants: {run: "b ** -1"}}
  - {<<: *scalars, name: "x ** 2", variants: {run: "x ** 2"}}
  - {<<: *scalars, name: "-x", variants: {run: "-x"}}
  - {<<: *scalars, name: "divmod(x, y)", variants: {run: "divmod(x, y)"}}
  - {<<: *scalars, name: "pow(b, 2)", variants: {run: "pow(b, 2)"}}
  - {<<: *scalars, name: "int(a)", variants: {run: "int(a)"}}
  - {<<: *scalars, name: "float(x)", variants: {run: "float(x)"}}
  - {<<: *scalars, name: "hash(a)", variants: {run: "hash(a)"}}
  - {<<: *scalars, name: "oct(a)", variants: {run: "oct(a)"}}
  - {<<: *scalars, name: "a.conjugate()", variants: {run: "a.conjugate()"}}
  - {<<: *scalars, name: "float.fromhex('0x1.8p1')", variants: {run: "float.fromhex('0x1.8p1')"}}
  - {<<: *scalars, name: "z + z", variants: {run: "z + z"}}
  - {<<: *scalars, name: "z ** 2", variants: {run: "z ** 2"}}
  - {<<: *scalars, name: "z * x", variants: {run: "z * x"}}
  - {<<: *scalars, name: "repr(z)", variants: {run: "repr(z)"}}
  - {<<: *parsing, name: "int(digits)", variants: {run: "int(digits)"}}
  - {<<: *parsing, name: "int(digits, 16)", variants: {run: "int(digits, 16)"}}
  - {<<: *parsing, name: "float(decimal)", variants: {run: "float(decimal)"}}
  - {<<: *parsing, name: "int.from_bytes(raw, 'big')", variants: {run: "int.from_bytes(raw, 'big')"}}
  - {<<: *big, name: "big + other", variants: {run: "big + other"}}
  - {<<: *big, name: "big * other", variants: {run: "big * other"}}
  - {<<: *big, name: "big // other", variants: {run: "big // other"}}
  - {<<: *big, name: "big % 1009", variants: {run: "big % 1009"}}
  - {<<: *big, name: "big >> 7", variants: {run: "big >> 7"}}
  - {<<: *big, name: "big ^ other", variants: {run: "big ^ other"}}
  - {<<: *big, name: "str(big)", variants: {run: "str(big)"}}
  - {<<: *big, name: "int(many)", variants: {run: "int(many)"}}
  - {<<: *big, name: "hash(big)", variants: {run: "hash(big)"}}
  - {<<: *big, name: "big - 1", variants: {run: "big - 1"}}
  - {<<: *big, name: "big * 10", variants: {run: "big * 10"}}
  - {<<: *big, name: "big << 7", variants: {run: "big << 7"}}
  - {<<: *big, name: "big & 0xFFFF", variants: {run: "big & 0xFFFF"}}
  - {<<: *big, name: "big < other", variants: {run: "big < other"}}
  - {<<: *big, name: "-big", variants: {run: "-big"}}
  - {<<: *big, name: "divmod(big, 10)", variants: {run: "divmod(big, 10)"}}
  - {<<: *big, name: "pow(other, 5, big)", variants: {run: "pow(other, 5, big)"}}
  - {<<: *big, name: "big / (big + 1)", variants: {run: "big / (big + 1)"}}
  - {<<: *big, name: "hex(big)", variants: {run: "hex(big)"}}
  - {<<: *big, name: "big.bit_length()", variants: {run: "big.bit_length()"}}
  - {<<: *big, name: "big.to_bytes(2000, 'little')", variants: {run: "big.to_bytes(2000, 'little')"}}
  - {<<: *words, name: "word * factor & mask", variants: {run: "word * factor & mask"}}
  - {<<: *words, name: "word ^ word >> 33", variants: {run: "word ^ word >> 33"}}
  - {<<: *words, name: "word + 1", variants: {run: "word + 1"}}
  - {<<: *words, name: "word % 1000003", variants: {run: "word % 1000003"}}
  - {<<: *words, name: "float(word)", variants: {run: "float(word)"}}
