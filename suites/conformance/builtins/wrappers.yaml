suite: property, classmethod, staticmethod and super
reference: https://docs.python.org/3.12/library/functions.html#property
features: [descriptor]
cases:
  - name: a property takes its functions by keyword
    code: |
      p = property(fdel=abs, doc="d", fget=len)
      p.fget is len, p.fset, p.fdel is abs, p.__doc__
    value: "(True, None, True, 'd')"
  - name: a property's functions are read-only
    code: property().fget = len
    raises: AttributeError
  - name: a given docstring beats the getter's
    code: |
      def f(self): "getter"
      property(f, doc="given").__doc__
    value: "'given'"
  - name: a new getter brings its docstring
    code: |
      def f(self): "old"
      def g(self): "new"
      property(f).getter(g).__doc__
    value: "'new'"
  - name: a new getter leaves a given docstring
    code: |
      def g(self): "new"
      property(doc="given").getter(g).__doc__
    value: "'given'"
  - name: a setter does not bring its docstring
    code: |
      def f(self): "getter"
      def g(self, value): "setter"
      property(f).setter(g).__doc__
    value: "'getter'"
  - name: a property's docstring can be set
    code: |
      p = property(); p.__doc__ = "later"
      p.__doc__
    value: "'later'"
  - name: deleter keeps the other two functions
    code: |
      p = property(len, abs).deleter(min)
      p.fget is len, p.fset is abs, p.fdel is min
    value: "(True, True, True)"
  - name: setter keeps the subclass of property
    code: |
      class P(property): pass
      type(P().setter(len)).__name__
    value: "'P'"
  - name: a subclass of property takes its getter's docstring, not its class's
    code: |
      class P(property): "class"
      def f(self): "getter"
      P(f).__doc__
    value: "'getter'"
  - name: a getter may be any callable
    code: |
      class C(list): size = property(len)
      C("ab").size
    value: 2
  - name: a setter's result is dropped
    code: |
      class C: a = property(None, lambda self, value: 1)
      print(C.a.__set__(C(), 0))
    stdout: None
  - name: a property's __get__ needs no owner
    code: property(abs).__get__(-2)
    value: 2
  - name: a property is abstract if any of its functions is
    code: |
      def f(self): pass
      f.__isabstractmethod__ = True
      property(len, None, f).__isabstractmethod__, property(len).__isabstractmethod__
    value: "(True, False)"
  - name: a class method is abstract if its function is
    code: |
      def f(cls): pass
      f.__isabstractmethod__ = 1
      classmethod(f).__isabstractmethod__
    value: True
  - name: a class method's __get__ finds the class from the instance
    code: |
      classmethod(lambda cls: cls).__get__(1)()
    value: "<class 'int'>"
  - name: __get__ needs an instance or an owner
    level: cpython
    code: classmethod(len).__get__(None, None)
    raises: TypeError
  - name: a class method binds a callable that is no function
    code: |
      class C: f = classmethod(repr)
      C().f()
    value: "\"<class '__main__.C'>\""
  - name: a static method exposes its function
    code: staticmethod(len).__func__ is len
    value: True
  - name: a static method has __wrapped__
    python: ">=3.10"
    code: staticmethod(len).__wrapped__ is len
    value: True
  - name: repr of a static method shows what it wraps
    python: ">=3.10"
    code: staticmethod(1)
    value: "<staticmethod(1)>"
  - name: a class method takes attributes
    code: |
      m = classmethod(len); m.a = 1
      m.a
    value: 1
  - name: a static method needs one argument
    code: staticmethod()
    raises: TypeError
  - name: a built-in class method binds the instance's class
    code: |
      {1: 2}.fromkeys("a")
    value: "{'a': None}"
  - name: a built-in static method takes no instance
    code: |
      "x".maketrans("a", "b")
    value: "{97: 98}"
  - name: a built-in method's descriptor binds by __get__
    code: str.upper.__get__("a")()
    value: "'A'"
  - name: a built-in method's descriptor refuses to bind a stranger
    level: cpython
    code: str.upper.__get__(1)
    raises: TypeError
  - name: a built-in method read from its type needs a receiver
    code: str.upper()
    raises: TypeError
  - name: a built-in method knows its class and qualified name
    level: cpython
    code: str.upper.__objclass__, "".upper.__qualname__
    value: "(<class 'str'>, 'str.upper')"
  - name: built-in methods of one object are equal
    python: ">=3.8"
    code: |
      a = []
      a.append == a.append, a.append == a.pop, hash(a.append) == hash(a.append)
    value: "(True, False, True)"
  - name: built-in methods of equal objects differ
    python: ">=3.8"
    code: |
      [].append == [].append
    value: False
  - name: a bound operator method holds its object
    code: (3).__add__.__self__, (3).__add__.__name__
    value: "(3, '__add__')"
  - name: an operator method counts its arguments
    code: (1).__add__(1, 2)
    raises: TypeError
  - name: an operator method takes no keyword
    code: (1).__add__(value=1)
    raises: TypeError
  - name: a reflected operator method swaps its operands
    code: (2).__rsub__(10), (2).__rpow__(3), (2).__rdivmod__(7)
    value: "(8, 9, (3, 1))"
  - name: __pow__ takes a modulus
    code: (2).__pow__(5, 7)
    value: 4
  - name: a bound method's repr names its function and instance
    code: |
      class C:
          def __repr__(self): return "it"
          def f(self): pass
      C().f
    value: "<bound method C.f of it>"
  - name: a method of an unhashable instance is hashable
    python: ">=3.8"
    code: |
      class C(list):
          def f(self): pass
      c = C()
      len({c.f, c.f})
    value: 1
  - name: a method needs a callable
    level: cpython
    code: |
      class C:
          def f(self): pass
      type(C().f)(1, 2)
    raises: TypeError
  - name: a method cannot be bound to None
    code: |
      class C:
          def f(self): pass
      type(C().f)(len, None)
    raises: TypeError
  - name: super shows its class and object
    features: [super]
    code: |
      s = super(int, True)
      s.__thisclass__, s.__self__, s.__self_class__
    value: "(<class 'int'>, True, <class 'bool'>)"
  - name: repr of super names both classes
    level: cpython
    features: [super]
    code: super(int, True)
    value: "<super: <class 'int'>, <bool object>>"
  - name: super with one argument is unbound
    level: cpython
    features: [super]
    code: super(int).__self__, super(int)
    value: "(None, <super: <class 'int'>, NULL>)"
  - name: an unbound super binds as a descriptor
    features: [super]
    code: |
      class A:
          def f(self): return "A"
      class B(A):
          def f(self): return "B"
      B.parent = super(B)
      B().parent.f()
    value: "'A'"
  - name: the first argument of super must be a class
    features: [super]
    code: super(1, 1)
    raises: TypeError
  - name: super takes no keywords
    features: [super]
    code: super(type=int, obj=1)
    raises: TypeError
  - name: super of the last class finds nothing
    features: [super]
    code: super(object, 1).real
    raises: AttributeError
  - name: super reads a plain class attribute
    features: [super]
    code: |
      class A: a = 1
      class B(A): a = 2
      super(B, B()).a
    value: 1
  - name: super with a class gives the property itself
    features: [super]
    code: |
      class A: a = property(len)
      class B(A): pass
      type(super(B, B).a).__name__
    value: "'property'"
  - name: super in a metaclass's method binds the class as an instance
    features: [super, metaclass]
    code: |
      class Meta(type):
          def __repr__(cls): return super().__repr__().upper()
      class C(metaclass=Meta): pass
      C
    value: "<CLASS '__MAIN__.C'>"
