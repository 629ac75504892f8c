suite: the object model under strain
reference: https://docs.python.org/3.12/reference/datamodel.html
level: cpython
python: ">=3.12,<3.13"
cases:
  - name: a descriptor may decline a comparison
    features: [descriptor]
    code: |
      class C:
          @property
          def __eq__(self): raise AttributeError
      C() == C()
    value: False
  - name: a running asynchronous generator refuses anext
    features: [async, async-generator, aiter]
    code: |
      async def numbers():
          await anext(generator)
          yield 1
      generator = numbers()
      anext(generator).send(None)
    raises: "RuntimeError: anext(): asynchronous generator is already running"
  - name: a method that types share names its own type
    features: [async]
    code: |
      async def coroutine(): pass
      pending = coroutine()
      pending.__await__().close()
      def numbers(): yield
      for call in (numbers().send, pending.send):
          try: call()
          except TypeError as error: print(error)
    stdout: |
      generator.send() takes exactly one argument (0 given)
      coroutine.send() takes exactly one argument (0 given)
  - name: object.__getattribute__ reads a class's own dict
    code: |
      class C: x = 1
      object.__getattribute__(C, "x")
    value: 1
  - name: a module cannot be reduced
    requires: [copyreg]
    code: |
      import sys
      sys.__reduce_ex__(2)
    raises: "TypeError: cannot pickle 'module' object"
  - name: a stat result fills its float times from its items
    requires: [os]
    code: |
      import os
      os.stat_result(range(10)).st_mtime
    value: 8
  - name: a class that is its own __new__
    code: |
      class C: pass
      C.__new__ = C
      try: C()
      except RecursionError: print("stopped")
    stdout: |
      stopped
  - name: special methods that lead back to themselves
    code: |
      def attempt(name, method, use):
          class C: pass
          setattr(C, name, method(C))
          try: use(C)
          except RecursionError: print(name)
      attempt("__call__", lambda C: C(), lambda C: C()())
      attempt("__init__", lambda C: C, lambda C: C())
      attempt("__repr__", lambda C: object.__str__, lambda C: repr(C()))
      attempt("__eq__", lambda C: object.__ne__, lambda C: C() == C())
    stdout: |
      __call__
      __init__
      __repr__
      __eq__
  - name: overriding only __mul__ keeps a list's __rmul__
    code: |
      class L(list):
          def __mul__(self, other): return "own"
      L([1]) * 2, 2 * L([1])
    value: "('own', [1, 1])"
  - name: a list's += comes before a subclass's __add__
    code: |
      class L(list):
          def __add__(self, other): return "own"
      items = L()
      items += [1]
      items
    value: "[1]"
  - name: slots follow a base's changes
    code: |
      class A: pass
      class B(A): pass
      class C(B, dict): pass
      A.__len__ = lambda self: 7
      first = len(C())
      del A.__len__
      first, len(C())
    value: "(7, 0)"
  - name: slots and dicts from different bases keep their places
    features: [slots, descriptor]
    code: |
      class Open(list): pass
      class Slotted(list): __slots__ = ("x",)
      class Both(Open, Slotted): __slots__ = ("y",)
      item = Both([1])
      item.x, item.y, item.z = 2, 3, 4
      item, item.x, item.y, item.__dict__, Open.__dict__["__dict__"].__get__(item)
    value: "([1], 2, 3, {'z': 4}, {'z': 4})"
  - name: attributes survive a change of class
    code: |
      class A: pass
      class B: pass
      other = B(); other.y = other.x = 0
      item = A(); item.x = 1; item.y = 2
      item.__class__ = B
      item.x, item.y
    value: "(1, 2)"
  - name: a finalizer changes its object's class
    features: [slots]
    requires: [refcounts]
    code: |
      class B: __slots__ = ("x",)
      def make():
          class A:
              __slots__ = ("x",)
              def __del__(self):
                  self.__class__ = B
                  print(self.x)
          item = A(); item.x = [1]
      make()
    stdout: |
      [1]
  - name: an MRO that leaves object out
    features: [init-subclass, metaclass]
    code: |
      class Meta(type):
          def mro(cls): return [cls, Hook]
      class Hook:
          def __init_subclass__(cls): pass
      class C(metaclass=Meta): pass
      C.__mro__ == (C, Hook), issubclass(C, Hook)
    value: "(True, True)"
  - name: an MRO may bring in a class that is not a base
    features: [metaclass]
    code: |
      class Stranger: x = 1
      class Meta(type):
          def mro(cls): return [cls, Stranger, object]
      class C(metaclass=Meta): pass
      [C().x for _ in range(100)][-1]
    value: 1
  - name: a hierarchy is collected in one go
    requires: [refcounts, gc, _weakref]
    code: |
      import gc, _weakref
      def make():
          classes = [type("Root", (), {})]
          for i in range(200):
              classes.append(type("C", (classes[-1],), {"__slots__": ("a%d" % i,)}))
          classes[0].all = classes
          classes[0].instances = [kind() for kind in classes]
          return _weakref.ref(classes[0])
      root = make()
      gc.collect()
      root(), [kind for kind in object.__subclasses__() if kind.__name__ == "Root"]
    value: "(None, [])"
  - name: code replaced while it runs keeps running
    code: |
      def f():
          f.__code__ = (lambda: "new").__code__
          junk = [compile("1", "", "eval") for _ in range(50)]
          return "old"
      f.__code__ = f.__code__.replace()
      f(), f()
    value: "('old', 'new')"
  - name: a frame outlives a generator that refuses to close
    features: [generator]
    requires: [refcounts, gc]
    code: |
      import gc, sys
      sys.unraisablehook = lambda report: None
      def stubborn():
          me = yield
          while True:
              try: yield
              except GeneratorExit: pass
      generator = stubborn()
      next(generator); generator.send(generator)
      frame = generator.gi_frame
      del generator
      gc.collect()
      frame.f_code.co_name, frame.f_back, type(frame.f_locals), type(frame.f_lasti)
    value: "('stubborn', None, <class 'dict'>, <class 'int'>)"
  - name: a frame keeps its variables and caller after returning
    code: |
      import sys
      def inner(x): return sys._getframe()
      def outer(y): return inner(y + 1)
      frame = outer(1)
      frame.f_locals, frame.f_back.f_locals, frame.f_lineno, frame.f_back.f_lineno
    value: "({'x': 2}, {'y': 1}, 2, 3)"
  - name: a long chain of delegation is thrown into and closed
    features: [yield-from]
    code: |
      def chain(depth):
          if depth: yield from chain(depth - 1)
          else:
              try: yield
              except KeyError: yield "caught"
      generator = chain(300)
      next(generator)
      generator.throw(KeyError), generator.close()
    value: "('caught', None)"
  - name: freeing a long chain of suspended generators
    features: [generator]
    requires: [refcounts]
    code: |
      def link(previous):
          try: yield
          finally: pass
      last = None
      for _ in range(100000):
          last = link(last)
          next(last)
      del last
      "freed"
    value: "'freed'"
  - name: freeing a long chain of methods and weak references
    requires: [refcounts, _weakref]
    code: |
      import _weakref
      class Node:
          def visit(self, reference=None): pass
      last = None
      for _ in range(100000):
          node = Node()
          node.link = _weakref.ref(Node, last.visit) if last else None
          last = node
      del last, node
      "freed"
    value: "'freed'"
  - name: a suspended coroutine's frame is cleared
    features: [async]
    code: |
      class Pause:
          def __await__(self): yield
      async def work():
          try: await Pause()
          finally: print("closed")
      pending = work()
      pending.send(None)
      pending.cr_frame.clear()
      print(pending.cr_frame)
    stdout: |
      closed
      None
  - name: frozen objects are left out of collections
    requires: [refcounts, gc]
    code: |
      import gc
      class C:
          def __del__(self): print("freed")
      item = C(); item.me = item
      gc.freeze()
      del item
      gc.collect()
      print(gc.get_freeze_count() > 0)
      gc.unfreeze()
      gc.collect()
    stdout: |
      True
      freed
  - name: an abstract base class does not confuse a class with a dead one
    requires: [abc, gc]
    code: |
      import abc, gc
      class Abstract(abc.ABC): pass
      answers = set()
      for i in range(60):
          kind = type("C", (), {})
          if i % 2: Abstract.register(kind)
          answers.add(issubclass(kind, Abstract) == bool(i % 2))
          del kind
          gc.collect(0)
      answers
    value: "{True}"
  - name: a copied context does not see later changes
    requires: [contextvars]
    code: |
      import contextvars
      variable = contextvars.ContextVar("variable")
      token = variable.set(1)
      copy = contextvars.copy_context()
      keys = iter(copy)
      variable.reset(token)
      copy.run(contextvars.ContextVar("other").set, 2)
      copy[variable], variable.get("unset"), len(list(keys)), len(copy)
    value: "(1, 'unset', 1, 2)"
  - name: a class exports a buffer and hears of its release
    features: [buffer-method, memoryview]
    code: |
      class Exporter:
          def __buffer__(self, flags): return memoryview(b"ab")
          def __release_buffer__(self, view): print("released", bytes(view))
      with memoryview(Exporter()) as view: print(view[1])
    stdout: |
      98
      released b'ab'
  - name: a view kept from __release_buffer__ cannot outlive the memory
    features: [memoryview]
    code: |
      kept = []
      class Bytes(bytearray):
          def __release_buffer__(self, view):
              kept.append(view)
              kept.append(view[:])
      import sys
      sys.unraisablehook = lambda report: None
      data = Bytes(b"abc")
      memoryview(data).release()
      data.extend(bytes(100000))
      bytes(kept[-1])
    raises: "ValueError: operation forbidden on released memoryview object"
  - name: the commonest subscripts and membership tests are ordinary methods
    code: |
      class D(dict): pass
      kinds = {type(method).__name__ for method in (
          dict.__getitem__, list.__getitem__, set.__contains__, frozenset.__contains__)}
      kinds, type(tuple.__getitem__).__name__, D(a=1)["a"], "a" in D(a=1)
    value: "({'method_descriptor'}, 'wrapper_descriptor', 1, True)"
  - name: long chains of objects are freed
    features: [exception-chaining]
    code: |
      def chain(wrap):
          value = ()
          for _ in range(100000):
              value = wrap(value)
          return type(value).__name__
      def failure(context):
          error = KeyError()
          error.__context__ = context or None
          return error
      [chain(wrap) for wrap in (lambda x: [x], lambda x: {0: x}, lambda x: lambda: x, failure)]
    value: "['list', 'dict', 'function', 'KeyError']"
  - name: a long chain of yield from is a RecursionError
    features: [yield-from]
    code: |
      def relay(source):
          yield from source
      chain = [1]
      for _ in range(5000):
          chain = relay(chain)
      try:
          next(chain)
      except RecursionError as error:
          outcome = type(error).__name__
      outcome
    value: "'RecursionError'"
  - name: a function may have many variables
    code: |
      exec("def f():\n" + "".join(" v%d = 1\n" % i for i in range(30000)) + " return v0 + v29999")
      f()
    value: 2
  - name: outside a test, not asks the result of or for its truth again
    code: |
      class Truth:
          asked = 0
          def __bool__(self):
              Truth.asked += 1
              return True
      value = not (Truth() or 0)
      outside = Truth.asked
      if not (Truth() or 0): pass
      outside, Truth.asked - outside
    value: (2, 1)
  - name: bytes repeated to just under the largest size are a MemoryError
    code: |
      import sys
      try:
          b"ab" * (sys.maxsize // 2)
      except Exception as error:
          outcome = type(error).__name__
      outcome
    value: "'MemoryError'"
  - name: a sequence that defines __radd__ concatenates before the other operand is asked
    code: |
      class Other:
          def __radd__(self, left): return "other"
      class Text(str): pass
      def outcome():
          try:
              return Text("a") + Other()
          except TypeError:
              return "refused"
      before = outcome()
      Text.__radd__ = lambda self, left: "text"
      during = outcome(), Text("a") + "b", Text("a") + Text("b")
      del Text.__radd__
      before, during, outcome()
    value: ('other', ('refused', 'ab', 'ab'), 'refused')
  - name: __class__ and __bases__ need the same fields, added to the same base
    code: |
      def derive(base, *slots):
          return type("C", (base,), {"__slots__": slots} if slots != (None,) else {})
      def allowed(old, new):
          verdicts = set()
          for owner, name, value in (old(), "__class__", new), (derive(old), "__bases__", (new,)):
              try: setattr(owner, name, value)
              except TypeError: verdicts.add(False)
              else: verdicts.add(True)
          return verdicts
      for base in object, list, KeyError:
          plain, bare = derive(base, None), derive(base)
          print(allowed(plain, derive(base, None)), allowed(plain, derive(plain, None)),
                allowed(plain, derive(bare, None)),
                allowed(derive(bare, "a"), derive(derive(base), "a")))
      print(allowed(derive(object, None), derive(object, "__weakref__", "__dict__")),
            allowed(derive(object, None), derive(derive(object, "__dict__"), "__weakref__")),
            allowed(derive(object, "a", "b"), derive(object, "b", "a")))
      import _ast
      print(allowed(derive(object, None), derive(_ast.AST, None)))
    stdout: |
      {True} {True} {False} {False}
      {True} {True} {False} {False}
      {True} {True} {False} {False}
      {True} {False} {True}
      {False}
  - name: a delegate that is closed or thrown into does not see what its caller handles
    features: [yield-from, exception-chaining]
    code: |
      def inner():
          try: yield
          finally:
              try: 1 / 0
              except ZeroDivisionError as error: print(repr(error.__context__.__context__))
      def outer():
          try: raise KeyError
          except KeyError: yield from inner()
      for end in (lambda it: it.close()), (lambda it: it.throw(IndexError)):
          it = outer()
          next(it)
          try: end(it)
          except IndexError: pass
    stdout: |
      None
      None
  - name: operands are released from left to right, and from the right when a later one fails
    features: [f-string]
    requires: [refcounts]
    code: |
      class T:
          def __init__(self, name): self.__dict__["name"] = name
          def __del__(self): print(self.name, end="")
          def ignore(self, *operands): pass
          __add__ = __lt__ = __contains__ = __call__ = ignore
          __getitem__ = __setitem__ = __setattr__ = ignore
      for statement in ("A + B", "A < B", "if A < B: pass", "A in B", "A is B", "A[B]", 
                        "B[C] = A", "B.x = A", "A(B, C)", "(C, B, A, 1 / 0)", "C(B, A, 1 / 0)"):
          source = "".join(f"T('{c}')" if c in "ABC" else c for c in statement)
          try: exec(source)
          except ZeroDivisionError: pass
          print(end=" ")
      print("end")
    stdout: AB AB AB AB AB AB ABC AB ABC ABC ABC end
