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
