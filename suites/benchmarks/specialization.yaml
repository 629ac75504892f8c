# A site that always meets one type can specialise; the same code on mixed types stays generic.
suite: specialization
benchmarks:
  - name: an addition that meets one type or two
    setup: |
      ints = [1, 2] * 50
      mixed = [1, 2.0] * 50
    variants:
      ints: "for x in ints: x + x"
      ints and floats: "for x in mixed: x + x"
  - name: an attribute on one class or many
    setup: |
      def make_class():
          class Point:
              def __init__(self): self.x = 1
          return Point
      classes = [make_class() for _ in range(10)]
      alike = [classes[0]() for _ in range(100)]
      unlike = [kind() for kind in classes * 10]
    variants:
      one class: "for point in alike: point.x"
      ten classes: "for point in unlike: point.x"
  - name: a call of one function or many
    setup: |
      same = [lambda: 0] * 100
      different = [lambda: 0, lambda: 1, lambda: 2, lambda: 3] * 25
    variants:
      one function: "for f in same: f()"
      four functions: "for f in different: f()"
  - name: indexing a list or its subclass
    setup: |
      class Items(list): pass
      exact = [1, 2, 3]
      derived = Items(exact)
    variants:
      list: exact[1]
      subclass: derived[1]
  - name: ways to read an attribute
    setup: |
      class Plain:
          def __init__(self): self.x = 1
      class Slotted:
          __slots__ = ('x',)
          def __init__(self): self.x = 1
      class Computed:
          @property
          def x(self): return 1
      class Dynamic:
          def __getattr__(self, name): return 1
      plain, slotted, computed, dynamic = Plain(), Slotted(), Computed(), Dynamic()
    variants:
      instance: y = plain.x
      slot: y = slotted.x
      property: y = computed.x
      __getattr__: y = dynamic.x
