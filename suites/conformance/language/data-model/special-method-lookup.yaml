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
  - name: a special method that is a static method gets no instance
    code: |
      class C: __add__ = staticmethod(lambda other: other)
      C() + 1
    value: 1
  - name: a special method that is a class method gets the class
    code: |
      class C: __neg__ = classmethod(lambda cls: cls.__name__)
      -C()
    value: "'C'"
  - name: a built-in function as a special method gets no instance
    code: |
      class C: __getitem__ = abs
      C()[-3]
    value: 3
  - name: an error from a special method's __get__ propagates
    code: |
      class C: __len__ = property(lambda self: 1 / 0)
      len(C())
    raises: ZeroDivisionError
  - name: a metaclass's special method does not serve instances
    features: [metaclass]
    code: |
      class Meta(type):
          def __len__(cls): return 1
      class C(metaclass=Meta): pass
      len(C())
    raises: TypeError
  - name: a metaclass's __getattribute__ is bypassed too
    features: [metaclass]
    code: |
      class Meta(type):
          def __getattribute__(cls, name): raise KeyError
      class C(metaclass=Meta):
          def __len__(self): return 1
      len(C())
    value: 1
  - name: deleting an override uncovers the built-in base's method
    code: |
      class L(list):
          def __len__(self): return 9
      a = L("a"); del L.__len__
      len(a)
    value: 1
  - name: a method added to a base does not replace a subclass's own
    code: |
      class A: pass
      class B(A):
          def __len__(self): return 1
      A.__len__ = lambda self: 2
      len(B())
    value: 1
  - name: a method added to a second base reaches the subclass
    code: |
      class A: pass
      class B: pass
      class C(A, B): pass
      B.__contains__ = lambda self, item: True
      1 in C()
    value: True
  - name: a reflected method added later takes effect
    code: |
      class C: pass
      C.__rmul__ = lambda self, other: "reflected"
      2 * C()
    value: "'reflected'"
  - name: one comparison added later leaves the others undefined
    code: |
      class C: pass
      C.__lt__ = lambda self, other: "less"
      print(C() > C()); C() <= C()
    stdout: less
    raises: TypeError
  - name: __hash__ set to None later makes instances unhashable
    code: |
      class C: pass
      c = C(); hash(c); C.__hash__ = None
      hash(c)
    raises: TypeError
  - name: __setattr__ added later takes effect
    code: |
      class C: pass
      c = C(); c.a = 1; C.__setattr__ = lambda self, name, value: None; c.a = 2
      c.a
    value: 1
  - name: __init__ added later takes arguments
    code: |
      class C: pass
      C(); C.__init__ = lambda self, a: print(a)
      c = C(1)
    stdout: 1
  - name: __call__ set to None blocks a call
    code: |
      class A:
          def __call__(self): pass
      class B(A): __call__ = None
      B()()
    raises: TypeError
  - name: __getitem__ set to None blocks subscription
    code: |
      class L(list): __getitem__ = None
      L("a")[0]
    raises: TypeError
  - name: __enter__ from __getattr__ does not serve with
    features: [with]
    python: ">=3.11"
    code: |
      class C:
          def __getattr__(self, name): return lambda *arguments: None
      with C(): pass
    raises: TypeError
  - name: __round__ on the instance is ignored
    code: |
      class C: pass
      c = C(); c.__round__ = lambda: 1
      round(c)
    raises: TypeError
  - name: __set_name__ on the instance is ignored
    features: [init-subclass]
    code: |
      class D: pass
      d = D(); d.__set_name__ = print
      class C: a = d
      print("quiet")
    stdout: quiet
  - name: __mro_entries__ on the instance is honoured
    features: [class-getitem]
    code: |
      class D: pass
      d = D(); d.__mro_entries__ = lambda bases: (int,)
      class C(d): pass
      C.__bases__
    value: "(<class 'int'>,)"
  - name: keys on the instance serves a double star
    level: cpython
    code: |
      class C:
          def __getitem__(self, key): return 1
      c = C(); c.keys = lambda: "a"
      {**c}
    value: "{'a': 1}"
  - name: a special method may be a generator
    code: |
      class C:
          def __neg__(self): yield 1
      list(-C())
    value: "[1]"
  - name: a special method may take defaults and a star
    code: |
      class C:
          def __getitem__(self, key, extra=2, *rest, last=3): return key, extra, rest, last
      C()[1]
    value: "(1, 2, (), 3)"
  - name: a special method with too few parameters fails when it is used
    code: |
      class C:
          def __add__(self): pass
      C() + 1
    raises: TypeError
