# A function takes its arguments as an array (vectorcall). An instance with __call__ gets a tuple
# and a dict, which are then unpacked again.
suite: calls
benchmarks:
  - name: call protocols by argument count
    params: {arguments: ["a", "a, b, c", "a, b, c, d, e, f, g, h"]}
    setup: |
      def function(${arguments}): pass
      class Callable:
          def __call__(self, ${arguments}): pass
      instance = Callable()
      a = b = c = d = e = f = g = h = 1
    variants:
      vectorcall: function(${arguments})
      tuple call: instance(${arguments})
  - name: call protocols with keywords
    params: {arguments: ["1, 2, 3", "1, 2, c=3", "a=1, b=2, c=3"]}
    setup: |
      def function(a, b, c): pass
      class Callable:
          def __call__(self, a, b, c): pass
      instance = Callable()
    variants:
      vectorcall: function(${arguments})
      tuple call: instance(${arguments})
  - name: ways to pass three arguments
    setup: |
      def f(a, b, c): return a
      values = (1, 2, 3)
      named = {'a': 1, 'b': 2, 'c': 3}
    variants:
      positions: f(1, 2, 3)
      keywords: f(a=1, b=2, c=3)
      a spread tuple: f(*values)
      a spread dict: f(**named)
  - name: ways to receive three arguments
    setup: |
      def plain(a, b, c): pass
      def defaulted(a, b, c, d=4, e=5): pass
      def starred(*values): pass
      def anything(*values, **named): pass
    variants:
      plain: plain(1, 2, 3)
      with defaults: defaulted(1, 2, 3)
      starred: starred(1, 2, 3)
      doubly starred: anything(1, 2, 3)
  - name: kinds of method
    setup: |
      class Thing:
          def method(self): pass
          @classmethod
          def of_class(cls): pass
          @staticmethod
          def static(): pass
      thing = Thing()
      bound = thing.method
    variants:
      method: thing.method()
      bound beforehand: bound()
      class method: thing.of_class()
      static method: thing.static()
  - name: the cost of a decorator
    setup: |
      def add(a, b): return a + b
      def wrap(function):
          def wrapper(*values, **named): return function(*values, **named)
          return wrapper
      wrapped = wrap(add)
    variants:
      bare: add(1, 2)
      wrapped: wrapped(1, 2)
  - name: making instances
    setup: |
      class Plain:
          def __init__(self, x, y): self.x = x; self.y = y
      class Slotted:
          __slots__ = ('x', 'y')
          def __init__(self, x, y): self.x = x; self.y = y
    variants:
      plain: Plain(1, 2)
      with __slots__: Slotted(1, 2)
