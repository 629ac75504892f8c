# What a program pays before it does anything.
suite: start-up
benchmarks:
  - name: no imports
    programs: {pass: -c pass}
  - name: common imports
    programs:
      re, json, dataclasses: -c 'import re, json, dataclasses'
