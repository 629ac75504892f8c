suite: classifying str
reference: https://docs.python.org/3.12/library/stdtypes.html#str.isalnum
cases:
  - name: the empty string is in no class
    code: '"".isalpha(), "".isdigit(), "".isspace(), "".islower()'
    value: (False, False, False, False)
  - name: the empty string is ASCII and printable
    code: '"".isascii(), "".isprintable()'
    value: (True, True)
  - name: a superscript is a digit but not decimal
    code: '"\xb2".isdigit(), "\xb2".isdecimal()'
    value: (True, False)
  - name: a fraction is numeric but no digit
    code: '"\xbd".isnumeric(), "\xbd".isdigit()'
    value: (True, False)
  - name: an ideograph is alphabetic
    code: '"\u4e2d".isalpha()'
    value: True
  - name: an underscore is not alphanumeric
    code: '"_".isalnum()'
    value: False
  - name: isupper needs one cased character
    code: '"A1".isupper(), "1".isupper()'
    value: (True, False)
  - name: istitle checks every word
    code: '"Ab Cd".istitle(), "Ab cd".istitle()'
    value: (True, False)
  - name: a keyword is an identifier
    code: '"def".isidentifier()'
    value: True
  - name: an identifier cannot start with a digit
    code: '"1a".isidentifier()'
    value: False
  - name: space is the only printable separator
    code: '" ".isprintable(), "\xa0".isprintable()'
    value: (True, False)
