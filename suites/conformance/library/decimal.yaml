suite: decimal
reference: https://docs.python.org/3.12/library/decimal.html
requires: [decimal]
cases:
  - name: text keeps its digits and its exponent
    code: |
      from decimal import Decimal as D
      [str(D(t)) for t in ("1.30", "-0", " 1_000.5 ", "12e3", ".0000001", "0.000001", "٣.١")]
    value: "['1.30', '-0', '1000.5', '1.2E+4', '1E-7', '0.000001', '3.1']"
  - name: special values are read in any case
    code: |
      from decimal import Decimal as D
      [str(D(t)) for t in ("inf", "-INFINITY", "nan", "sNaN007")]
    value: "['Infinity', '-Infinity', 'NaN', 'sNaN7']"
  - name: malformed text is an invalid operation
    code: |
      from decimal import Decimal as D
      D("1.2.3")
    raises: InvalidOperation
  - name: a float is converted exactly
    code: |
      from decimal import Decimal as D
      str(D(0.1)), str(D(-0.0)), str(D(2.0**70))
    value: >-
      ('0.1000000000000000055511151231257827021181583404541015625', '-0', '1180591620717411303424')
  - name: a tuple makes the round trip
    code: |
      from decimal import Decimal as D
      tuple(D("-1.50").as_tuple()), str(D((1, (1, 5, 0), -2))), str(D((0, (), "F")))
    value: "((1, (1, 5, 0), -2), '-1.50', 'Infinity')"
  - name: sums and products keep their places
    code: |
      from decimal import Decimal as D
      [str(x) for x in (D("1.30") + D("1.2"), D("1.30") * D("1.20"), 3 - D("3.00"))]
    value: "['2.50', '1.5600', '0.00']"
  - name: a quotient that ends has no more zeros than it needs
    code: |
      from decimal import Decimal as D
      [str(x) for x in (D("2.40") / 2, D(1) / 8, D(1000) / D("0.1"), D(2) / 3)]
    value: "['1.20', '0.125', '1.000E+4', '0.6666666666666666666666666667']"
  - name: whole division truncates towards zero
    code: |
      from decimal import Decimal as D
      [str(x) for x in (D(-7) // 2, D(-7) % 2, *divmod(D("7.5"), D("-2")))]
    value: "['-3', '-1', '-3', '1.5']"
  - name: coefficients cross 64 and 128 bits
    code: |
      from decimal import Context
      context = Context(prec=100)
      sizes = [2**64 - 1, 2**64, 10**38 - 1, 2**128 - 1, 2**128, 10**45]
      all(
          (context.add(a, b), context.subtract(a, b), context.multiply(a, b), context.divmod(a, b))
          == (a + b, a - b, a * b, divmod(a, b))
          for a in sizes
          for b in sizes
      )
    value: "True"
  - name: each rounding treats ties and signs in its own way
    code: |
      import decimal
      numbers = [decimal.Decimal(t) for t in ("2.5", "-3.5", "5.1")]
      modes = "UP DOWN CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN 05UP".split()
      [" ".join(str(x.quantize(1, "ROUND_" + mode)) for x in numbers) for mode in modes]
    value: "['3 -4 6', '2 -3 5', '3 -3 6', '2 -4 5', '3 -4 5', '2 -3 5', '2 -4 5', '2 -3 6']"
  - name: a term far below the precision still steers the rounding
    code: |
      from decimal import ROUND_DOWN, ROUND_UP, Context, Decimal as D
      tiny = D("1e-999999")
      str(Context(5, ROUND_UP).add(1, tiny)), str(Context(5, ROUND_DOWN).subtract(1, tiny))
    value: "('1.0001', '0.99999')"
  - name: quantize refuses a result longer than the precision
    code: |
      from decimal import Decimal as D
      D("1e27").quantize(D("0.01"))
    raises: InvalidOperation
  - name: conversions to int round as their names say
    code: |
      from decimal import Decimal as D
      import math
      x = D("-2.5")
      int(x), round(x), math.floor(x), math.ceil(x), str(round(D("2.675"), 2))
    value: "(-2, -2, -3, -2, '2.68')"
  - name: normalize drops the zeros at the end
    code: |
      from decimal import Decimal as D
      [str(D(t).normalize()) for t in ("1.500", "1200", "-0.00")]
    value: "['1.5', '1.2E+3', '-0']"
  - name: roots and whole powers
    code: |
      from decimal import Decimal as D
      [str(x) for x in (D(2).sqrt(), D("1.00").sqrt(), D("1.05") ** 30, D(-2) ** -3)]
    value: "['1.414213562373095048801688724', '1.0', '4.321942375150662009157288199', '-0.125']"
  - name: logarithms and fractional powers follow the context
    code: |
      from decimal import Context, Decimal as D, Inexact
      context = Context(prec=12)
      results = context.exp(1), context.ln(10), context.log10(1000), context.power(2, D("0.5"))
      [str(x) for x in results], bool(context.flags[Inexact])
    value: "(['2.71828182846', '2.30258509299', '3', '1.41421356237'], True)"
  - name: equal numbers of all types compare and hash alike
    requires: [fractions]
    code: |
      from decimal import Decimal as D
      from fractions import Fraction
      equals = {D("2.50"), 2.5, Fraction(5, 2), D("25e-1")}
      len(equals), D("0.1") < 0.1, hash(D("1e30")) == hash(10**30)
    value: "(1, True, True)"
  - name: a NaN cannot be ordered
    code: |
      from decimal import Decimal as D
      D("nan") < 1
    raises: InvalidOperation
  - name: arithmetic with a float is refused
    code: |
      from decimal import Decimal as D
      D(1) + 1.0
    raises: TypeError
  - name: format rounds, groups and pads
    code: |
      from decimal import Decimal as D
      x = D("-1234.565")
      [format(x, f) for f in (".2f", ">12,.1f", "012,.0f", ".2e", ".3g", ".1%", "n")]
    value: >-
      ['-1234.56', '    -1,234.6', '-000,001,235', '-1.23e+3', '-1.23e+3', '-123456.5%',
      '-1234.565']
  - name: format can drop the sign of a zero
    python: ">=3.11"
    code: |
      from decimal import Decimal as D
      format(D("-0.001"), "z.1f")
    value: "'0.0'"
  - name: signals that are not trapped set flags
    code: |
      from decimal import Context, Decimal as D
      def outcome(operation, *operands):
          context = Context(prec=3, Emin=-9, Emax=9, traps=[], flags=[])
          result = getattr(context, operation)(*map(D, operands))
          return str(result), sorted(s.__name__ for s in context.flags if context.flags[s])
      outcome("divide", 1, 0), outcome("plus", "9.999e9"), outcome("plus", "1.25e-10")
    value: >-
      (('Infinity', ['DivisionByZero']), ('Infinity', ['Inexact', 'Overflow', 'Rounded']),
      ('1.2E-10', ['Inexact', 'Rounded', 'Subnormal', 'Underflow']))
  - name: a trapped signal raises and sets its flag
    code: |
      from decimal import Context, Inexact
      context = Context(traps=[Inexact])
      try:
          context.divide(1, 3)
      except Inexact:
          print(bool(context.flags[Inexact]))
    stdout: "True\n"
  - name: division by zero is a ZeroDivisionError
    code: |
      from decimal import Decimal as D
      try:
          D(1) / 0
      except ZeroDivisionError as error:
          print(type(error).__name__)
    stdout: "DivisionByZero\n"
  - name: a local context ends with its block
    code: |
      from decimal import Decimal as D, localcontext
      with localcontext() as context:
          context.prec = 3
          inside = D(1) / 3
      str(inside), str(D(1) / 3)
    value: "('0.333', '0.3333333333333333333333333333')"
  - name: the current context is a context variable
    level: cpython
    requires: [contextvars]
    code: |
      import contextvars, decimal
      def inner():
          decimal.setcontext(decimal.Context(prec=5))
          return decimal.getcontext().prec
      contextvars.copy_context().run(inner), decimal.getcontext().prec
    value: "(5, 28)"
  - name: numbers and contexts can be pickled
    requires: [pickle]
    code: |
      import decimal, pickle
      originals = decimal.Decimal("-1.50"), decimal.Context(prec=7, traps=[decimal.Inexact])
      number, context = pickle.loads(pickle.dumps(originals))
      str(number), context.prec, bool(context.traps[decimal.Inexact])
    value: "('-1.50', 7, True)"
  - name: arithmetic on a subclass gives a plain Decimal
    code: |
      from decimal import Decimal as D
      class Money(D):
          pass
      [type(x).__name__ for x in (Money("1.5"), Money.from_float(0.5), Money(1) + 1)]
    value: "['Money', 'Money', 'Decimal']"
  - name: the widest context costs nothing when results are exact
    code: |
      from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal as D
      context = Context(prec=MAX_PREC, Emin=MIN_EMIN, Emax=MAX_EMAX)
      huge = D("1e200000000")
      str(context.multiply(huge, huge)), str(context.add(huge, huge)), huge > 10**100
    value: "('1E+400000000', '2E+200000000', True)"
  - name: long numbers add, multiply and divide as ints do
    code: |
      from decimal import Context
      exact = Context(prec=20000)
      # Runs of nines and of zeros make carries travel, and guesses at a quotient go wrong.
      numbers = [
          number
          for size in (19, 20, 38, 39, 57, 100, 800, 2000)
          for number in (10**size - 1, 10**size + 1, 5 * 10 ** (size - 1), 7 ** (size * 13 // 11))
      ]
      [
          (a, b)
          for a in numbers
          for b in numbers
          for dividend in (a * b - 1, a * b)
          if (exact.fma(a, b, a), exact.subtract(a, b), exact.divmod(dividend, b))
          != (a * b + a, a - b, divmod(dividend, b))
      ]
    value: "[]"
  - name: numbers of thirty thousand digits multiply and divide exactly
    code: |
      import sys
      from decimal import Context
      getattr(sys, "set_int_max_str_digits", int)(0)
      exact = Context(prec=100000)
      a, b = 3**30000, 10**15000 - 7**9000
      product = exact.multiply(a, b)
      whole, rest = exact.divmod(exact.subtract(product, 1), b)
      int(product) == a * b, int(whole) == a - 1, int(rest) == b - 1, hash(product) == hash(a * b)
    value: "(True, True, True, True)"
  - name: a digit far down a long number decides its rounding and its order
    code: |
      from decimal import Decimal as D
      tie, above = D("0.125" + "0" * 500), D("0.125" + "0" * 600 + "1")
      str(tie.quantize(D("0.01"))), str(above.quantize(D("0.01"))), tie < above, tie == D("0.125")
    value: "('0.12', '0.13', True, True)"
  - name: logarithms and exponentials are right to the last digit
    code: |
      from decimal import Context, Decimal as D
      c = Context(prec=45)
      for result in (c.ln(2), c.exp(1), c.log10(D("3e-700")), c.exp(-1000), c.power(2, D("0.5"))):
          print(result)
    stdout: |
      0.693147180559945309417232121458176568075500134
      2.71828182845904523536028747135266249775724709
      -699.522878745280337562704972096744884690799871
      5.07595889754945676529180947957433691930559928E-435
      1.41421356237309504880168872420969807856967188
  - name: logarithms and exponentials keep their digits near 1
    code: |
      from decimal import Context, Decimal as D
      c = Context(prec=5)
      results = c.ln(D("1." + "0" * 200 + "3")), c.log10(D("0." + "9" * 90)), c.exp(D("-1e-900"))
      [str(result) for result in results]
    value: "['3.0000E-201', '-4.3429E-91', '1.0000']"
  - name: an exact logarithm is exact, but a fractional power never is
    code: |
      from decimal import Context, Decimal as D, Inexact
      for name, *operands in [
          ("log10", D("0.001")), ("ln", 1), ("exp", 0),
          ("power", 4, D("0.5")), ("power", 32, D("-0.4")), ("power", 1, D("0.5")),
      ]:
          c = Context(prec=5)
          print(getattr(c, name)(*operands), bool(c.flags[Inexact]))
    stdout: |
      -3 False
      0 False
      1 False
      2.0000 True
      0.25000 True
      1.0000 True
  - name: an exponential overflows and underflows
    code: |
      from decimal import Context, Decimal as D
      for exponent in ("231", "1e30", "-230", "-1e30"):
          c = Context(prec=4, Emin=-99, Emax=99, traps=[])
          print(c.exp(D(exponent)), *sorted(flag.__name__ for flag in c.flags if c.flags[flag]))
    stdout: |
      Infinity Inexact Overflow Rounded
      Infinity Inexact Overflow Rounded
      1.29E-100 Inexact Rounded Subnormal Underflow
      0E-102 Clamped Inexact Rounded Subnormal Underflow
  - name: pow with a modulus takes a Decimal in any place
    # It crashes 3.13.0.
    python: "!=3.13"
    code: |
      from decimal import Decimal as D
      results = pow(D(-2), 3, 5), pow(2, D(3), 5), pow(2, 3, D(5)), pow(D("2e9"), 10**30, 97)
      [str(result) for result in results]
    value: "['-3', '3', '3', '61']"
  - name: pow with a modulus does not mix a Decimal and a float
    code: |
      from decimal import Decimal as D
      pow(2, D(3), 5.0)
    raises: TypeError
  - name: equal numbers are told apart by sign and exponent
    code: |
      from decimal import Decimal as D
      a, b = D("1.0"), D("1.00")
      results = a.max(b), a.min(b), a.compare_total(b), D(-3).max_mag(2), D("NaN").min(a)
      [str(result) for result in results]
    value: "['1.0', '1.00', '1', '-3', '1.0']"
  - name: neighbours and the nearest remainder
    code: |
      from decimal import Context, Decimal as D
      c = Context(prec=3, Emin=-9, Emax=9)
      results = c.next_minus(1), c.next_plus(0), c.next_minus(D("inf")), c.next_toward(1, 2)
      [str(result) for result in (*results, c.remainder_near(10, 4), c.remainder_near(14, 4))]
    value: "['0.999', '1E-11', '9.99E+9', '1.01', '2', '-2']"
  - name: digits are shifted, rotated and combined within the precision
    code: |
      from decimal import Context
      c = Context(prec=22)
      print(c.shift(1234, 20), c.rotate(1234, -2), sep="\n")
      print(c.logical_invert(101), c.logical_xor(110, 11), sep="\n")
    stdout: |
      3400000000000000000000
      3400000000000000000012
      1111111111111111111010
      101
  - name: engineering text has an exponent that is a multiple of three
    code: |
      from decimal import Decimal as D
      [D(text).to_eng_string() for text in ("123e2", "1e1", "1.5e-7", "0e1", "0e-8", "12.5")]
    value: "['12.3E+3', '10', '150E-9', '0.00E+3', '0.00E-6', '12.5']"
