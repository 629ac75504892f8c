suite: changes behind a warm call site
reference: https://docs.python.org/3.12/reference/datamodel.html
cases:
  - name: a replaced method is seen
    code: |
      class A:
          def f(self): return "old"
      def call(item): return item.f()
      for _ in range(100): call(A())
      A.f = lambda self: "new"
      call(A())
    value: "'new'"
  - name: a name added to a middle class is seen
    code: |
      class A: x = "a"
      class B(A): pass
      class C(B): pass
      def read(): return C().x
      for _ in range(100): read()
      B.x = "b"
      read()
    value: "'b'"
  - name: an instance attribute shadows a warm method
    code: |
      class A:
          def f(self): return "class"
      item = A()
      def call(): return item.f()
      for _ in range(100): call()
      item.f = lambda: "instance"
      call()
    value: "'instance'"
  - name: a new property overrides a warm attribute
    features: [descriptor]
    code: |
      class A: pass
      item = A()
      item.x = "instance"
      def read(): return item.x
      for _ in range(100): read()
      A.x = property(lambda self: "property")
      read()
    value: "'property'"
  - name: a new global shadows a warm built-in
    code: |
      def call(): return len("")
      for _ in range(100): call()
      len = lambda text: "global"
      call()
    value: "'global'"
  - name: new defaults are seen
    code: |
      def f(a=1): return a
      def call(): return f()
      for _ in range(100): call()
      f.__defaults__ = (2,)
      call()
    value: 2
  - name: mutated keyword defaults are seen
    features: [keyword-only]
    code: |
      def f(*, a=1): return a
      def call(): return f()
      for _ in range(100): call()
      f.__kwdefaults__["a"] = 2
      call()
    value: 2
  - name: new code with more locals is seen
    code: |
      def f(): return 0
      def roomy():
          a = b = c = d = 1
          return a + b + c + d
      def call(): return f()
      for _ in range(100): call()
      f.__code__ = roomy.__code__
      call()
    value: 4
  - name: a running function keeps its code
    code: |
      def f():
          f.__code__ = (lambda: "new").__code__
          return "old"
      f(), f()
    value: ('old', 'new')
  - name: an assigned __class__ is seen
    code: |
      class A: x = "a"
      class B: x = "b"
      item = A()
      def read(): return item.x
      for _ in range(100): read()
      item.__class__ = B
      read()
    value: "'b'"
  - name: __class__ refuses another layout
    code: |
      class A: pass
      class B(list): pass
      A().__class__ = B
    raises: TypeError
  - name: a warm addition honours a subclass
    code: |
      class A(int):
          def __radd__(self, other): return "reflected"
      def add(a, b): return a + b
      for _ in range(100): add(1, 2)
      add(1, A())
    value: "'reflected'"
  - name: a warm subscription honours a subclass
    code: |
      class A(list):
          def __getitem__(self, index): return "override"
      def first(items): return items[0]
      for _ in range(100): first([1])
      first(A([1]))
    value: "'override'"
  - name: shared code reads each function's globals
    code: |
      def f(): return x
      x = 1
      for _ in range(100): f()
      type(f)(f.__code__, {"x": 2})()
    value: 2
  - name: sources of one name and length stay distinct
    code: '[eval(compile(digit, "same.py", "eval")) for digit in "121"]'
    value: "[1, 2, 1]"
