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
