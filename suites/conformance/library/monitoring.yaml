suite: sys.monitoring
reference: https://docs.python.org/3.12/library/sys.monitoring.html
level: cpython
python: ">=3.12"
cases:
  - name: frames start, yield, resume and return
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def g():
          yield "a"
      def f():
          return list(g())
      events = 0
      for name in 'PY_START PY_RESUME PY_YIELD PY_RETURN'.split():
          def note(code, *details, name=name):
              print(name, code.co_name, getattr(details[-1], "__name__", type(details[-1]).__name__))
          m.register_callback(3, getattr(m.events, name), note)
          events |= getattr(m.events, name)
      m.set_events(3, events)
      f()
      m.set_events(3, 0)
      m.free_tool_id(3)
    stdout: |
      PY_START f int
      PY_START g int
      PY_YIELD g str
      PY_RESUME g int
      PY_RETURN g NoneType
      PY_RETURN f list
  - name: only native calls report their end
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def g(x): pass
      def f():
          g(1)
          "a".upper()
          try:
              int("x")
          except ValueError:
              pass
      events = 0
      for name in 'CALL C_RETURN C_RAISE'.split():
          def note(code, *details, name=name):
              print(name, code.co_name, details[1].__name__, details[2] is m.MISSING)
          m.register_callback(3, getattr(m.events, name), note)
          events |= getattr(m.events, name)
      m.set_events(3, events)
      f()
      m.set_events(3, 0)
      m.free_tool_id(3)
    stdout: |
      CALL <module> f True
      CALL f g False
      CALL f upper False
      C_RETURN f upper False
      CALL f int False
      C_RAISE f int False
      CALL <module> set_events False
  - name: an exception is raised in each frame
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def g():
          raise KeyError
      def f():
          try:
              g()
          except KeyError:
              pass
      events = 0
      for name in 'RAISE EXCEPTION_HANDLED PY_UNWIND'.split():
          def note(code, *details, name=name):
              print(name, code.co_name, getattr(details[-1], "__name__", type(details[-1]).__name__))
          m.register_callback(3, getattr(m.events, name), note)
          events |= getattr(m.events, name)
      m.set_events(3, events)
      f()
      m.set_events(3, 0)
    stdout: |
      RAISE g KeyError
      PY_UNWIND g KeyError
      RAISE f KeyError
      EXCEPTION_HANDLED f KeyError
  - name: instructions, jumps and branches have offsets
    python: ">=3.12,<3.13"
    requires: [bytecode]
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def f():
          for x in (0, 1):
              y = x or 2
      events = 0
      for name in 'INSTRUCTION JUMP BRANCH'.split():
          def note(code, *details, name=name):
              if code is f.__code__: print(name[0], *details, end="; ")
          m.register_callback(3, getattr(m.events, name), note)
          events |= getattr(m.events, name)
      m.set_events(3, events)
      f()
      m.set_events(3, 0)
      print()
    stdout: "I 2; I 4; I 6; B 6 10; I 10; I 12; I 14; I 16; B 16 18; I 18; I 20; I 22; I 24; J 24 6; I 6; B 6 10; I 10; I 12; I 14; I 16; B 16 22; I 22; I 24; J 24 6; I 6; B 6 28; I 28; \n"
  - name: local events stay in their code
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def g():
          pass
      def f():
          g()
          g()
      m.register_callback(3, m.events.LINE, lambda code, line: print(code.co_name, line))
      m.set_local_events(3, g.__code__, m.events.LINE)
      f()
      print(m.get_local_events(3, g.__code__), m.get_events(3))
    stdout: |
      g 5
      g 5
      32 0
  - name: DISABLE lasts until a restart
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      def f():
          return 1
      def note(code, line):
          print(line)
          return m.DISABLE
      m.register_callback(3, m.events.LINE, note)
      m.set_local_events(3, f.__code__, m.events.LINE)
      f(), f()
      m.restart_events()
      f(), f()
      print("done")
    stdout: |
      5
      5
      done
  - name: an exception's events cannot be disabled
    python: ">=3.12,<3.15"
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      m.register_callback(3, m.events.RAISE, lambda *details: m.DISABLE)
      m.set_events(3, m.events.RAISE)
      try:
          1 / 0
      except ValueError as error:
          print(error)
      m.set_events(3, 0)
    stdout: |
      Cannot disable RAISE events. Callback removed.
  - name: bad arguments are refused
    python: ">=3.12,<3.14"
    code: |
      import sys
      from sys import monitoring as m
      m.use_tool_id(3, "case")
      for attempt in (
          lambda: m.use_tool_id(3, "again"),
          lambda: m.use_tool_id(6, "beyond"),
          lambda: m.set_events(4, 1),
          lambda: m.set_events(3, m.events.C_RETURN),
          lambda: m.set_events(3, 1 << 20),
          lambda: m.set_local_events(3, attempt.__code__, m.events.RAISE),
          lambda: m.get_local_events(3, attempt),
          lambda: m.register_callback(3, 3, print),
      ):
          try:
              attempt()
          except (TypeError, ValueError) as error:
              print(repr(error))
    stdout: |
      ValueError('tool 3 is already in use')
      ValueError('invalid tool 6 (must be between 0 and 5)')
      ValueError('tool 4 is not in use')
      ValueError('cannot set C_RETURN or C_RAISE events independently')
      ValueError('invalid event set 0x100000')
      ValueError('invalid local event set 0x400')
      TypeError('code must be a code object')
      ValueError('The callback can only be set for one event at a time')
