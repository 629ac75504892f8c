suite: sorting with inconsistent comparisons
reference: https://docs.python.org/3.12/howto/sorting.html
level: cpython
cases:
  - name: NaN among numbers and in tuples
    python: "<3.13"
    code: |
      def numbers(count, state=1):
          for _ in range(count):
              state = (state * 1103515245 + 12345) % 2**31
              yield float("nan") if state >> 8 & 7 == 0 else state >> 16 & 63
      def fingerprint(keys):
          order = sorted(range(len(keys)), key=keys.__getitem__)
          return sum(place * origin for place, origin in enumerate(order))
      for count in (10, 70, 300, 2000):
          keys = list(numbers(count))
          print(fingerprint(keys), fingerprint([(i % 3, key) for i, key in enumerate(keys)]))
    stdout: |
      263 228
      105306 88097
      8921528 7375331
      2663197856 2213403199
  - name: long runs are compared in one order
    python: ">=3.11,<3.13"
    code: |
      log = []
      class Key(int):
          def __lt__(self, other):
              log.append(self * 7 + other)
              return int(self) < int(other)
      for lengths in ((200, 40, 300), (30, 500, 90, 90, 700), (64, 65, 130, 70, 66)):
          del log[:]
          sorted(Key((i // 20 * 50 + i + run * 17)) for run, n in enumerate(lengths) for i in range(n))
          print(len(log), sum(place * pair for place, pair in enumerate(log)))
    stdout: |
      817 1049863379
      2374 19381234208
      863 451496430
  - name: sets are only partly ordered
    python: "<3.13"
    code: |
      sets = [frozenset((i * i % 5, i % 7)) for i in range(150)]
      order = sorted(range(150), key=sets.__getitem__)
      print(sum(place * origin for place, origin in enumerate(order)))
    stdout: |
      1112005
  - name: keys of one class that decline are asked twice
    code: |
      class Key:
          def __lt__(self, other): print("lt", end=" "); return NotImplemented
          def __gt__(self, other): print("gt", end=" "); return False
      print(len(sorted([Key(), Key()])))
    stdout: |
      lt lt gt 2
