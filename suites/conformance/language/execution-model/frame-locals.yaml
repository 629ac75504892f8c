suite: locals() and f_locals
reference: https://peps.python.org/pep-0667/
features: [frame-locals]
cases:
  - name: each call of locals in a function makes a new dict
    code: |
      def f(): return locals() is locals(), type(locals())
      f()
    value: (False, <class 'dict'>)
  - name: a snapshot is not refreshed by a later one
    code: |
      def f():
          x = 1; first = locals(); x = 2; locals()
          return first["x"]
      f()
    value: 1
  - name: a key added to a snapshot is not in the next
    code: |
      def f():
          locals()["extra"] = 1
          return locals()
      f()
    value: "{}"
  - name: a name bound by exec is not in a later snapshot
    code: |
      def f():
          exec("x = 1")
          return "x" in locals()
      f()
    value: False
  - name: two calls of exec in a function share no names
    code: |
      def f():
          exec("x = 1"); exec("x")
      f()
    raises: NameError
  - name: eval does not see what an earlier eval bound
    code: |
      def f():
          eval("(x := 1)")
          return eval("x")
      f()
    raises: NameError
  - name: a generator takes snapshots too
    features: [generator]
    code: |
      def f():
          x = 1; first = locals(); x = 2; locals()
          yield first["x"]
      next(f())
    value: 1
  - name: locals in a class body is still the namespace
    code: |
      class C: locals()["x"] = 1
      C.x
    value: 1
  - name: vars without an argument is a snapshot
    code: |
      def f(): return vars() is vars()
      f()
    value: False
  - name: writing to f_locals rebinds the variable
    code: |
      import sys
      def f():
          x = 1; sys._getframe().f_locals["x"] = 2
          return x
      f()
    value: 2
  - name: a callee can rebind its caller's variable
    code: |
      import sys
      def poke(): sys._getframe(1).f_locals["x"] = "poked"
      def f():
          x = 1; poke()
          return x
      f()
    value: "'poked'"
  - name: writing binds a variable that was unbound
    code: |
      import sys
      def f():
          sys._getframe().f_locals["x"] = 1
          return x
          x = 0
      f()
    value: 1
  - name: writing reaches a cell
    code: |
      import sys
      def f():
          x = 1; get = lambda: x
          sys._getframe().f_locals["x"] = 2
          return get()
      f()
    value: 2
  - name: writing reaches a free variable's owner
    features: [closure]
    code: |
      import sys
      def f():
          x = 1
          def g(): x; sys._getframe().f_locals["x"] = 2
          g(); return x
      f()
    value: 2
  - name: writing changes the type that later code sees
    code: |
      import sys
      def poke(): sys._getframe(1).f_locals["x"] = "a"
      def f(change):
          x = 1
          if change: poke()
          return x + x
      [f(n == 300) for n in range(301)][-2:]
    value: "[2, 'aa']"
  - name: an operand that was already read keeps its value
    code: |
      import sys
      def poke(): sys._getframe(1).f_locals["x"] = None; return []
      def f():
          x = list("a")
          return x + poke(), x
      f()
    value: (['a'], None)
  - name: a proxy follows later assignments
    code: |
      import sys
      def f():
          proxy = sys._getframe().f_locals; x = 1; x = 2
          return proxy["x"]
      f()
    value: 2
  - name: a deleted variable leaves the proxy
    code: |
      import sys
      def f(x):
          proxy = sys._getframe().f_locals; del x
          return "x" in proxy
      f(1)
    value: False
  - name: a suspended generator's variable can be rebound
    features: [generator]
    code: |
      def f():
          x = 1; yield; yield x
      g = f(); next(g); g.gi_frame.f_locals["x"] = 2
      next(g)
    value: 2
  - name: an argument can be rebound before a generator starts
    features: [generator]
    code: |
      def f(x): yield x
      g = f(1); g.gi_frame.f_locals["x"] = 2
      next(g)
    value: 2
  - name: an unbound variable is a missing key
    code: |
      def f(): yield; x = 1
      g = f(); g.gi_frame.f_locals["x"]
    raises: KeyError
  - name: an extra key is kept by the frame
    code: |
      def f(): yield
      g = f(); g.gi_frame.f_locals["extra"] = 1
      g.gi_frame.f_locals["extra"]
    value: 1
  - name: an extra key shows in a snapshot
    code: |
      import sys
      def f():
          sys._getframe().f_locals["extra"] = 1
          return locals()
      f()
    value: "{'extra': 1}"
  - name: an extra key is no variable
    code: |
      import sys
      def f():
          sys._getframe().f_locals["extra"] = 1
          return extra
      f()
    raises: NameError
  - name: an extra key need not be a string
    code: |
      def f(): yield
      g = f(); g.gi_frame.f_locals[1] = 2
      dict(g.gi_frame.f_locals)
    value: "{1: 2}"
  - name: an extra key can be deleted
    python: ">=3.13.1"
    code: |
      def f(): yield
      g = f(); proxy = g.gi_frame.f_locals
      proxy["extra"] = 1; del proxy["extra"]
      len(proxy)
    value: 0
  - name: a variable cannot be deleted through the proxy
    python: ">=3.13.1"
    code: |
      def f(x): yield
      g = f(1); del g.gi_frame.f_locals["x"]
    raises: ValueError
  - name: pop takes only extra keys
    python: ">=3.13.1"
    code: |
      def f(x): yield
      g = f(1); proxy = g.gi_frame.f_locals; proxy["extra"] = 2
      print(proxy.pop("extra"), proxy.pop("extra", None))
      proxy.pop("x")
    stdout: 2 None
    raises: ValueError
  - name: each read of f_locals gives a new but equal proxy
    code: |
      def f(x): yield
      g = f(1); frame = g.gi_frame
      frame.f_locals is frame.f_locals, frame.f_locals == frame.f_locals
    value: (False, True)
  - name: proxies of different frames are unequal
    code: |
      def f(x): yield
      a, b = f(1), f(1)
      a.gi_frame.f_locals == b.gi_frame.f_locals
    value: False
  - name: a proxy equals a dict with its items
    code: |
      def f(x): yield
      g = f(1); g.gi_frame.f_locals == {"x": 1}
    value: True
  - name: a proxy is a Mapping but no dict
    requires: [collections.abc]
    code: |
      from collections.abc import Mapping
      def f(): yield
      g = f(); proxy = g.gi_frame.f_locals
      isinstance(proxy, Mapping), isinstance(proxy, dict)
    value: (True, False)
  - name: a proxy matches a mapping pattern
    features: [match]
    code: |
      def f(x): yield
      g = f(1)
      match g.gi_frame.f_locals:
          case {"x": x}: print(x)
    stdout: 1
  - name: the length counts only bound variables
    code: |
      def f(a, b): yield; c = 1
      g = f(1, 2); len(g.gi_frame.f_locals)
    value: 2
  - name: a copy is a detached dict
    code: |
      def f(x): yield x
      g = f(1); copy = g.gi_frame.f_locals.copy(); copy["x"] = 2
      type(copy), next(g)
    value: (<class 'dict'>, 1)
  - name: update writes through
    code: |
      def f(x, y): yield x, y
      g = f(1, 2); g.gi_frame.f_locals.update({"y": 3})
      next(g)
    value: (1, 3)
  - name: in-place union writes through
    code: |
      def f(x): yield x
      g = f(1); proxy = g.gi_frame.f_locals; proxy |= {"x": 2}
      next(g)
    value: 2
  - name: union makes a dict and writes nothing
    code: |
      def f(x): yield x
      g = f(1)
      g.gi_frame.f_locals | {"x": 2}, next(g)
    value: "({'x': 2}, 1)"
  - name: setdefault binds only an unbound variable
    code: |
      def f(x):
          yield x, y
          y = 0
      g = f(1); proxy = g.gi_frame.f_locals
      proxy.setdefault("x", 2); proxy.setdefault("y", 3)
      next(g)
    value: (1, 3)
  - name: exec with a proxy as its locals rebinds a variable
    code: |
      import sys
      def f():
          x = 1; exec("x = 2", globals(), sys._getframe().f_locals)
          return x
      f()
    value: 2
  - name: a module's f_locals is its namespace
    code: |
      import sys
      sys._getframe().f_locals is globals()
    value: True
  - name: a class body's f_locals is its namespace
    code: |
      import sys
      class C: print(sys._getframe().f_locals is locals())
    stdout: True
  - name: a traceback's frame can be read after the call has ended
    code: |
      def f(x): raise KeyError
      try: f(1)
      except KeyError as e: print(dict(e.__traceback__.tb_next.tb_frame.f_locals))
    stdout: |
      {'x': 1}
  - name: a trace function does not undo a change to a cell
    features: [nonlocal]
    code: |
      import sys
      def f():
          x = 1
          def change(): nonlocal x; x = 2
          def trace(frame, event, argument): frame.f_locals; change()
          sys.settrace(trace); (lambda: x)(); sys.settrace(None)
          return x
      f()
    value: 2
  - name: the type of a proxy has a name in types
    python: ">=3.15"
    code: |
      import types
      def f(): yield
      g = f(); type(g.gi_frame.f_locals) is types.FrameLocalsProxyType
    value: True
