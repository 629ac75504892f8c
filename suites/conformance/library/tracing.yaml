suite: trace and profile functions
reference: https://docs.python.org/3.12/library/sys.html#sys.settrace
level: cpython
cases:
  - name: branches and loops
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          for i in range(3):
              if i == 1:
                  continue
              while i:
                  i -= 1
          else:
              pass
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l3 l5 l2 l3 l4 l2 l3 l5 l6 l5 l6 l5 l2 l8 r8 .
  - name: a loop on one line reports each round
    python: ">=3.12,<3.14"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          n = 3
          while n: n -= 1
          return [x for x in "ab"]
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l3 l3 l3 l4 l4 l4 r4 .
  - name: an expression over several lines
    python: ">=3.8"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f(a=1):
          return max(
              a,
              a
              + 2,
          )
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l3 l4 l5 l4 l2 r2 .
  - name: constants over several lines are one step
    python: ">=3.8,<3.14"
    requires: [folding]
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f(a=1):
          b = (1,
               2)
          c = {"x": a,
               "y":
               a}
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l4 l6 l4 r4 .
  - name: handlers and finally
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          try:
              try:
                  1 / 0
              except KeyError:
                  pass
              finally:
                  x = 1
          except ZeroDivisionError as error:
              x = 2
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l3 l4 e4 l5 l8 l9 l10 r10 .
  - name: with goes back to its line to exit
    python: ">=3.10"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      class Quiet:
          def __enter__(self): pass
          def __exit__(self, *error): return True
      def f():
          with Quiet():
              raise KeyError
          with Quiet():
              return
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c4 l5 c2 l2 r2 l6 e6 l5 c3 l3 r3 l7 c2 l2 r2 l8 l7 c3 l3 r3 r7 .
  - name: generators are called for each item
    python: ">=3.10"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def inner():
          yield 1
          return 2
      def outer():
          yield from inner()
      def f():
          for item in outer():
              pass
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c6 l7 c4 l5 c1 l2 r2 r5 l8 l7 c5 c2 l3 r3 e5 r5 r7 .
  - name: a throw is a call
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def g():
          try:
              yield
          except KeyError:
              yield
      def f():
          running = g()
          next(running)
          running.throw(KeyError)
          next(running, None)
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c6 l7 l8 c1 l2 l3 r3 l9 c3 e3 l4 l5 r5 l10 c5 r5 r10 .
  - name: classes and decorators
    python: ">=3.11"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def same(x): return x
      def f():
          @same
          class A:
              "text"
              x = 1
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c2 l3 l4 c3 l3 l5 l6 r6 l3 c1 l1 r1 l4 r4 .
  - name: match
    python: ">=3.10"
    features: [match]
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f(x=(1, 2)):
          match x:
              case [a]:
                  pass
              case [a, b] if a > b:
                  pass
              case _:
                  return
      sys.settrace(trace)
      f()
      sys.settrace(None)
      print('.')
    stdout: |
      c1 l2 l3 l5 l7 l8 r8 .
  - name: tracing starts inside warm loops
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          seen = []
          for word in ["a", "b"]:
              for letter in "xy":
                  for i in range(98, 100):
                      seen.append(word + letter + str(i))
                      if len(seen) == 5:
                          start()
          return seen
      def start():
          sys._getframe(1).f_trace = trace
          sys.settrace(trace)
      result = f()
      sys.settrace(None)
      print(result)
    stdout: |
      l5 l6 l7 l5 l4 l5 l6 l7 l5 l6 l7 l5 l4 l3 l9 r9 ['ax98', 'ax99', 'ay98', 'ay99', 'bx98', 'bx99', 'by98', 'by99']
  - name: tracing starts inside a handler
    python: ">=3.9"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          try:
              try:
                  raise KeyError(1)
              finally:
                  start()
                  x = 1
          except KeyError as error:
              return error.__traceback__.tb_lineno
      def start():
          sys._getframe(1).f_trace = trace
          sys.settrace(trace)
      result = f()
      sys.settrace(None)
      print(result)
    stdout: |
      l7 l8 l9 r9 8
  - name: tracing starts in the value of a return
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          return [start(), 1]
      def start():
          sys._getframe(1).f_trace = trace
          sys.settrace(trace)
      result = f()
      sys.settrace(None)
      print(result)
    stdout: |
      r2 [None, 1]
  - name: tracing starts while a generator is suspended
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def g():
          for item in (1, 2):
              sent = yield item
      def f():
          running = g()
          next(running)
          start()
          return list(running)
      def start():
          sys._getframe(1).f_trace = trace
          sys.settrace(trace)
      result = f()
      sys.settrace(None)
      print(result)
    stdout: |
      l8 c3 l2 l3 r3 c3 l2 r2 r8 [2]
  - name: tracing stops and starts again in one loop
    python: ">=3.10"
    code: |
      import sys
      def trace(frame, event, arg):
          print(event[0], frame.f_lineno - 4, sep="", end=" ")
          return trace
      def f():
          total = 0
          for i in range(6):
              start() if i % 3 == 1 else sys.settrace(None)
              total += i
          return total
      def start():
          sys._getframe(1).f_trace = trace
          sys.settrace(trace)
      result = f()
      sys.settrace(None)
      print(result)
    stdout: |
      l5 l3 l4 l5 l3 l4 15
  - name: a tracer assigns to variables and cells
    python: "<3.13"
    code: |
      import sys
      def f():
          a = b = 1
          inner = lambda: b
          return a, inner()
      def trace(frame, event, arg):
          if frame.f_code.co_name == "f" and frame.f_lineno == 5:
              frame.f_locals.update(a=2, b=3)
          return trace
      sys.settrace(trace)
      print(f())
      sys.settrace(None)
    stdout: |
      (2, 3)
  - name: a tracer that raises is removed
    code: |
      import sys
      def f():
          try:
              x = 1
          except KeyError:
              return "caught", sys.gettrace()
      def trace(frame, event, arg):
          if frame.f_lineno == 4:
              raise KeyError
          return trace
      sys.settrace(trace)
      print(f())
    stdout: |
      ('caught', None)
  - name: a profiler sees built-in functions
    code: |
      import sys
      def f():
          [].append(len(""))
          int("1")
          try:
              divmod(*(1, 0))
          except ZeroDivisionError:
              return 7
      sys.setprofile(lambda frame, event, arg: print(event, getattr(arg, "__name__", arg)))
      f()
      sys.setprofile(None)
      print(".")
    stdout: |
      call None
      c_call len
      c_return len
      c_call append
      c_return append
      c_call divmod
      c_exception divmod
      return 7
      c_call setprofile
      .
  - name: hooks belong to a thread, unless set for all
    requires: [threading]
    python: ">=3.12"
    code: |
      import sys, threading
      seen = []
      def work(): pass
      def run():
          ready.set()
          go.wait()
          work()
      def hook(frame, event, arg):
          if frame.f_code is work.__code__ and event == "call":
              seen.append(install.__name__)
      for install in sys.settrace, threading.settrace_all_threads, threading.setprofile_all_threads:
          ready, go = threading.Event(), threading.Event()
          thread = threading.Thread(target=run)
          thread.start()
          ready.wait()
          install(hook)
          go.set()
          thread.join()
          install(None)
      print(seen, sys.monitoring._all_events())
    stdout: |
      ['settrace_all_threads', 'setprofile_all_threads'] {}
  - name: pdb steps and assigns
    requires: [pdb]
    code: |
      import io, pdb
      def f(x):
          y = x + 1
          return y * 2
      out = io.StringIO()
      commands = io.StringIO("next\n!y = 10\ncontinue\n")
      print(pdb.Pdb(stdin=commands, stdout=out, nosigint=True, readrc=False).runcall(f, 1))
    stdout: |
      20
  - name: cProfile counts calls and their callers
    requires: [cProfile]
    code: |
      import cProfile
      def down(n):
          return n and down(n - 1) + len([].copy())
      profile = cProfile.Profile()
      profile.runcall(down, 3)
      profile.create_stats()
      for (_, _, name), (outer, calls, _, _, callers) in sorted(profile.stats.items()):
          print(name, outer, calls, sorted(caller[2] for caller in callers))
    stdout: |
      down 1 4 ['down']
      <built-in method builtins.len> 3 3 ['down']
      <method 'copy' of 'list' objects> 3 3 ['down']
      <method 'disable' of '_lsprof.Profiler' objects> 1 1 []
  - name: trace counts lines
    requires: [trace]
    code: |
      import trace
      def f():
          for i in range(3):
              i += 1
      counter = trace.Trace(trace=False)
      __file__ = "case.py"
      counter.runfunc(f)
      print(sorted((line, count) for (_, line), count in counter.results().counts.items()))
    stdout: |
      [(3, 4), (4, 3)]
  - name: closing a suspended generator is a call
    python: ">=3.12,<3.13"
    code: |
      import sys
      def g():
          yield
      walk = g()
      next(walk)
      sys.setprofile(lambda frame, event, arg: print(event, frame.f_code.co_name))
      walk.close()
      sys.setprofile(None)
      print(".")
    stdout: |
      c_call <module>
      call g
      return g
      c_return <module>
      c_call <module>
      .
  - name: a profiler sees the class methods of built-in types
    python: ">=3.12,<3.13"
    code: |
      import sys
      def f():
          dict.fromkeys("a"), int.from_bytes(b"a"), bytes.fromhex("00")
      seen = []
      sys.setprofile(lambda frame, event, arg: event == "c_call" and seen.append(arg.__name__))
      f()
      sys.setprofile(None)
      print(seen)
    stdout: |
      ['fromkeys', 'from_bytes', 'fromhex', 'setprofile']
