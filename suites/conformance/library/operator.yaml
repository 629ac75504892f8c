suite: operator
reference: https://docs.python.org/3.12/library/operator.html
requires: [operator]
cases:
  - name: itemgetter of several gives a tuple
    code: |
      import operator
      operator.itemgetter(1)("abc"), operator.itemgetter(2, slice(2))("abc")
    value: "('b', ('c', 'ab'))"
  - name: attrgetter follows dots
    code: |
      import operator
      operator.attrgetter("imag.real", "real")(1 + 2j)
    value: "(2.0, 1.0)"
  - name: methodcaller passes keywords
    code: |
      import operator
      operator.methodcaller("split", "-", maxsplit=1)("a-b-c")
    value: "['a', 'b-c']"
  - name: concat refuses numbers
    code: |
      import operator
      operator.concat(1, 2)
    raises: TypeError
  - name: iadd changes a list in place
    code: |
      import operator
      items = [1]
      operator.iadd(items, (2,)) is items, items
    value: "(True, [1, 2])"
