suite: built-in constants and generic aliases
reference: https://docs.python.org/3.12/library/constants.html
cases:
  - name: the type of None makes None
    code: type(None)() is None
    value: True
  - name: Ellipsis is the three dots
    code: ... is Ellipsis
    value: True
  - name: the singletons name themselves
    code: None, Ellipsis, NotImplemented
    value: (None, Ellipsis, NotImplemented)
  - name: NotImplemented is no exception
    code: raise NotImplemented
    raises: TypeError
  - name: None has no order
    code: None < None
    raises: TypeError
  - name: a generic alias keeps its parts
    python: ">=3.9"
    code: dict[str, int].__origin__, dict[str, int].__args__
    value: (<class 'dict'>, (<class 'str'>, <class 'int'>))
  - name: calling a generic alias makes the plain type
    python: ">=3.9"
    code: type(list[int]())
    value: <class 'list'>
  - name: a union ignores order
    python: ">=3.10"
    code: int | str == str | int
    value: True
  - name: a union of one type is that type
    python: ">=3.10"
    code: (int | int) is int
    value: True
