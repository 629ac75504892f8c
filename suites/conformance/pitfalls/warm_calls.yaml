suite: what a warm call, slice or unpacking loop must still do
reference: https://docs.python.org/3.12/reference/expressions.html#calls
cases:
  - name: one method call takes receivers of several types in turn
    code: |
      class Text(str):
          def count(self, part): return "own"
      class Plain(list): pass
      def count(items, wanted): return items.count(wanted)
      for _ in range(100): count("aba", "a")
      [count(each, "a") for each in (["a"], ("b",), Text("a"), Plain("aa"), "aaa")]
    value: "[1, 0, 'own', 2, 3]"
  - name: a warm method call that fails leaves its receiver alone
    code: |
      def last(items):
          try: return items.pop()
          except IndexError: return items
      for _ in range(100): last([1])
      last([]), last([2, 3]), last({4})
    value: ([], 3, 4)
  - name: a warm method call may assign to the variable of its receiver
    code: |
      def shorten(text):
          for _ in range(100): text = text.replace("aa", "a", 1)
          return text
      shorten("a" * 103)
    value: "'aaa'"
  - name: a function that unbinds itself during a warm call finishes
    code: |
      def make():
          def work(last):
              global target
              if last: target = None
              return [last]
          return work
      target = make()
      def run(last): return target(last)
      for _ in range(100): run(False)
      run(True), target
    value: ([True], None)
  - name: a warm call of a global sees it become another kind of callable
    code: |
      class Box:
          def __init__(self, item): self.item = item
          def __repr__(self): return "Box"
      def run(item): return target(item)
      target = len
      for _ in range(100): run("ab")
      results = []
      for target in (list, Box, "-".join, lambda item, extra=1: extra, len):
          results.append(run("ab"))
      results
    value: "[['a', 'b'], Box, 'a-b', 1, 2]"
  - name: a warm call of a module's function takes another object in the module's place
    code: |
      import math
      class Other:
          def floor(self, number): return "other"
      def floor(module, number): return module.floor(number)
      for _ in range(100): floor(math, 1.5)
      floor(Other(), 1.5), floor(math, -1.5)
    value: "('other', -2)"
  - name: a warm call of a built-in class method takes a subclass
    code: |
      class Table(dict): pass
      def build(kind, keys): return kind.fromkeys(keys)
      for _ in range(100): build(dict, "a")
      type(build(Table, "a")).__name__, build(dict, "b")
    value: "('Table', {'b': None})"
  - name: a warm call sorts its keywords between parameters and a new dict
    features: [keyword-only]
    code: |
      def gather(a, *rest, b=0, **others): return a, rest, b, sorted(others.items()), others
      def run(): return gather(1, 2, rest=3, b=4, others=5)
      for _ in range(100): run()[-1].clear()
      run()[:-1]
    value: "(1, (2,), 4, [('others', 5), ('rest', 3)])"
  - name: a warm call whose keywords are all collected takes other callees
    code: |
      def wrapper(*rest, **others): return rest, sorted(others.items())
      def pair(a, b, **others): return a, b, sorted(others)
      def triple(a, b, c=3, **others): return c, sorted(others)
      class Box:
          def __init__(self, a, *rest, **others): self.seen = a, rest, sorted(others)
          def method(*rest, **others): return len(rest), sorted(others)
      def run(function): return function([1], 2, rest=[4], z=5)
      for _ in range(100): run(wrapper)
      for function in (wrapper, pair, triple, Box(0).method): print(run(function))
      print(run(Box).seen)
    stdout: |
      (([1], 2), [('rest', [4]), ('z', 5)])
      ([1], 2, ['rest', 'z'])
      (3, ['rest', 'z'])
      (3, ['rest', 'z'])
      ([1], (2,), ['rest', 'z'])
  - name: a warm call does not collect a keyword that repeats an argument
    code: |
      def free(x, **others): pass
      def taken(a, **others): pass
      def run(function): function(1, a=2)
      for _ in range(100): run(free)
      run(taken)
    raises: TypeError
  - name: a warm loop unpacks rows that are not tuples of its size
    code: |
      def sums(rows): return [a + b + c for a, b, c in rows]
      for _ in range(100): sums([(1, 2, 3)])
      print(sums([[1, 1, 1], "abc", (2, 2, 2)]), sums(map(tuple, ["def"])), sums({(0, 1, 2): 0}))
      for rows in ([(1, 2)], map(tuple, ["abcd"])):
          try: sums(rows)
          except ValueError: print("refused")
    stdout: |
      [3, 'abc', 6] ['def'] [3]
      refused
      refused
  - name: a warm loop unpacks a row into one name twice
    code: |
      def seconds(rows): return [a for a, a in rows]
      for _ in range(100): seconds([("x", "y")])
      seconds([([1], [2]), ([3], [4])])
    value: "[[2], [4]]"
  - name: a warm operator on two built-in types still asks a subclass first
    code: |
      class Row(tuple):
          def __radd__(self, other): return "row"
      class Factor(complex):
          def __rmul__(self, other): return "factor"
      def join(left, right):
          left += right
          return left
      def scale(left, right): return left * right
      for _ in range(100): join([1], (2,)), scale(1j, 2.0)
      join([1], Row()), join([1], range(2)), scale(1j, Factor()), scale(1j, True)
    value: "('row', [1, 0, 1], 'factor', 1j)"
  - name: a warm float remainder takes ints, zero and a class
    code: |
      class Right:
          def __rmod__(self, other): return "right"
      def rest(left, right):
          try: return left % right
          except ZeroDivisionError: return "zero"
      for _ in range(100): rest(7.5, 2.0)
      rest(7.5, -2), rest(7, 2), rest(7.5, 0), rest(7.5, Right())
    value: "(-0.5, 1, 'zero', 'right')"
  - name: a warm comparison of sets takes other types
    code: |
      def within(left, right):
          try: return "yes" if left <= right else "no"
          except TypeError: return "refused"
      for _ in range(100): within({1}, {1, 2})
      within({3}, {1}), within((1,), (2,)), within({}, {}), within({1}, frozenset({1}))
    value: "('no', 'yes', 'refused', 'yes')"
  - name: a class may keep the slice that a warm site gives it
    code: |
      kept = []
      class Keeper:
          def __getitem__(self, key): kept.append(key)
          def __setitem__(self, key, value): kept.append(key)
          def __delitem__(self, key): kept.append(key)
      def use(items, at):
          items[at::2]
          items[:at] = [0]
          del items[at:]
      for _ in range(100): use([1, 2], 1)
      use(Keeper(), 3)
      use([1, 2], 1)
      [(key.start, key.stop, key.step) for key in kept]
    value: "[(3, None, 2), (None, 3, None), (3, None, None)]"
  - name: joining words of every short length
    code: |
      [(m, n) for m in range(11) for n in range(11)
       for joined in ["abcdefghij"[:m] + "0123456789"[:n]]
       if list(joined) != list("abcdefghij")[:m] + list("0123456789")[:n]
       or joined not in {"".join(list(joined))}]
    value: "[]"
  - name: set algebra agrees with lists at every small size
    code: |
      wrong = []
      for size in range(70):
          left = [str(n) if n % 3 else n for n in range(size)]
          right = left[size // 2:] + [None, 0.5]
          a, b = set(left), frozenset(right)
          for got, wanted in ((a & b, left[size // 2:]), (a - b, left[:size // 2]),
                              (a | b, left + right[-2:]), (a ^ b, left[:size // 2] + right[-2:])):
              if sorted(list(got), key=repr) != sorted(wanted, key=repr): wrong.append(size)
      wrong
    value: "[]"
  - name: a list keeps the items that it took before an iterator failed
    level: cpython
    code: |
      items = []
      try: items.extend(map(int, ["1", "2", "x", "4"]))
      except ValueError: pass
      items
    value: "[1, 2]"
  - name: a generator that was delegated to can be stepped on its own in between
    features: [generator, yield-from]
    code: |
      def inner():
          yield from range(2)
          for number in range(2, 40): yield number
      def middle(source): yield from source
      def outer(source): yield from middle(source)
      source = inner()
      chain = outer(source)
      print(any(chain), next(source), any(chain), next(source), sum(chain), list(source))
      source = inner()
      chain = outer(source)
      next(source), next(source)
      print(min(zip(chain, "a")), len(list(chain)))
    stdout: |
      True 2 True 4 770 []
      (2, 'a') 36
  - name: a warm isinstance test takes subclasses and tuples
    code: |
      class Text(str): pass
      def test(value, kind): return "yes" if isinstance(value, kind) else "no"
      for _ in range(100): test(1, str)
      test(KeyError(), LookupError), test(Text(), str), test(1, object), test(1, (str, int)), test("", Text)
    value: "('yes', 'yes', 'yes', 'yes', 'no')"
  - name: a warm display of one key makes a separate dict each time
    code: |
      def wrap(value): return {"key": value}
      for _ in range(100): wrap(0)["other"] = 1
      wrap([1]), wrap(None)
    value: "({'key': [1]}, {'key': None})"
  - name: a long run of digits with one other character is not an int
    code: |
      digits = "1234567890" * 4
      def read(text):
          try: return int(text)
          except ValueError: return None
      [(size, at, other) for size in (8, 9, 16, 23, 38, 39) for at in range(size) for other in "/:a"
       if read(digits[:at] + other + digits[at + 1:size]) is not None
       or str(read("-" + digits[:size])) != "-" + digits[:size]]
    value: "[]"
  - name: bit operators on long ints of different lengths
    code: |
      numbers = [sign * 3 ** power for power in (0, 50, 90, 400) for sign in (1, -1)]
      [(a, b) for a in numbers for b in numbers
       if a | b != a + b - (a & b) or a ^ b != a + b - 2 * (a & b)]
    value: "[]"
  - name: a format that is one field still checks what is left over
    code: |
      try: "%s%s" % ("", "a", "b")
      except TypeError: print("refused")
      print("%s%s" % ("", "a"), "%(k)s" % {"k": "b"}, "{0}{1}".format("", "c"), "{:{}}|".format("d", "2"))
    stdout: |
      refused
      a b c d |
  - name: a warm call of list takes another callable in its place
    code: |
      def build(kind, items): return kind(items)
      for _ in range(100): build(list, "a")
      source = [1]
      build(list, source) is source, [build(kind, source) for kind in (tuple, set, frozenset, len)]
    value: "(False, [(1,), {1}, frozenset({1}), 1])"
  - name: repeating a text of every short length
    code: |
      [size for size in range(1, 40) for text in (bytes(range(size)), "\u20ac" + "ab" * size)
       if list(text * 3) != list(text) * 3]
    value: "[]"
