# Objects and small methods, timed once an engine has warmed up.
# Run from the repository's root or from this folder, so that the setups find the programs.
suite: warm objects
benchmarks:
  - name: chaos_game
    setup: |
      sys.path.append("suites/benchmarks/warm/objects")
      from chaos_game import run
    variants: {run: run()}
  - name: propagation
    setup: |
      sys.path.append("suites/benchmarks/warm/objects")
      from propagation import run
    variants: {run: run()}
  - name: syntax_tree
    setup: |
      sys.path.append("suites/benchmarks/warm/objects")
      from syntax_tree import run
    variants: {run: run()}
  - name: task_switching
    setup: |
      sys.path.append("suites/benchmarks/warm/objects")
      from task_switching import run
    variants: {run: run()}
