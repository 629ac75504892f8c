suite: calculator
cases:
  - {name: products bind tighter than sums, code: 2 + 3 * 4, value: 14}
  - {name: parentheses come first, code: (2 + 3) * 4, value: 20}
  - {name: subtraction goes left to right, code: 10 - 3 - 2, value: 5}
  - {name: signs nest, code: 2 - --3, value: -1}
  - {name: division rounds down, code: -7 // 2, value: -4}
  - {name: a remainder has the sign of the divisor, code: 7 % -2, value: -1}
  - {name: division by zero raises, code: 1 // 0, raises: ZeroDivisionError}
  - {name: an operator needs two operands, code: 1 +, raises: SyntaxError}
