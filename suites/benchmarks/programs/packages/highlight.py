"""Pygments, turning its Python lexer into HTML."""

import pathlib

import pygments.lexers.python
from pygments import highlight
from pygments.formatters import HtmlFormatter

SOURCE = pathlib.Path(pygments.lexers.python.__file__).read_text()
print(len(highlight(SOURCE * 6, pygments.lexers.python.PythonLexer(), HtmlFormatter())))
