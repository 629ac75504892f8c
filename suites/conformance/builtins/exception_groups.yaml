suite: exception groups
reference: https://docs.python.org/3.12/library/exceptions.html#exception-groups
features: [exception-group]
cases:
  - name: members become a tuple
    python: ">=3.11"
    code: ExceptionGroup("a", [KeyError()]).exceptions
    value: (KeyError(),)
  - name: a group cannot be empty
    python: ">=3.11"
    code: ExceptionGroup("a", [])
    raises: ValueError
  - name: a group refuses a bare BaseException
    python: ">=3.11"
    code: ExceptionGroup("a", [SystemExit()])
    raises: TypeError
  - name: a base group of Exceptions narrows its type
    python: ">=3.11"
    code: type(BaseExceptionGroup("a", [KeyError()]))
    value: <class 'ExceptionGroup'>
  - name: split partitions the members
    python: ">=3.11"
    code: |
      match, rest = ExceptionGroup("a", [KeyError(), OSError()]).split(KeyError)
      match.exceptions, rest.exceptions
    value: ((KeyError(),), (OSError(),))
  - name: subgroup without a match is None
    python: ">=3.11"
    code: ExceptionGroup("a", [KeyError()]).subgroup(OSError)
    value: None
  - name: subgroup keeps the nesting
    python: ">=3.11"
    code: |
      inner = ExceptionGroup("inner", [KeyError(), OSError()])
      ExceptionGroup("outer", [inner]).subgroup(KeyError).exceptions[0].message
    value: "'inner'"
  - name: subgroup takes a predicate
    python: ">=3.11"
    code: |-
      ExceptionGroup("a", [KeyError(1), KeyError(2)]).subgroup(lambda e: e.args == (2,)).exceptions
    value: (KeyError(2),)
  - name: split copies the cause
    features: [exception-chaining]
    python: ">=3.11"
    code: |
      group = ExceptionGroup("a", [KeyError(), OSError()])
      group.__cause__ = ValueError()
      group.split(KeyError)[1].__cause__
    value: ValueError()
  - name: split takes any callable but a class as a predicate
    python: ">=3.13"
    code: |
      class IsKeyError:
          def __call__(self, e): return isinstance(e, KeyError)
      ExceptionGroup("", [KeyError(), OSError()]).split(IsKeyError())[0].exceptions
    value: (KeyError(),)
  - name: the message must be text
    code: ExceptionGroup(1, [KeyError()])
    raises: TypeError
  - name: the members must be a sequence
    code: ExceptionGroup("", {KeyError()})
    raises: TypeError
  - name: the members must be instances
    code: ExceptionGroup("", [KeyError])
    raises: ValueError
  - name: the members are copied and read-only
    code: x = [KeyError()]; g = ExceptionGroup("", x); x.clear(); print(len(g.exceptions)); g.exceptions = ()
    stdout: 1
    raises: AttributeError
  - name: a subclass of the base group is not narrowed
    code: |
      class G(BaseExceptionGroup): pass
      type(G("", [KeyError()])).__name__
    value: "'G'"
  - name: a part of a subclass without derive is a plain group
    code: |
      class G(ExceptionGroup): pass
      type(G("", [KeyError(), OSError()]).subgroup(KeyError)).__name__
    value: "'ExceptionGroup'"
  - name: a condition may match a nested group whole
    code: |
      inner = ExceptionGroup("inner", [KeyError()])
      ExceptionGroup("", [inner]).subgroup(lambda e: e is inner).exceptions[0] is inner
    value: True
  - name: split with everything matched has no rest
    code: ExceptionGroup("", [KeyError()]).split(KeyError)[1]
    value: None
  - name: each part has its own list of notes
    features: [exception-note]
    code: |
      g = ExceptionGroup("", [KeyError(), OSError()]); g.add_note("a")
      first, rest = g.split(KeyError); first.add_note("b"); rest.__notes__
    value: "['a']"
  - name: a list is no condition
    code: ExceptionGroup("", [KeyError()]).split([KeyError])
    raises: TypeError
  - name: str counts the members
    code: str(ExceptionGroup("m", [KeyError()])), str(ExceptionGroup("m", [KeyError(), OSError()]))
    value: "('m (1 sub-exception)', 'm (2 sub-exceptions)')"
  - name: the message is read-only
    code: ExceptionGroup("m", [KeyError()]).message = "n"
    raises: AttributeError
  - name: a group takes two arguments
    code: ExceptionGroup("m")
    raises: TypeError
  - name: a subclass that is an Exception refuses a bare BaseException
    python: ">=3.12"
    code: |
      class G(BaseExceptionGroup, ValueError): pass
      G("m", [KeyboardInterrupt()])
    raises: TypeError
  - name: split takes a tuple of classes
    code: ExceptionGroup("m", [KeyError(), OSError(), TypeError()]).split((TypeError, KeyError))
    value: "(ExceptionGroup('m', [KeyError(), TypeError()]), ExceptionGroup('m', [OSError()]))"
  - name: a predicate sees groups before their members
    code: |
      group = ExceptionGroup("a", [ExceptionGroup("b", [KeyError("c")]), KeyError("d")])
      group.subgroup(lambda error: print(error.args[0]))
    stdout: |
      a
      b
      c
      d
  - name: an error from the predicate propagates
    code: |
      ExceptionGroup("m", [KeyError()]).split(lambda error: 1 / 0)
    raises: ZeroDivisionError
  - name: split keeps the members themselves
    code: |
      error = KeyError()
      ExceptionGroup("m", [error, OSError()]).split(KeyError)[0].exceptions[0] is error
    value: True
  - name: split keeps the traceback
    code: |
      try: raise ExceptionGroup("m", [KeyError(), OSError()])
      except ExceptionGroup as group: print(group.split(KeyError)[1].__traceback__ is group.__traceback__)
    stdout: True
  - name: derive keeps the message but not the cause
    code: |
      group = ExceptionGroup("m", [KeyError()]); group.__cause__ = OSError(); new = group.derive([TypeError()])
      new, new.__cause__
    value: "(ExceptionGroup('m', [TypeError()]), None)"
  - name: derive must return a group
    code: |
      class G(ExceptionGroup):
          def derive(self, members): return KeyError()
      G("m", [KeyError(), OSError()]).split(KeyError)
    raises: TypeError
  - name: a class that is no exception is no condition
    code: ExceptionGroup("m", [KeyError()]).split(int)
    raises: TypeError
  - name: a group is generic
    code: ExceptionGroup[KeyError]
    value: "ExceptionGroup[KeyError]"
