# The features that cases are tagged with: the everyday name of each, the version of Python that
# brought it, and its PEP. `pep-572` is another name for the feature with that PEP, so no two
# features share one. This file is built into pyassay.

# Before Python 3.7. Every engine is tested on these, whatever version it reports.
closure: {since: 2.2, pep: 227, about: variables of enclosing functions}
descriptor: {since: 2.2, pep: 252, about: "__get__, __set__, __delete__ and property"}
slots: {since: 2.2, about: __slots__}
generator: {since: 2.2, pep: 255, about: "yield, send, throw and close"}
comprehension: {since: 2.0, pep: 202, about: comprehensions and generator expressions}
decorator: {since: 2.4, pep: 318, about: "@ before def and class"}
with: {since: 2.5, pep: 343, about: the with statement}
relative-import: {since: 2.5, pep: 328, about: from . import name}
format: {since: 2.6, pep: 3101, about: str.format and format specifications}
memoryview: {since: 2.7, pep: 3118, about: views of buffers}
annotation: {since: 3.0, pep: 3107, about: annotations of functions}
exception-chaining: {since: 3.0, pep: 3134, about: "raise from, __cause__ and __context__"}
keyword-only: {since: 3.0, pep: 3102, about: parameters after a star}
metaclass: {since: 3.0, pep: 3115, about: the metaclass keyword and __prepare__}
nonlocal: {since: 3.0, pep: 3104, about: the nonlocal statement}
starred-target: {since: 3.0, pep: 3132, about: "first, *rest = items"}
super: {since: 3.0, pep: 3135, about: super() and __class__}
unicode-identifier: {since: 3.0, pep: 3131, about: names beyond ASCII}
namespace-package: {since: 3.3, pep: 420, about: packages without __init__.py}
yield-from: {since: 3.3, pep: 380, about: delegating to a generator}
async: {since: 3.5, pep: 492, about: "async def, await, async for and async with"}
matrix-operator: {since: 3.5, pep: 465, about: a @ b}
unpacking: {since: 3.5, pep: 448, about: stars in displays}
async-comprehension: {since: 3.6, pep: 530, about: async for and await in comprehensions}
async-generator: {since: 3.6, pep: 525, about: yield in async def}
f-string: {since: 3.6, pep: 498, about: formatted string literals}
init-subclass: {since: 3.6, pep: 487, about: __init_subclass__ and __set_name__}
variable-annotation: {since: 3.6, pep: 526, about: "name: type = value"}
class-getitem: {since: 3.7, pep: 560, about: __class_getitem__ and __mro_entries__}
future-annotations: {since: 3.7, pep: 563, about: from __future__ import annotations}
module-getattr: {since: 3.7, pep: 562, about: __getattr__ and __dir__ of modules}

f-string-equals: {since: 3.8, about: 'f"{value=}"'}
positional-only: {since: 3.8, pep: 570, about: parameters before a slash}
walrus: {since: 3.8, pep: 572, about: "assignment expressions, name := value"}

any-decorator: {since: 3.9, pep: 614, about: any expression as a decorator}
dict-union: {since: 3.9, pep: 584, about: "| and |= on dicts"}
generic-alias: {since: 3.9, pep: 585, about: "list[int]"}
removeprefix: {since: 3.9, pep: 616, about: removeprefix and removesuffix}

aiter: {since: "3.10", about: the aiter and anext functions}
match: {since: "3.10", pep: 634, about: the match statement}
parenthesized-with: {since: "3.10", about: "with (a as x, b as y)"}
union-type: {since: "3.10", pep: 604, about: int | str}
zip-strict: {since: "3.10", pep: 618, about: "zip(strict=True)"}

exception-group: {since: 3.11, pep: 654, about: ExceptionGroup and except*}
exception-note: {since: 3.11, pep: 678, about: add_note and __notes__}
starred-subscript: {since: 3.11, pep: 646, about: "a[*b] and *args: *Ts"}

buffer-method: {since: 3.12, pep: 688, about: __buffer__ and __release_buffer__}
f-string-grammar: {since: 3.12, pep: 701, about: "any quote, backslash or comment in a field"}
type-parameter: {since: 3.12, pep: 695, about: "def f[T], class C[T] and the type statement"}

class-source: {since: 3.13, about: __static_attributes__ and __firstlineno__}
docstring-dedent: {since: 3.13, about: docstrings lose their indentation}
frame-locals: {since: 3.13, pep: 667, about: locals() is a snapshot and f_locals writes through}
type-parameter-default: {since: 3.13, pep: 696, about: "class C[T = int]"}

deferred-annotation: {since: 3.14, pep: 649, about: annotations are evaluated when they are asked for}
finally-warning: {since: 3.14, pep: 765, about: "return, break and continue warn in finally"}
fraction-grouping: {since: 3.14, about: separators after the point in a format specification}
from-number: {since: 3.14, about: float.from_number and complex.from_number}
map-strict: {since: 3.14, about: "map(strict=True)"}
t-string: {since: 3.14, pep: 750, about: template string literals}
unparenthesized-except: {since: 3.14, pep: 758, about: "except A, B"}

comprehension-unpacking: {since: 3.15, pep: 798, about: "[*items for items in lists]"}
frozendict: {since: 3.15, pep: 814, about: the immutable mapping}
lazy-import: {since: 3.15, pep: 810, about: lazy import and __lazy_modules__}
sentinel: {since: 3.15, pep: 661, about: unique marker objects}
utf-8-default: {since: 3.15, pep: 686, about: files are UTF-8 whatever the locale}
