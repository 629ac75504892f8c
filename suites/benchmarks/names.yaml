suite: names and imports
benchmarks:
  - name: local against global lookup
    setup: |
      global shared
      shared = own = 1
    variants:
      local: y = own + own + own + own
      global: y = shared + shared + shared + shared
  - name: a built-in through a local name
    setup: |
      length = len
      items = [1, 2, 3]
    variants:
      built-in: len(items)
      local: length(items)
  - name: reading a global or a closure's variable
    setup: |
      value = 1
      def from_global(): return value + value + value + value
      def enclose(value):
          return lambda: value + value + value + value
      from_closure = enclose(1)
    variants:
      global: from_global()
      closure: from_closure()
  - name: cold against cached import
    requires: [colorsys]
    setup: import sys, colorsys
    variants:
      cached: import colorsys
      cold: |
        del sys.modules['colorsys']
        import colorsys
  - name: importing where it is used
    setup: import math
    variants:
      imported once: y = math.pi
      import each time: |
        import math
        y = math.pi
      from-import each time: |
        from math import pi
        y = pi
