suite: the indentation of docstrings
reference: https://docs.python.org/3.13/whatsnew/3.13.html#other-language-changes
features: [docstring-dedent]
cases:
  - name: the common indentation is removed
    code: |
      def f():
          """a
          b
            c"""
      f.__doc__
    value: '''a\nb\n  c'''
  - name: the first line loses its own spaces
    code: |
      def f(): "  a"
      f.__doc__
    value: "'a'"
  - name: the least indented line sets the margin
    code: |
      def f(): "a\n    b\n  c"
      f.__doc__
    value: '''a\n  b\nc'''
  - name: an empty line does not set the margin
    code: |
      def f(): "a\n\n  b"
      f.__doc__
    value: '''a\n\nb'''
  - name: blank lines at either end stay
    code: |
      def f():
          """
          a
          """
      f.__doc__
    value: '''\na\n'''
  - name: tabs are expanded first
    code: |
      def f(): "a\n\tb\n\t\tc"
      f.__doc__
    value: '''a\nb\n        c'''
  - name: a class's docstring is treated alike
    code: |
      class C: "a\n  b"
      C.__doc__
    value: '''a\nb'''
  - name: a module's docstring is treated alike
    code: names = {}; exec(r'"a\n  b"', names); names["__doc__"]
    value: '''a\nb'''
  - name: an equal string elsewhere keeps its indentation
    code: |
      def f():
          "a\n  b"
          return "a\n  b"
      f()
    value: '''a\n  b'''
  - name: an assigned docstring keeps its indentation
    code: |
      class C: __doc__ = "a\n  b"
      C.__doc__
    value: '''a\n  b'''
