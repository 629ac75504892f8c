suite: numeric functions
reference: https://docs.python.org/3.12/library/functions.html#abs
cases:
  - name: abs of a complex is its magnitude
    code: abs(3+4j)
    value: 5.0
  - name: abs of a bool is an int
    code: abs(True)
    value: 1
  - name: abs returns whatever __abs__ does
    code: |
      class A:
          def __abs__(self): return "abs"
      abs(A())
    value: "'abs'"
  - name: bin puts the sign before the prefix
    code: bin(-5), bin(0)
    value: ('-0b101', '0b0')
  - name: oct puts the sign before the prefix
    code: oct(-8)
    value: "'-0o10'"
  - name: hex of a big int is lower case
    code: hex(-(2**68 - 1))
    value: "'-0xfffffffffffffffff'"
  - name: hex uses __index__
    code: |
      class A:
          def __index__(self): return 255
      hex(A())
    value: "'0xff'"
  - name: hex refuses a float
    code: hex(1.0)
    raises: TypeError
  - name: divmod floors
    code: divmod(-7, 2), divmod(7, -2)
    value: ((-4, 1), (-4, -1))
  - name: divmod of floats gives floats
    code: divmod(-7.5, 2)
    value: (-4.0, 0.5)
  - name: divmod refuses complex numbers
    code: divmod(1j, 1)
    raises: TypeError
  - name: divmod tries __rdivmod__
    code: |
      class A:
          def __rdivmod__(self, other): return other
      divmod(1, A())
    value: 1
  - name: pow takes keywords
    python: ">=3.8"
    code: pow(base=2, exp=5, mod=7)
    value: 4
  - name: pow takes None for no modulus
    code: pow(2, 3, None)
    value: 8
  - name: pow with a modulus sees through a proxy in any place
    requires: [weakref]
    code: |
      import weakref
      class Power:
          def __pow__(self, exponent, modulus):
              return exponent is self, modulus is self
      power = Power()
      proxy = weakref.proxy(power)
      pow(proxy, proxy, proxy)
    value: "(True, True)"
  - name: pow passes the modulus to __pow__
    code: |
      class A:
          def __pow__(self, exponent, modulus): return modulus
      pow(A(), 2, 3)
    value: 3
  - name: round sends ties to even
    code: round(0.5), round(1.5), round(-2.5)
    value: (0, 2, -2)
  - name: round with digits keeps a float
    code: round(1.5, 0)
    value: 2.0
  - name: round with None gives an int
    code: round(1.5, None)
    value: 2
  - name: round of an int takes negative digits
    code: round(25, -1), round(35, -1)
    value: (20, 40)
  - name: round of infinity overflows
    code: round(float("inf"))
    raises: OverflowError
  - name: round with digits keeps infinity
    code: round(float("inf"), 1)
    value: inf
  - name: round refuses float digits
    code: round(1.5, 1.0)
    raises: TypeError
  - name: round passes no digits when given none
    code: |
      class A:
          def __round__(self, *digits): return digits
      round(A()), round(A(), 2)
    value: ((), (2,))
  - name: sum of nothing is the start
    code: sum([]), sum([], 1.5)
    value: (0, 1.5)
  - name: sum takes start by keyword
    python: ">=3.8"
    code: sum([1], start=2)
    value: 3
  - name: sum does not mutate the start
    code: |
      start = []
      sum([[1]], start)
      start
    value: "[]"
  - name: sum refuses a text start
    code: sum(["a"], "")
    raises: TypeError
  - name: sum crosses the machine word
    code: sum([2**62, 2**62, 2**62])
    value: 13835058055282163712
  - name: sum widens as it goes
    code: sum([1, 0.5, 1j])
    value: (1.5+1j)
  - name: sum compensates float error
    level: cpython
    python: ">=3.12"
    code: sum([0.1] * 10)
    value: 1.0
  - name: hash reduces a huge __hash__ result
    code: |
      class A:
          def __hash__(self): return 2**100
      hash(A()) < 2**64
    value: True
  - name: hash needs an int from __hash__
    code: |
      class A:
          def __hash__(self): return 1.0
      hash(A())
    raises: TypeError
  - name: round looks at the exact value
    code: round(2.675, 2), round(0.125, 2)
    value: (2.67, 0.12)
  - name: round just below a half goes down
    code: round(0.49999999999999994)
    value: 0
  - name: round keeps the sign of a zero
    code: round(-0.1, 0)
    value: -0.0
  - name: round of an int sends ties to even
    code: round(25, -1), round(-35, -1)
    value: (20, -40)
  - name: round of an int with places stays an int
    code: round(7, 2)
    value: 7
  - name: round takes more digits than a float has
    code: round(0.1, 400), round(1e300, -400)
    value: (0.1, 0.0)
  - name: round of NaN has no int
    code: round(float("nan"))
    raises: ValueError
  - name: round can overflow a float
    code: round(1.7e308, -308)
    raises: OverflowError
  - name: sum refuses a bytes start
    code: sum([], b"")
    raises: TypeError
  - name: sum of bools is an int
    code: sum([True])
    value: 1
  - name: sum adds from the left
    code: sum([(1,), (2,)], (0,))
    value: (0, 1, 2)
  - name: sum keeps an infinity
    code: sum([float("inf"), 1.0, 1.0])
    value: inf
  - name: divmod by zero raises
    code: divmod(1, 0)
    raises: ZeroDivisionError
  - name: bin of a bool is that of its int
    code: bin(True), oct(0), hex(0)
    value: ('0b1', '0o0', '0x0')
  - name: abs of the least machine word widens
    code: abs(-2**63), abs(-2**62)
    value: "(9223372036854775808, 4611686018427387904)"
  - name: abs does not fall back on __index__
    code: |
      class C:
          def __index__(self): return 1
      abs(C())
    raises: TypeError
  - name: sum starts by adding to zero
    code: |
      class C:
          def __radd__(self, other): return other
      sum([C()])
    value: 0
  - name: sum goes on with another type after floats
    code: sum([1, 0.5, 1j, 2])
    value: (3.5+1j)
  - name: sum adds a huge int to a float with an error
    code: sum([1.0, 10**400])
    raises: OverflowError
  - name: sum of negative zeros from a float start stays negative
    code: sum([-0.0], -0.0), sum([-0.0])
    value: "(-0.0, 0.0)"
  - name: sum honours __radd__ of a subclass of int
    code: |
      class I(int):
          def __radd__(self, other): return "own"
      sum([1, I(2)])
    value: "'own'"
  - name: sum honours __radd__ of a subclass of float
    code: |
      class F(float):
          def __radd__(self, other): return "own"
      sum([1.0, F(2)])
    value: "'own'"
  - name: sum of opposite infinities is NaN
    code: sum([float("inf"), 1.0, float("-inf")])
    value: nan
  - name: sum passes on an error from its generator
    code: sum(1 // n for n in (1, 0))
    raises: ZeroDivisionError
  - name: sum leaves a generator at the item that failed
    code: |
      items = (x for x in [1, "a", 2])
      try: sum(items)
      except TypeError: print(list(items))
    stdout: |
      [2]
  - name: round takes its arguments by keyword
    code: round(ndigits=1, number=0.25)
    value: 0.2
  - name: round takes digits by __index__
    code: |
      class C:
          def __index__(self): return 1
      round(0.26, C())
    value: 0.3
  - name: round refuses text
    code: round("1")
    raises: TypeError
  - name: hash of a __hash__ that returns a bool is an int
    code: |
      class C:
          def __hash__(self): return True
      hash(C())
    value: 1
  - name: hex of zero has one digit
    code: hex(0), oct(0), bin(0)
    value: "('0x0', '0o0', '0b0')"
  - name: divmod of the least machine word by minus one widens
    code: divmod(-2**63, -1), divmod(-2**62, -1)
    value: "((9223372036854775808, 0), (4611686018427387904, 0))"
  - name: divmod of an int and a float gives floats
    code: divmod(-7, 2.0)
    value: "(-4.0, 1.0)"
