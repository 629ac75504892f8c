suite: what a class records of its source
reference: https://docs.python.org/3.13/reference/datamodel.html#custom-classes
features: [class-source]
cases:
  - name: attributes assigned through self are listed
    code: |
      class C:
          def f(self): self.a = 1
          def g(self): self.b = 2
      type(C.__static_attributes__), sorted(C.__static_attributes__)
    value: (<class 'tuple'>, ['a', 'b'])
  - name: an attribute is listed once
    code: |
      class C:
          def f(self): self.a = 1; self.a = 2
      C.__static_attributes__
    value: ('a',)
  - name: an attribute that is only read or deleted is not listed
    code: |
      class C:
          def f(self): self.a; del self.b
      C.__static_attributes__
    value: ()
  - name: only the name self counts
    code: |
      class C:
          def f(this): this.a = 1
      C.__static_attributes__
    value: ()
  - name: an attribute of an attribute is not listed
    code: |
      class C:
          def f(self): self.a.b = 1
      C.__static_attributes__
    value: ()
  - name: any kind of target counts
    features: [starred-target]
    code: |
      class C:
          def f(self):
              self.a, *self.b = x
              for self.c in x: pass
              with x as self.d: pass
      sorted(C.__static_attributes__)
    value: "['a', 'b', 'c', 'd']"
  - name: a function inside a method counts
    code: |
      class C:
          def f(self):
              def g(): self.a = 1
      C.__static_attributes__
    value: ('a',)
  - name: a nested class keeps its own attributes
    code: |
      class C:
          class D:
              def f(self): self.a = 1
      C.__static_attributes__, C.D.__static_attributes__
    value: ((), ('a',))
  - name: a subclass does not list its base's attributes
    code: |
      class C:
          def f(self): self.a = 1
      class D(C): pass
      D.__static_attributes__
    value: ()
  - name: the first line is that of the class statement
    code: |
      pass
      class C:
          pass
      C.__firstlineno__
    value: 2
  - name: the first line is that of the first decorator
    features: [decorator]
    code: |
      def same(c): return c
      @same
      @same
      class C: pass
      C.__firstlineno__
    value: 2
  - name: setting __module__ removes the first line
    code: |
      class C: pass
      C.__module__ = "elsewhere"
      "__firstlineno__" in C.__dict__
    value: False
  - name: a class made by type records neither
    code: |
      C = type("C", (), {})
      hasattr(C, "__firstlineno__"), hasattr(C, "__static_attributes__")
    value: (False, False)
  - name: a metaclass finds both in the namespace
    features: [metaclass]
    code: |
      def meta(name, bases, namespace): return sorted(namespace)
      class C(metaclass=meta): pass
      "__firstlineno__" in C, "__static_attributes__" in C
    value: (True, True)
