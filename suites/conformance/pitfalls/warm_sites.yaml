suite: what a warm loop, operator or call must still do
reference: https://docs.python.org/3.12/reference/expressions.html
cases:
  - name: one loop takes iterables of several types in turn
    code: |
      def walk(items): return [item for item in items]
      for _ in range(100): walk([1])
      [walk(each) for each in ((2, 3), "a\u20ac", range(4, 6), range(9, 5, -2), {7: 0}, [8])]
    value: "[[2, 3], ['a', '\u20ac'], [4, 5], [9, 7], [7], [8]]"
  - name: a loop keeps its place when its body catches an exception
    code: |
      def survive(items):
          seen = []
          for outer in items:
              for inner in range(2):
                  try: 1 // inner
                  except ZeroDivisionError: seen.append(outer)
          return seen
      for _ in range(100): survive("ab")
      survive("xyz")
    value: "['x', 'y', 'z']"
  - name: two runs of one generator keep separate places in their loops
    features: [generator]
    code: |
      def count(stop):
          for number in range(stop): yield number
      for _ in range(100): list(count(2))
      first, second = count(5), count(5)
      next(first), next(first), next(second), next(first)
    value: (0, 1, 0, 2)
  - name: assigning to the variable of a warm range loop does not steer it
    code: |
      def rounds(stop):
          total = 0
          for number in range(stop):
              number = stop = 100
              total += 1
          return total
      for _ in range(100): rounds(2)
      rounds(3), rounds(True), rounds(-1)
    value: (3, 1, 0)
  - name: a warm range loop crosses the size of a machine word
    code: |
      def offsets(start): return [number - start for number in range(start, start + 3)]
      for _ in range(100): offsets(0)
      [offsets(2 ** bits - 2) for bits in (31, 62, 63)]
    value: "[[0, 1, 2], [0, 1, 2], [0, 1, 2]]"
  - name: a warm operator method that declines leaves the answer to the other operand
    code: |
      class A:
          def __add__(self, other): return "left" if isinstance(other, A) else NotImplemented
      class B:
          def __radd__(self, other): return "right"
      def add(left, right): return left + right
      for _ in range(100): add(A(), A())
      try: add(A(), 1)
      except TypeError: print("refused")
      print(add(A(), B()))
    stdout: |
      refused
      right
  - name: a subclass's reflected method goes first at a warm operator
    code: |
      class A:
          def __sub__(self, other): return "base"
      class B(A):
          def __rsub__(self, other): return "subclass"
      def subtract(left, right): return left - right
      for _ in range(100): subtract(A(), A())
      subtract(A(), B())
    value: "'subclass'"
  - name: a warm comparison that is declined is mirrored
    code: |
      class A:
          def __init__(self, answer): self.answer = answer
          def __lt__(self, other): return self.answer
          def __gt__(self, other): return []
      def choose(left, right): return "yes" if left < right else "no"
      for _ in range(100): choose(A(True), A(True))
      choose(A("true"), A(0)), choose(A(NotImplemented), A(0))
    value: ('yes', 'no')
  - name: a warm call does not share the caller's keyword dict
    code: |
      def spoil(**named): named.clear()
      def forward(*positional, **named):
          spoil(*positional, **named)
          return named
      for _ in range(100): forward(a=1)
      forward(b=2)
    value: "{'b': 2}"
  - name: a warm call with keywords reports a repeated argument
    code: |
      class A:
          def __init__(self, a, b=0): pass
      class B:
          def __init__(self, b, a=0): pass
      def make(kind): return kind(1, b=2)
      for _ in range(100): make(A)
      make(B)
    raises: TypeError
  - name: a warm dict display makes a separate dict each time
    code: |
      def record(value): return {"a": value, "b": []}
      for _ in range(100): record(0)["c"] = 1
      record(1)["b"].append(1)
      record(2)
    value: "{'a': 2, 'b': []}"
  - name: warm min and max keep the first of two equal numbers
    code: |
      def both(a, b): return min(a, b), max(a, b)
      for _ in range(100): both(1, 2)
      repr((both(1, 1.0), both(1.0, 1)))
    value: "'((1, 1), (1.0, 1.0))'"
  - name: a tuple's hash follows an item whose hash changes
    level: cpython
    python: <3.14
    code: |
      class A:
          number = 1
          def __hash__(self): return self.number
      item = A()
      key = ((item,), 0)
      hash(key)
      item.number = 2
      hash(key) == hash(((2,), 0))
    value: "True"
  - name: a class method that is called through an instance receives the class
    code: |
      class Shape:
          @classmethod
          def kind(cls): return cls
      class Square(Shape): pass
      {shape.kind().__name__ for shape in [Shape(), Square()] * 100} == {"Shape", "Square"}
    value: "True"
  - name: a generator sees each item that it has already given to extend
    level: cpython
    code: |
      sizes = []
      sizes.extend(len(sizes) for _ in range(20))
      sizes == list(range(20))
    value: "True"
  - name: any leaves a generator just after the deciding item
    code: |
      numbers = (number for number in [0, 0, 5, 0, 7])
      any(numbers), list(numbers)
    value: (True, [0, 7])
  - name: sum takes ints, bools and floats from one generator
    code: sum(term for term in [1, True, 2 ** 62, -2 ** 62, 0.5, 2])
    value: "4.5"
  - name: a yield is None to a generator that sum consumes
    features: [generator]
    code: |
      def echo():
          for number in range(3): print((yield number))
      print(sum(echo()))
    stdout: |
      None
      None
      None
      3
