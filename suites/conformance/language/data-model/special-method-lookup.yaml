suite: special method lookup
reference: https://docs.python.org/3.12/reference/datamodel.html#special-method-lookup
cases:
  - name: a special method on the instance is ignored
    code: |
      class C: pass
      c = C(); c.__len__ = lambda: 1; len(c)
    raises: TypeError
  - name: __getattr__ supplies no special methods
    code: |
      class C:
          def __getattr__(self, name): return lambda *a: 1
      C() + 1
    raises: TypeError
  - name: __getattribute__ is bypassed
    code: |
      class C:
          def __getattribute__(self, name): raise KeyError
          def __len__(self): return 1
      len(C())
    value: 1
  - name: a class's operators come from its metaclass
    features: [metaclass]
    code: |
      class M(type):
          def __neg__(cls): return "meta"
      class C(metaclass=M):
          def __neg__(self): return "class"
      -C, -C()
    value: ('meta', 'class')
  - name: a special method added to a base takes effect
    code: |
      class A: pass
      class B(A): pass
      b = B(); A.__neg__ = lambda self: 1; -b
    value: 1
  - name: a deleted special method stops working
    code: |
      class C:
          def __neg__(self): return 1
      -C(); del C.__neg__; -C()
    raises: TypeError
  - name: a special method may be a descriptor
    features: [descriptor]
    code: |
      class C: __add__ = property(lambda self: abs)
      C() + -3
    value: 3
  - name: __call__ gets keywords
    code: |
      class C:
          def __call__(self, *a, **k): return a, k
      C()(1, x=2)
    value: "((1,), {'x': 2})"
  - name: __call__ may itself be a callable object
    code: |
      class F:
          def __call__(self, *a): return a
      class C: __call__ = F()
      C()(1)
    value: (1,)
