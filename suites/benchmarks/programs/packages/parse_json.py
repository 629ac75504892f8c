"""Lark, building a parser for JSON and using it."""

import json

from lark import Lark

GRAMMAR = r"""
?start: "{" [pair ("," pair)*] "}" -> object
      | "[" [start ("," start)*] "]" -> array
      | STRING | NUMBER | "true" -> yes | "false" -> no
pair: STRING ":" start
STRING: /"[^"]*"/
NUMBER: /[0-9.]+/
%ignore " "
"""
text = json.dumps([{"name": f"item {i}", "sizes": [i, i / 4], "on": i % 2 == 0} for i in range(7000)])
print(len(list(Lark(GRAMMAR, parser="lalr").parse(text).iter_subtrees())))
