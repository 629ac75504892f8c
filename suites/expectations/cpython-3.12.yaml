# What changed in some patch release of CPython after 3.12.1. The suites follow 3.12.15.
implementation: cpython
python: ">=3.12,<3.12.15"
expectations:
  - suite: asyncio futures and tasks
    name: an eager task runs at once, as the current task, in its own context
    skip: true
    reason: 3.12.1 crashes
  - suite: code generation
    name: a comprehension in a class saves each name that it mentions
    skip: true
    reason: 3.12.1 raises SystemError while compiling it
  - suite: code generation
    name: a jump of 255 keeps an EXTENDED_ARG if it spans one to a label past 255
    skip: true
    reason: 3.12.1 drops the EXTENDED_ARG
  - suite: code generation
    name: a jump to a block that was emptied takes a new label
    skip: true
    reason: 3.12.1 drops the EXTENDED_ARG
  - suite: code generation
    name: a lambda returns at its body
    skip: true
    reason: 3.12.1 gives the return no columns
  - suite: code generation
    name: a module's comprehension calls an imported module's function as a method
    skip: true
    reason: 3.12.1 loads it as a plain attribute
  - suite: code generation
    name: a one-line function returns at its statement
    skip: true
    reason: 3.12.1 gives the return no columns
  - suite: csv
    name: unquoted fields are numbers, also when they begin with an escape
    skip: true
    reason: 3.12.1 leaves a field that begins with an escape as text
  - suite: replacement fields
    name: an equals sign works in a nested field
    skip: true
    reason: 3.12.1 raises ValueError while compiling it
