suite: future statements
reference: https://docs.python.org/3.12/reference/simple_stmts.html#future-statements
cases:
  - name: an unknown feature is refused
    code: from __future__ import nonesuch
    raises: SyntaxError
  - name: it must come first
    code: x = 1; from __future__ import division
    raises: SyntaxError
  - name: it is refused in a function
    code: |
      def f(): from __future__ import division
    raises: SyntaxError
