suite: attribute and introspection functions
reference: https://docs.python.org/3.12/library/functions.html#getattr
cases:
  - name: getattr returns the default when absent
    code: getattr(1, "absent", "default")
    value: "'default'"
  - name: getattr needs a text name
    code: getattr(1, 2, None)
    raises: TypeError
  - name: hasattr hides only AttributeError
    code: |
      class A:
          def __getattr__(self, name): raise KeyError
      hasattr(A(), "x")
    raises: KeyError
  - name: setattr takes any text as a name
    code: |
      class A: pass
      setattr(A, "a b", 1)
      getattr(A, "a b")
    value: 1
  - name: setattr cannot extend a plain object
    code: setattr(object(), "x", 1)
    raises: AttributeError
  - name: setattr cannot change a built-in type
    code: setattr(int, "x", 1)
    raises: TypeError
  - name: delattr does not reach the class
    code: |
      class A: x = 1
      delattr(A(), "x")
    raises: AttributeError
  - name: a class is callable and its instance is not
    code: |
      class A: pass
      callable(A), callable(A())
    value: (True, False)
  - name: callable ignores an instance's __call__
    code: |
      class A: pass
      item = A()
      item.__call__ = len
      callable(item)
    value: False
  - name: dir sorts the result of __dir__
    code: |
      class A:
          def __dir__(self): return ("b", "a")
      dir(A())
    value: "['a', 'b']"
  - name: dir includes inherited names
    code: |
      class A: x = 1
      class B(A): pass
      "x" in dir(B())
    value: True
  - name: dir without arguments lists the locals
    code: |
      def f(b, a): return dir()
      f(1, 2)
    value: "['a', 'b']"
  - name: vars is the instance's dict
    code: |
      class A: pass
      item = A()
      vars(item)["x"] = 1
      item.x
    value: 1
  - name: vars needs a __dict__
    code: vars(1)
    raises: TypeError
  - name: vars of a class is read-only
    code: |
      class A: pass
      vars(A)["x"] = 1
    raises: TypeError
  - name: globals can bind a name
    code: |
      globals()["x"] = 1
      x
    value: 1
  - name: locals at module level is globals
    code: locals() is globals()
    value: True
  - name: locals omits unbound names
    code: |
      def f():
          a = b = 1
          del a
          return locals()
      f()
    value: "{'b': 1}"
  - name: locals includes free variables
    features: [closure]
    code: |
      def f(x): return (lambda: x and locals())()
      f(1)
    value: "{'x': 1}"
  - name: live objects have different ids
    code: |
      a, b = [], []
      id(a) != id(b)
    value: True
  - name: getattr's default hides only AttributeError
    code: |
      class C:
          def __getattr__(self, name): raise KeyError
      getattr(C(), "a", None)
    raises: KeyError
  - name: getattr's default covers a subclass of AttributeError
    code: |
      class Missing(AttributeError): pass
      class C:
          def __getattr__(self, name): raise Missing
      getattr(C(), "a", 1)
    value: 1
  - name: getattr does not follow dots
    code: getattr(1, "real.real")
    raises: AttributeError
  - name: getattr takes a subclass of str
    code: |
      class S(str): pass
      getattr(2, S("real"))
    value: 2
  - name: hasattr runs a property
    features: [descriptor]
    code: |
      class C: a = property(lambda self: print("ran"))
      hasattr(C(), "a")
    stdout: ran
    value: True
  - name: hasattr is false for an unset slot
    features: [slots]
    code: |
      class C: __slots__ = "a",
      hasattr(C(), "a"), hasattr(C, "a")
    value: "(False, True)"
  - name: hasattr needs a text name even with __getattr__
    code: |
      class C:
          def __getattr__(self, name): return 1
      hasattr(C(), 1)
    raises: TypeError
  - name: setattr needs a text name even with __setattr__
    code: |
      class C:
          def __setattr__(self, name, value): pass
      setattr(C(), 1, 2)
    raises: TypeError
  - name: setattr of a special method on a class takes effect
    code: |
      class C: pass
      setattr(C, "".join(["__le", "n__"]), lambda self: 2)
      len(C())
    value: 2
  - name: callable believes a __call__ of None
    code: |
      class C: __call__ = None
      callable(C())
    value: True
  - name: callable is not fooled by __getattr__
    code: |
      class C:
          def __getattr__(self, name): return len
      callable(C())
    value: False
  - name: dir refuses a result that is not iterable
    code: |
      class C:
          def __dir__(self): return 1
      dir(C())
    raises: TypeError
  - name: dir in a class body lists the body's names
    code: |
      class C:
          a = 1
          print("a" in dir(), "C" in dir())
    stdout: True False
  - name: dir lists slots
    features: [slots]
    code: |
      class C: __slots__ = "a",
      "a" in dir(C())
    value: True
  - name: vars honours a property called __dict__
    features: [descriptor]
    code: |
      class C: __dict__ = property(lambda self: 7)
      vars(C())
    value: 7
  - name: globals in a function is that of its definition
    code: |
      space = {"a": 1}; exec("def f(): return globals()", space)
      space["f"]() is space
    value: True
  - name: locals shows a cell's value, not the cell
    features: [closure]
    code: |
      def f(a):
          lambda: a
          return locals()
      f(1)
    value: "{'a': 1}"
  - name: locals in a class body leaves out free variables
    features: [closure]
    code: |
      def f(a):
          class C:
              a
              print("a" in locals())
      f(1)
    stdout: False
  - name: locals in a comprehension includes the function's variables
    python: ">=3.12"
    code: |
      def f(a): return [sorted(locals()) for b in [0]]
      f(1)
    value: "[['a', 'b']]"
  - name: locals in a function is refreshed by the next call
    python: "<3.13"
    level: cpython
    code: |
      def f():
          first = locals(); a = 1; locals()
          return "a" in first
      f()
    value: True
