# Attributes, methods, special methods and classes.
suite: sweep of objects
x-classes: &classes
  setup: |
    class A:
        shared = 1
        def __init__(self): self.x = 1
        def method(self): return 1
        @classmethod
        def of_class(cls): return 1
        @staticmethod
        def static(): return 1
        @property
        def computed(self): return 1
    class B(A):
        def method(self): return super().method()
    class Slotted:
        __slots__ = ('x',)
    a, b, slotted, l = A(), B(), Slotted(), [1]
    slotted.x = 1
x-special: &special
  setup: |
    class A:
        def __add__(self, other): return 1
        def __eq__(self, other): return True
        def __hash__(self): return 1
        def __len__(self): return 1
        def __getitem__(self, key): return 1
        def __contains__(self, key): return True
        def __call__(self): return 1
        def __getattr__(self, name): return 1
        def __str__(self): return 'a'
        def __enter__(self): return 1
        def __exit__(self, *details): return None
    special = A()
x-exceptions: &exceptions
  setup: |
    def fail(): raise ValueError('bad')
    d = {}
x-execution: &execution
  setup: |
    import sys
    source = 'x + 1'
    code = compile(source, '', 'eval')
    names = {'x': 1}
benchmarks:
  - {<<: *classes, name: "A()", variants: {run: "A()"}}
  - {<<: *classes, name: "Slotted()", variants: {run: "Slotted()"}}
  - {<<: *classes, name: "object()", variants: {run: "object()"}}
  - {<<: *classes, name: "a.x", variants: {run: "a.x"}}
  - {<<: *classes, name: "a.x = 1", variants: {run: "a.x = 1"}}
  - {<<: *classes, name: "a.y = 1; del a.y", variants: {run: "a.y = 1; del a.y"}}
  - {<<: *classes, name: "slotted.x", variants: {run: "slotted.x"}}
  - {<<: *classes, name: "a.shared", variants: {run: "a.shared"}}
  - {<<: *classes, name: "A.shared", variants: {run: "A.shared"}}
  - {<<: *classes, name: "A.shared = 1", variants: {run: "A.shared = 1"}}
  - {<<: *classes, name: "a.method()", variants: {run: "a.method()"}}
  - {<<: *classes, name: "a.method", variants: {run: "a.method"}}
  - {<<: *classes, name: "A.of_class()", variants: {run: "A.of_class()"}}
  - {<<: *classes, name: "a.static()", variants: {run: "a.static()"}}
  - {<<: *classes, name: "a.computed", variants: {run: "a.computed"}}
  - {<<: *classes, name: "b.method()", variants: {run: "b.method()"}}
  - {<<: *classes, name: "A.__name__", variants: {run: "A.__name__"}}
  - {<<: *classes, name: "a.__class__", variants: {run: "a.__class__"}}
  - {<<: *classes, name: "a.__dict__", variants: {run: "a.__dict__"}}
  - {<<: *classes, name: "type(a)", variants: {run: "type(a)"}}
  - {<<: *classes, name: "isinstance(b, A)", variants: {run: "isinstance(b, A)"}}
  - {<<: *classes, name: "isinstance(a, (int, str))", variants: {run: "isinstance(a, (int, str))"}}
  - {<<: *classes, name: "issubclass(B, A)", variants: {run: "issubclass(B, A)"}}
  - {<<: *classes, name: "getattr(a, 'x')", variants: {run: "getattr(a, 'x')"}}
  - {<<: *classes, name: "getattr(a, 'z', None)", variants: {run: "getattr(a, 'z', None)"}}
  - {<<: *classes, name: "hasattr(a, 'z')", variants: {run: "hasattr(a, 'z')"}}
  - {<<: *classes, name: "setattr(a, 'x', 1)", variants: {run: "setattr(a, 'x', 1)"}}
  - {<<: *classes, name: "vars(a)", variants: {run: "vars(a)"}}
  - {<<: *classes, name: "dir(a)", variants: {run: "dir(a)"}}
  - {<<: *classes, name: "id(a)", variants: {run: "id(a)"}}
  - {<<: *classes, name: "hash(a)", variants: {run: "hash(a)"}}
  - {<<: *classes, name: "repr(a)", variants: {run: "repr(a)"}}
  - {<<: *classes, name: "a == b", variants: {run: "a == b"}}
  - {<<: *classes, name: "l.__len__()", variants: {run: "l.__len__()"}}
  - {<<: *classes, name: "list.__len__(l)", variants: {run: "list.__len__(l)"}}
  - {<<: *classes, name: "object.__new__(A)", variants: {run: "object.__new__(A)"}}
  - {<<: *classes, name: "object.__setattr__(a, 'x', 1)", variants: {run: "object.__setattr__(a, 'x', 1)"}}
  - {<<: *classes, name: "a.__reduce_ex__(4)", variants: {run: "a.__reduce_ex__(4)"}}
  - {<<: *classes, name: "class C(A): pass", variants: {run: "class C(A): pass"}}
  - {<<: *classes, name: "list[int]", variants: {run: "list[int]"}}
  - {<<: *classes, name: "int | str", variants: {run: "int | str"}}
  - {<<: *classes, name: "match a: case A(x=1): pass", variants: {run: "match a:\n    case A(x=1): pass"}}
  - {<<: *classes, name: "match l: case [first]: pass", variants: {run: "match l:\n    case [first]: pass"}}
  - {<<: *special, name: "special + 1", variants: {run: "special + 1"}}
  - {<<: *special, name: "special == 1", variants: {run: "special == 1"}}
  - {<<: *special, name: "hash(special)", variants: {run: "hash(special)"}}
  - {<<: *special, name: "len(special)", variants: {run: "len(special)"}}
  - {<<: *special, name: "not special", variants: {run: "not special"}}
  - {<<: *special, name: "special[1]", variants: {run: "special[1]"}}
  - {<<: *special, name: "1 in special", variants: {run: "1 in special"}}
  - {<<: *special, name: "special()", variants: {run: "special()"}}
  - {<<: *special, name: "special.missing", variants: {run: "special.missing"}}
  - {<<: *special, name: "str(special)", variants: {run: "str(special)"}}
  - {<<: *special, name: "with special: pass", variants: {run: "with special: pass"}}
  - {<<: *exceptions, name: "ValueError('bad')", variants: {run: "ValueError('bad')"}}
  - {<<: *exceptions, name: "try: raise ValueError except ValueError: pass", variants: {run: "try: raise ValueError\nexcept ValueError: pass"}}
  - {<<: *exceptions, name: "try: fail() except ValueError as error: pass", variants: {run: "try: fail()\nexcept ValueError as error: pass"}}
  - {<<: *exceptions, name: "try: d[1] except KeyError: pass", variants: {run: "try: d[1]\nexcept KeyError: pass"}}
  - {<<: *exceptions, name: "try: d.missing except AttributeError: pass", variants: {run: "try: d.missing\nexcept AttributeError: pass"}}
  - {<<: *exceptions, name: "try: int('z') except ValueError: pass", variants: {run: "try: int('z')\nexcept ValueError: pass"}}
  - {<<: *execution, name: "import sys", variants: {run: "import sys"}}
  - {<<: *execution, name: "from os import path", variants: {run: "from os import path"}}
  - {<<: *execution, name: "eval(code, names)", variants: {run: "eval(code, names)"}}
  - {<<: *execution, name: "compile(source, '', 'eval')", variants: {run: "compile(source, '', 'eval')"}}
  - {<<: *execution, name: "globals()", variants: {run: "globals()"}}
  - {<<: *execution, name: "sys._getframe().f_code", variants: {run: "sys._getframe().f_code"}}
  - {<<: *execution, name: "sys.exc_info()", variants: {run: "sys.exc_info()"}}
  - {<<: *execution, name: "sys.intern(source)", variants: {run: "sys.intern(source)"}}
