suite: evaluation order
reference: https://docs.python.org/3.12/reference/expressions.html#evaluation-order
cases:
  - name: operands run left to right despite precedence
    code: n = iter([1, 2, 3]).__next__; n() + n() * n()
    value: 7
  - name: a dict display alternates keys and values
    code: |
      n = iter("abcd").__next__; {n(): n(), n(): n()}
    value: "{'a': 'b', 'c': 'd'}"
  - name: the callee runs before the arguments
    code: n = iter([abs, -1]).__next__; n()(n())
    value: 1
  - name: keywords run in written order
    code: |
      n = iter("12").__next__; (lambda a, b: a + b)(b=n(), a=n())
    value: "'21'"
  - name: a method is looked up before the arguments
    code: |
      "".missing(1 / 0)
    raises: AttributeError
  - name: the container runs before the index
    code: n = iter(["ab", 1]).__next__; n()[n()]
    value: "'b'"
  - name: the condition runs before the branch
    code: n = iter([1, 2]).__next__; n() if n() else 0
    value: 2
  - name: a left operand keeps its value when rebound
    features: [walrus]
    code: |
      (lambda x: x + (x := 10) + x)(1)
    value: 21
  - name: an argument keeps its value when rebound
    features: [walrus]
    code: |
      (lambda x: min(x, (x := 10)))(1)
    value: 1
  - name: a callee keeps its value when rebound
    features: [walrus]
    code: |
      (lambda f: f(f := -1))(abs)
    value: 1
  - name: an unused name is still evaluated
    code: |
      (lambda: (undefined, 1)[1])()
    raises: NameError
