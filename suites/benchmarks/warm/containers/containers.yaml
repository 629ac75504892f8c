# Containers, strings and generators, timed once an engine has warmed up.
# Run from the repository's root or from this folder, so that the setups find the programs.
suite: warm containers
benchmarks:
  - name: bit_stream
    setup: |
      sys.path.append("suites/benchmarks/warm/containers")
      from bit_stream import run
    variants: {run: run()}
  - name: tilings
    setup: |
      sys.path.append("suites/benchmarks/warm/containers")
      from tilings import run
    variants: {run: run()}
  - name: tokenizer
    setup: |
      sys.path.append("suites/benchmarks/warm/containers")
      from tokenizer import run
    variants: {run: run()}
  - name: word_streams
    setup: |
      sys.path.append("suites/benchmarks/warm/containers")
      from word_streams import run
    variants: {run: run()}
