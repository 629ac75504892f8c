# What `pyassay bench --quick` runs: keep it to about ten comparisons.
suite: tour
benchmarks:
  - name: pow against **
    params: {n: [99, 9999]}
    variants:
      operator: 3 ** ${n}
      call: pow(3, ${n})
  - name: the folding limit
    variants:
      over the limit: 2 ** 66
      under the limit: 4 ** 33
  - name: folding goes left to right
    setup: x = 1
    variants:
      constants last: x + 3 + 2 + 1
      constants first: 1 + 2 + 3 + x
  - name: vectorcall against tuple calls
    setup: |
      def add(a, b): return a + b
      class Adder:
          def __call__(self, a, b): return a + b
      adder = Adder()
    variants:
      function: add(1, 2)
      instance with __call__: adder(1, 2)
  - name: when a set beats a list
    params: {n: [3, 30, 300]}
    setup: items = list(range(${n}))
    variants:
      search the list: sum(1 for x in items if x in items)
      build a set first: |
        members = set(items)
        sum(1 for x in items if x in members)
