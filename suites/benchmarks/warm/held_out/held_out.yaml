# Programs that check whether gains carry over. Do not profile them or tune an engine on them.
# Run from the repository's root or from this folder, so that the setups find the programs.
suite: warm held out
benchmarks:
  - name: "objects: quadtree"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from quadtree import run
    variants: {run: run()}
  - name: "objects: reversi"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from reversi import run
    variants: {run: run()}
  - name: "numbers: feistel"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from feistel import run
    variants: {run: run()}
  - name: "numbers: time_warping"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from time_warping import run
    variants: {run: run()}
  - name: "containers: grammar"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from grammar import run
    variants: {run: run()}
  - name: "containers: word_ladders"
    setup: |
      sys.path.append("suites/benchmarks/warm/held_out")
      from word_ladders import run
    variants: {run: run()}
