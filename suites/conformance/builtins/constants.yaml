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
    features: [generic-alias]
    code: dict[str, int].__origin__, dict[str, int].__args__
    value: (<class 'dict'>, (<class 'str'>, <class 'int'>))
  - name: calling a generic alias makes the plain type
    features: [generic-alias]
    code: type(list[int]())
    value: <class 'list'>
  - name: a union ignores order
    features: [union-type]
    code: int | str == str | int
    value: True
  - name: a union of one type is that type
    features: [union-type]
    code: (int | int) is int
    value: True
