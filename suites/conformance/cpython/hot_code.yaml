# Each loop runs long enough to be compiled, and then breaks something that has held so far.
suite: hot code
reference: https://docs.python.org/3.12/reference/executionmodel.html
level: cpython
cases:
  - name: an int grows past a machine word by addition
    code: |
      def f():
          total = 2 ** 63 - 2900
          for i in range(3000): total += 1
          return total
      f()
    value: 9223372036854775908
  - name: an int falls past a machine word by subtraction
    code: |
      def f():
          total = 2900 - 2 ** 62
          for i in range(3000): total -= 1
          return total, -total
      f()
    value: "(-4611686018427388004, 4611686018427388004)"
  - name: a product outgrows a machine word
    code: |
      def f():
          for i in range(3000):
              factor = 3 if i < 2990 else 2 ** 61
              product = i * factor
          return product
      f()
    value: 6915223184631868162048
  - name: a mask keeps the low bits of a wide product
    code: |
      def f():
          state = 1
          for i in range(3000):
              state = (state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
              state ^= state >> 33
          return state
      f()
    value: 15854746469324161425
  - name: a wide shift is masked on the next turn
    code: |
      def f():
          total = wide = 0
          for i in range(3000):
              total += wide & 0xFFFF
              wide = 2 << (i & 63)
          return total
      f()
    value: 3080098
  - name: a shift count grows past a machine word
    code: |
      def f():
          for i in range(3000):
              count = i & 7 if i < 2990 else 64
              results = i >> count, -i >> count, i << count
          return results
      f()
    value: "(0, -1, 55321785477054945296384)"
  - name: a shift count turns negative
    code: |
      def f():
          try:
              for i in range(3000): 1 >> (2900 - i)
          except ValueError:
              return i
      f()
    value: 2901
  - name: floor division rounds down once the operands turn negative
    code: |
      def f():
          results = []
          for i in range(3000):
              a, b = (i, 7) if i < 2997 else ((-i, 7), (i, -7), (-i, -7))[i - 2997]
              results.append((a // b, a % b))
          return results[-3:]
      f()
    value: "[(-429, 6), (-429, -5), (428, -3)]"
  - name: a divisor that is set to one on every turn divides by one
    code: |
      def f():
          total = 0
          divisor = 1
          for i in range(3000):
              total += i // divisor + i % divisor
              divisor = 1
          return total
      f()
    value: 4498500
  - name: a divisor reaches zero
    code: |
      def f():
          total = 0
          try:
              for i in range(3000): total += 10000 // (2900 - i)
          except ZeroDivisionError:
              return i, total
      f()
    value: "(2900, 84035)"
  - name: a sum of ints turns into a float
    code: |
      def f():
          total = 0
          for i in range(3000): total += 1 if i != 2900 else 0.5
          return total
      f()
    value: 2999.5
  - name: a float overflows to infinity
    code: |
      def f():
          x = 1.0
          for i in range(3000): x *= 1.27
          return x, -x
      f()
    value: "(inf, -inf)"
  - name: a zero keeps its sign
    code: |
      def f():
          for i in range(3000):
              x = float(2999 - i)
              results = -x, x * -1.0, abs(-x), -x + 0.0
          return results
      f()
    value: "(-0.0, -0.0, 0.0, 0.0)"
  - name: a NaN is itself but not equal to itself
    code: |
      def f():
          for i in range(3000):
              x = (1.0 if i < 2990 else float("inf")) * 0.0
              y = x
              results = x is y, x == y, x < 1.0, x >= 1.0
          return results
      f()
    value: "(True, False, False, False)"
  - name: arithmetic on bools gives ints
    code: |
      def f():
          for i in range(3000):
              a, b = i > 5, i > 2990
              results = a + b, a * b, a >> 0, -a
          return results
      f()
    value: "(2, 1, 1, -1)"
  - name: a character keeps its code when an equal one is read elsewhere
    code: |
      def f(text):
          total = 0
          for i in range(len(text)):
              letter = chr(97)
              if text[i] == "a": found = text[i]
              total += ord(letter)
          return total
      f("ab" * 1500)
    value: 291000
  - name: a string with wider characters comes along
    code: |
      def f():
          for i in range(3000):
              text = "abc" if i < 2990 else "a\u0162c"
              results = ord(text[1]), text[1] == "b"
          return results
      f()
    value: "(354, False)"
  - name: extending a string leaves its alias alone
    code: |
      def f():
          for i in range(3000):
              text = str(i)
              alias = text if i >= 2990 else ""
              text += "!"
          return text, alias
      f()
    value: "('2999!', '2999')"
  - name: an index turns negative and then leaves the list
    code: |
      def f(items):
          try:
              for i in range(3000): last = items[i % 3 if i < 2900 else 2899 - i]
          except IndexError:
              return i, last
      f([10, 20, 30])
    value: "(2903, 10)"
  - name: two lists turn out to be one
    code: |
      def step(a, b):
          a[0] = 1
          b[0] = 2
          return a[0]
      def f(a, b):
          return sum([step(a, b if i < 2990 else a) for i in range(3000)])
      f([0], [0])
    value: 3010
  - name: a list shrinks while it is iterated
    code: |
      def f():
          items = list(range(3000))
          for item in items:
              if item >= 2900: items.pop()
          return item, len(items)
      f()
    value: "(2949, 2950)"
  - name: a value is replaced while its dict is iterated
    code: |
      def f():
          table = dict.fromkeys(range(3000), 1)
          total = count = 0
          for value in table.values():
              total += value
              count += 1
              if count == 2900:
                  for key in table: table[key] = 1000
          return total
      f()
    value: 102900
  - name: zip is given one iterator twice
    code: |
      def f():
          for i in range(3000):
              first = iter([1, 2, 3, 4, 5])
              second = iter([6, 7]) if i < 2990 else first
              for a, b in zip(first, second): pass
          return a, b, list(first)
      f()
    value: "(3, 4, [])"
  - name: an iterator goes on from where its loop was left
    code: |
      def f():
          pairs = enumerate(range(10, 3010))
          for index, item in pairs:
              if index == 2900: break
          return next(pairs)
      f()
    value: "(2901, 2911)"
  - name: a bytearray moves as it grows
    code: |
      def f(data):
          total = 0
          for i in range(3000):
              if i == 2900: data.extend(bytes(100000))
              data[0] = i & 255
              total += data[0] + data[-1]
          return total
      f(bytearray(1))
    value: 738402
  - name: a write through a memoryview is seen in the array
    requires: [array]
    code: |
      from array import array
      def f(items):
          view = memoryview(items)
          total = 0
          for i in range(3000):
              if i == 2900: view[0] = -5
              total += items[0]
          return total
      f(array("h", [1]))
    value: 2400
  - name: a global is rebound by a callee
    code: |
      step = 1
      def change(i):
          global step
          if i == 2900: step = 1000
      def f():
          total = 0
          for i in range(3000):
              change(i)
              total += step
          return total
      f()
    value: 102900
  - name: a global is deleted through its dict
    code: |
      step = 1
      def f():
          try:
              for i in range(3000):
                  if i == 2900: del globals()["step"]
                  step + 1
          except NameError:
              return i
      f()
    value: 2900
  - name: a global comes to hide a built-in
    code: |
      def f():
          total = 0
          for i in range(3000):
              if i == 2900: globals()["len"] = lambda items: 1000
              total += len("ab")
          return total
      f()
    value: 105800
  - name: an attribute outlives the global that it was
    requires: [types]
    code: |
      import types
      space = types.new_class("Namespace")()
      space.item = None
      space.__dict__ = globals()
      item = [0]
      def f():
          global item
          total = 0
          for i in range(3000):
              old = space.item
              item = [i]
              other = [-1]
              total += old[0]
          return total
      f()
    value: 4495501
  - name: a cell is changed by another closure
    code: |
      def f():
          step = 1
          def change(i):
              nonlocal step
              if i == 2900: step = 0.5
          total = 0
          for i in range(3000):
              change(i)
              total += step
          return total
      f()
    value: 2950.0
  - name: a function gets other code
    requires: [types]
    code: |
      import types
      g = types.FunctionType((lambda: 1).__code__, {})
      def f():
          total = 0
          for i in range(3000):
              if i == 2900: g.__code__ = (lambda: 1000).__code__
              total += g()
          return total
      f()
    value: 102900
  - name: a function gets other defaults
    requires: [types]
    code: |
      import types
      g = types.FunctionType((lambda a, *, b: a + b).__code__, {}, "g", (1,))
      g.__kwdefaults__ = {"b": 1}
      def f():
          total = 0
          for i in range(3000):
              if i == 2900: g.__defaults__ = (100,)
              if i == 2990: g.__kwdefaults__["b"] = 100000
              total += g()
          return total
      f()
    value: 1015890
  - name: a base class gets another method
    code: |
      class Base:
          def value(self): return 1
      class Derived(Base): pass
      def f(item):
          total = 0
          for i in range(3000):
              if i == 2900: Base.value = lambda self: 1000
              total += item.value()
          return total
      f(Derived())
    value: 102900
  - name: an instance comes to hide its method
    code: |
      class A:
          def value(self): return 1
      def f(item):
          total = 0
          for i in range(3000):
              if i == 2900: item.value = lambda: 1000
              total += item.value()
          return total
      f(A())
    value: 102900
  - name: a property comes to hide an attribute
    requires: [types]
    code: |
      import types
      A = types.new_class("A")
      def f(item):
          item.value = 1
          total = 0
          for i in range(3000):
              if i == 2900: A.value = property(lambda self: 1000)
              total += item.value
          return total
      f(A())
    value: 102900
  - name: an instance gets another class
    requires: [types]
    code: |
      import types
      A, B = types.new_class("A"), types.new_class("B")
      A.value, B.value = 1, 1000
      def f(item):
          total = 0
          for i in range(3000):
              if i == 2900: item.__class__ = B
              total += item.value + isinstance(item, A)
          return total
      f(A())
    value: 105800
  - name: a class gets other bases
    requires: [types]
    code: |
      import types
      class A: value = 1
      class B: value = 1000
      C = types.new_class("C", (A,))
      def f(item):
          total = 0
          for i in range(3000):
              if i == 2900: C.__bases__ = (B,)
              total += item.value + isinstance(item, A)
          return total
      f(C())
    value: 105800
  - name: an operator starts to decline
    code: |
      class Left:
          def __add__(self, other): return 1 if other.is_known else NotImplemented
      class Right:
          def __radd__(self, other): return 1000
      def f(left, right):
          total = 0
          for i in range(3000):
              right.is_known = i < 2900
              total += left + right
          return total
      f(Left(), Right())
    value: 102900
  - name: an initializer starts to return a value
    code: |
      class A:
          def __init__(self, i): return None if i < 2900 else i
      def f():
          try:
              for i in range(3000): A(i)
          except TypeError:
              return i
      f()
    value: 2900
  - name: an instance that refers to itself lacks the attribute that it skipped
    code: |
      class A:
          def __init__(self, is_full):
              self.first = 1
              if is_full: self.second = 2
              self.itself = self
      A(True)
      def f():
          count = 0
          for i in range(3000): count += hasattr(A(False), "second")
          return count
      f()
    value: 0
  - name: an instance keeps an attribute that it got in a loop
    code: |
      class A: pass
      def make():
          item = A()
          item.first = 1
          for i in range(4):
              if i == 2: item.second = 7
          return item
      def f():
          for i in range(3000): item = make()
          return item.first, item.second
      f()
    value: "(1, 7)"
  - name: a temporary instance escapes once under two names
    code: |
      class Point:
          def __init__(self, x): self.x = x
      def f():
          for i in range(3000):
              point = Point(i)
              pair = point, point
              if i == 2900: kept = pair
              point.x += 1
          return kept[0] is kept[1], kept[0].x
      f()
    value: "(True, 2901)"
  - name: a traceback shows every call with its variables
    requires: [types]
    code: |
      import types
      def inner(i): return 1 // (2900 - i)
      def outer(i): return inner(i + 1) + 1
      def f():
          try:
              for i in range(3000): outer(i)
          except ZeroDivisionError as error:
              entry, calls = error.__traceback__, []
              while isinstance(entry, types.TracebackType):
                  calls.append((entry.tb_frame.f_code.co_name, entry.tb_frame.f_locals["i"]))
                  entry = entry.tb_next
              return calls
      f()
    value: "[('f', 2899), ('outer', 2899), ('inner', 2900)]"
  - name: a callee reads the variables of its caller
    requires: [sys, types]
    code: |
      import sys, types
      def peek(i):
          if i == 2900: return types.SimpleNamespace(**sys._getframe(1).f_locals)
      def f():
          total = 0
          for i in range(3000):
              total += i
              seen = peek(i)
              if seen: return seen.i, seen.total
      f()
    value: "(2900, 4206450)"
  - name: a tracer sees the calls made after it is set
    requires: [sys, types]
    code: |
      import sys, types
      calls = []
      def tracer(frame, event, argument): calls.append(types.SimpleNamespace(**frame.f_locals))
      def g(i): return i
      def f():
          previous = sys.gettrace()
          for i in range(3000):
              if i == 2997: sys.settrace(tracer)
              g(i)
          sys.settrace(previous)
      f()
      [call.i for call in calls]
    value: "[2997, 2998, 2999]"
  - name: a trivial call counts towards the recursion limit
    requires: [refcounts, sys]
    code: |
      import sys
      def leaf(): return 1
      def middle(): return leaf()
      def work():
          total = 0
          for i in range(3): total += middle()
          return total
      def down(n): return down(n - 1) if n else work()
      def deepest():
          limit, frame, depth = sys.getrecursionlimit(), sys._getframe(), 0
          while frame: frame, depth = frame.f_back, depth + 1
          sys.setrecursionlimit(depth + 40)
          try:
              for n in range(40, 0, -1):
                  try: return down(n) and n
                  except RecursionError: pass
          finally:
              sys.setrecursionlimit(limit)
      before = deepest()
      for i in range(3000): down(1)
      deepest() - before
    value: 0
  - name: a generator is sent a value between two turns
    code: |
      def numbers():
          for i in range(3000):
              sent = yield i
              if sent: yield sent * i
      def f(source):
          for item in source:
              if item == 2900: answer = source.send(2)
          return answer, item
      f(numbers())
    value: "(5800, 2999)"
  - name: a generator goes on through a list after meeting many classes
    code: |
      space = {"item%d" % i: type("A", (), {"value": 1})() for i in range(60)}
      source = "def totals(items):\n for item in items:\n  yield 1\n  "
      exec(source + "; ".join(name + ".value" for name in space), space)
      numbers = space["totals"]([None] * 3000)
      sum(map(next, [numbers] * 3000))
    value: 3000
  - name: a generator lets StopIteration out
    code: |
      def numbers():
          for i in range(3000):
              if i == 2900: raise StopIteration
              yield i
      def f():
          try:
              for item in numbers(): pass
          except RuntimeError:
              return item
      f()
    value: 2899
  - name: a generator iterates over itself
    code: |
      def numbers():
          for i in range(3000):
              if i == 2900:
                  for item in source: pass
              yield i
      source = numbers()
      def f():
          try:
              for item in source: pass
          except ValueError:
              return item
      f()
    value: 2899
  - name: a generator is closed when its loop is left
    requires: [refcounts]
    code: |
      log = []
      def numbers():
          try:
              for i in range(3000): yield i
          finally:
              log.append(i)
      def f():
          for item in numbers():
              if item == 2900: break
          log.append("after")
      f()
      log
    value: "[2900, 'after']"
  - name: a class gets a finalizer
    requires: [refcounts]
    code: |
      log = []
      class A:
          def __init__(self, number): self.number = number
      def f():
          for i in range(3000):
              if i == 2998: A.__del__ = lambda self: log.append(self.number)
              A(i)
          return log[:]
      f()
    value: "[2998, 2999]"
  - name: a replaced item is finalized before the next statement
    requires: [refcounts]
    code: |
      step = 1
      class Trap:
          def __del__(self):
              global step
              step = 1000
      def f(items):
          total = 0
          for i in range(3000):
              items[i] = None
              total += step
          return total
      f([Trap() if i == 2900 else [] for i in range(3000)])
    value: 102900
  - name: the bounds of a slice are always finalized in one order
    requires: [refcounts]
    code: |
      log = []
      class Bound:
          def __init__(self, number): self.number = number
          def __del__(self): log.append(self.number)
      class A:
          def __getitem__(self, key): pass
      def f(item): item[Bound(1):Bound(2):Bound(3)]
      orders = set()
      for i in range(3000):
          f(A())
          orders.add(tuple(log))
          log.clear()
      len(orders)
    value: 1
  - name: a weak reference dies with a temporary
    requires: [refcounts, weakref]
    code: |
      import weakref
      class A: pass
      def f():
          for i in range(3000):
              item = A()
              if i == 2900: reference = weakref.ref(item)
              item = None
              if i == 2900: return reference() is None
      f()
    value: True
  - name: temporaries leave no references behind
    requires: [refcounts, sys]
    code: |
      import sys
      def g(item, i): return (item, i)[0] if i != 2900 else 1 // 0
      def f(item):
          for i in range(3000):
              try: g(item, i)
              except ZeroDivisionError: pass
      item = []
      before = sys.getrefcount(item)
      f(item)
      sys.getrefcount(item) - before
    value: 0
