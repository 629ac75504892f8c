suite: sites that meet a new type after many runs
cases:
  - name: an addition of ints meets an overflow
    code: |
      def f(a): return a + a
      a = 1
      for _ in range(70): a = f(a)
      a == 2**70
    value: True
  - name: a subtraction of ints meets the least word
    code: |
      def f(a): return a - 1
      [f(-2**62 + 60 - n) for n in range(62)][-2:]
    value: "[-4611686018427387905, -4611686018427387906]"
  - name: a floor division of ints meets zero
    code: |
      def f(a): return 100 // a
      for n in range(60, -1, -1): f(n)
    raises: ZeroDivisionError
  - name: a remainder of positive ints meets a negative
    code: |
      def f(a, b): return a % b
      for n in range(60): f(n, 8)
      f(-1, 8), f(1, -8)
    value: "(7, -7)"
  - name: a shift of ints meets a negative count
    code: |
      def f(a): return 1 << a
      for n in range(70, -2, -1): f(n)
    raises: ValueError
  - name: a bitwise and of ints meets bools
    code: |
      def f(a, b): return a & b
      for n in range(60): f(n, 1)
      f(True, True)
    value: True
  - name: a true division of ints meets one beyond 53 bits
    code: |
      def f(a, b): return a / b
      for n in range(60): f(n, 3)
      f(3 * (2**53 + 1), 3) == 2.0**53, f(2**54 + 3, 2**54 - 1) > 1
    value: "(True, True)"
  - name: a product of floats leaves the ordinary range
    code: |
      def f(a): return a * 1e10
      a = 1e-320
      for _ in range(64): a = f(a)
      a
    value: inf
  - name: a division of floats meets negative zero
    code: |
      def f(a): return 1.0 / a
      for n in range(1, 60): f(n + 0.5)
      f(-0.0)
    raises: ZeroDivisionError
  - name: a negation of floats meets zero
    code: |
      def f(a): return -a
      for n in range(1, 60): f(n + 0.5)
      f(0.0), f(0)
    value: "(-0.0, 0)"
  - name: a comparison of floats meets NaN
    code: |
      def f(a):
          if a <= 1.0: return "low"
          return "other"
      for n in range(60): f(n + 0.5)
      f(float("nan"))
    value: "'other'"
  - name: a comparison of an int and a float meets one beyond 53 bits
    code: |
      def f(a, b): return a == b
      for n in range(60): f(n, 1.0)
      f(2**53 + 1, 2.0**53)
    value: False
  - name: a comparison of text meets equal text that is not the same object
    code: |
      def f(a): return a == "ab"
      for n in range(60): f("ab")
      f("".join("ab")), f("a\u20ac"), f(b"ab".decode())
    value: "(True, False, True)"
  - name: a list's subscript meets the index of its length
    code: |
      def f(a, n): return a[n]
      a = list(range(60))
      for n in range(61): f(a, n)
    raises: IndexError
  - name: a tuple's subscript meets a negative index past its start
    code: |
      def f(a, n): return a[n]
      a = tuple(range(60))
      for n in range(1, 62): f(a, -n)
    raises: IndexError
  - name: a string's subscript meets wide text
    code: |
      def f(a): return a[1]
      for n in range(60): f("ab")
      ord(f("a\u20ac")), ord(f("a\xe9"))
    value: "(8364, 233)"
  - name: a list's store meets the index of its length
    code: |
      def f(a, n): a[n] = 0
      a = list(range(60))
      for n in range(61): f(a, n)
    raises: IndexError
  - name: a bytearray's store meets 256
    code: |
      def f(a, n): a[0] = n
      a = bytearray(1)
      for n in range(200, 257): f(a, n)
    raises: ValueError
  - name: a dict's subscript meets a subclass with __missing__
    code: |
      class D(dict):
          def __missing__(self, key): return "missing"
      def f(d): return d[1]
      for n in range(60): f({1: 1})
      f(D())
    value: "'missing'"
  - name: a slice of a list meets bounds that cross
    code: |
      def f(a, low, high): return a[low:high]
      for n in range(60): f([1, 2, 3], 0, 2)
      f([1, 2, 3], 2, 1), f([1, 2, 3], -9, None), f("abc", 1, 9)
    value: "([], [1, 2, 3], 'bc')"
  - name: unpacking a pair meets three items
    code: |
      def f(pair): a, b = pair
      for n in range(60): f((1, 2))
      f((1, 2, 3))
    raises: ValueError
  - name: a loop over pairs meets a short row
    code: |
      for a, b in [(1, 2)] * 60 + [(1,)]: pass
    raises: ValueError
  - name: a loop over lists meets a dict, a string and a generator
    code: |
      def f(items):
          for last in items: pass
          return last
      for n in range(60): f([1])
      f({2: 0}), f("a"), f(a for a in [3]), f(b"a"), f(range(5, 0, -2))
    value: "(2, 'a', 3, 97, 1)"
  - name: a truth test of ints meets an empty container
    code: |
      def f(a): return 1 if a else 0
      for n in range(60): f(n)
      f([]), f(0.0), f(""), f(None), f(2**70)
    value: "(0, 0, 0, 0, 1)"
  - name: len of lists meets a class of its own
    code: |
      class C:
          def __len__(self): return 7
      def f(a): return len(a)
      for n in range(60): f([])
      f(C())
    value: 7
  - name: append on lists meets a subclass that overrides it
    code: |
      class L(list):
          def append(self, item): print("own")
      def f(a): a.append(1)
      for n in range(60): f([])
      f(L())
    stdout: own
  - name: isinstance of one class meets a tuple
    code: |
      def f(a, kind): return isinstance(a, kind)
      for n in range(60): f(n, int)
      f("a", (int, str)), f(True, int), f(1, str)
    value: "(True, True, False)"
  - name: an attribute that was in the instance is deleted
    code: |
      class C: a = "class"
      def f(c): return c.a
      c = C(); c.a = 1
      for n in range(60): f(c)
      del c.a
      f(c)
    value: "'class'"
  - name: a slot that was set is unset
    features: [slots]
    code: |
      class C: __slots__ = "a",
      def f(c): return c.a
      c = C(); c.a = 1
      for n in range(60): f(c)
      f(C())
    raises: AttributeError
  - name: a module's attribute is deleted
    code: |
      import sys
      m = type(sys)("m"); m.a = 1
      def f(): return m.a
      for n in range(60): f()
      del m.a
      f()
    raises: AttributeError
  - name: text that grows in a loop leaves its earlier alias
    code: |
      def f():
          text = ""
          for n in range(60):
              text += "a"
              if n == 50: alias = text
          return len(alias), len(text)
      f()
    value: "(51, 60)"
  - name: text that grows in a loop is widened and hashed afresh
    code: |
      def f():
          text = ""
          for n in range(60): text += "a"; hash(text)
          text += "\u20ac"
          return text in {"a" * 60 + "\u20ac"}
      f()
    value: True
  - name: a class's __init__ that returned None returns something
    code: |
      class C:
          def __init__(self, a): return a
      def f(a): return C(a)
      for n in range(60): f(None)
      f(1)
    raises: TypeError
  - name: an operator in Python that answered declines
    code: |
      class C:
          def __add__(self, other): return other
      def f(a, b): return a + b
      for n in range(60): f(C(), 1)
      f(C(), NotImplemented)
    raises: TypeError
