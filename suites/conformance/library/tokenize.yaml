suite: tokenize
reference: https://docs.python.org/3.12/library/tokenize.html
python: "==3.12"
requires: [tokenize]
cases:
  - name: an f-string is split into tokens
    code: |
      import io, tokenize
      [token.string for token in list(tokenize.generate_tokens(io.StringIO("f'a{b!r:>3}'").readline))]
    value: "[\"f'\", 'a', '{', 'b', '!', 'r', ':', '>3', '}', \"'\", '', '']"
  - name: a last comment without a line end
    code: |
      import io, tokenize
      [token[1:4] for token in list(tokenize.generate_tokens(io.StringIO("a\n#b").readline))[2:]]
    value: "[('#b', (2, 0), (2, 2)), ('', (2, 2), (2, 3)), ('', (3, 0), (3, 0))]"
  - name: a bad dedent has no end position
    code: |
      import io, tokenize
      try:
          list(tokenize.generate_tokens(io.StringIO("if a:\n  b\n c").readline))
      except IndentationError as error:
          print(error.lineno, error.offset, error.end_lineno)
    stdout: |
      3 3 None
  - name: a continuation needs a next line
    code: |
      import io, tokenize
      list(tokenize.generate_tokens(io.StringIO("a\\").readline))
    raises: TokenError
  - name: an error from readline passes through
    code: |
      import io, tokenize
      list(tokenize.generate_tokens(lambda: 1 / 0))
    raises: ZeroDivisionError
