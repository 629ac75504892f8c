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
