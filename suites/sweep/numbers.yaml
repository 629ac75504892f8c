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
