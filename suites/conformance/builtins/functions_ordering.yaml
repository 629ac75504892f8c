suite: min, max and sorted
reference: https://docs.python.org/3.12/library/functions.html#max
cases:
  - name: max keeps the first of equals
    code: max(1, 1.0, True)
    value: 1
  - name: min keeps the first of equals
    code: min([1.0, 1])
    value: 1.0
  - name: max returns the item and not its key
    code: max("a", "bb", key=len)
    value: "'bb'"
  - name: max takes None for no key
    python: ">=3.8"
    code: max([1, 2], key=None)
    value: 2
  - name: max of nothing raises
    code: max([])
    raises: ValueError
  - name: the default of min bypasses the key
    code: min([], key=len, default=0)
    value: 0
  - name: a default needs a single iterable
    code: min(1, 2, default=0)
    raises: TypeError
  - name: one argument must be iterable
    code: max(1)
    raises: TypeError
  - name: sorted makes a new list
    code: |
      items = [2, 1]
      sorted(items), items
    value: ([1, 2], [2, 1])
  - name: sorted is stable
    code: sorted(["b", "aa", "a"], key=len)
    value: "['b', 'a', 'aa']"
  - name: sorted stays stable over long runs
    code: "sorted(range(200), key=lambda n: n % 2) == list(range(0, 200, 2)) + list(range(1, 200, 2))"
    value: True
  - name: sorted needs only __lt__
    code: |
      class A:
          def __lt__(self, other): return False
      len(sorted([A(), A()]))
    value: 2
  - name: sorted refuses mixed types
    code: sorted([1, "a"])
    raises: TypeError
  - name: sorted compares ints and floats exactly
    code: sorted([2**53 + 1, 2.0**53])
    value: "[9007199254740992.0, 9007199254740993]"
  - name: an error in the key propagates
    code: "sorted([1, 0], key=lambda n: 1 / n)"
    raises: ZeroDivisionError
  - name: sorted keeps equal zeros in their order
    code: |
      sorted([0.0, 1, -0.0, 0, -1.5]), sorted([0.0, -0.0, 0], reverse=True)
    value: "([-1.5, 0.0, -0.0, 0, 1], [0.0, -0.0, 0])"
  - name: sorted looks past a long common prefix and at wide characters
    code: |
      words = ["prefixes\u0101", "prefixesz", "\u0100a", "\xffz", "prefixes", "prefixes\0"]
      [words.index(word) for word in sorted(words)]
    value: "[4, 5, 1, 0, 3, 2]"
  - name: sorted is stable across many runs
    code: |
      numbers = [n * 7919 % 1009 for n in range(3000)]
      sorted(numbers, key=lambda n: n % 5) == [n for rest in range(5) for n in numbers if n % 5 == rest]
    value: True
  - name: an inconsistent comparison loses no item
    code: |
      class Fickle:
          def __init__(self, n): self.n = n
          def __lt__(self, other): return (self.n * 31 + other.n) % 3 == 0
      sorted(item.n for item in sorted(map(Fickle, range(500)))) == list(range(500))
    value: True
  - name: max calls its key once for each item
    code: |
      max("ab", key=lambda x: print(x) or 0)
    stdout: |
      a
      b
    value: "'a'"
  - name: max takes several arguments with a key
    code: max(1, -3, 2, key=abs)
    value: -3
  - name: max needs an argument
    code: max()
    raises: TypeError
  - name: max refuses an unknown keyword
    code: max([1], reverse=True)
    raises: TypeError
  - name: a lone item is not compared
    code: min([1j])
    value: 1j
  - name: a default is ignored when there are items
    code: max([1], default=9)
    value: 1
  - name: a default of None counts as given
    code: print(min([], default=None))
    stdout: None
  - name: max asks whether the new item is greater
    code: |
      class C:
          def __gt__(self, other): print("gt"); return False
          def __lt__(self, other): print("lt"); return False
      largest = max(C(), C())
    stdout: gt
  - name: NaN wins only when it comes first
    code: |
      nan = float("nan")
      max(nan, 1), max(1, nan), min(nan, 1), min(1, nan)
    value: "(nan, 1, nan, 1)"
  - name: min compares an int and a float exactly
    code: min(2**53 + 1, 2.0**53)
    value: 9007199254740992.0
  - name: max of a dict goes by its keys
    code: |
      max({1: 9, 2: 0})
    value: 2
  - name: sorted takes its iterable by position only
    code: sorted(iterable=[])
    raises: TypeError
  - name: sorted takes any int for reverse
    code: sorted([1, 2], reverse=2)
    value: "[2, 1]"
  - name: sorted calls its key in the original order even when reversed
    code: |
      sorted("ab", key=lambda x: print(x) or x, reverse=True)
    stdout: |
      a
      b
    value: "['b', 'a']"
