# Numeric loops over floats, lists and arrays, timed once an engine has warmed up.
# Run from the repository's root or from this folder, so that the setups find the programs.
suite: warm numbers
benchmarks:
  - name: factorization
    setup: |
      sys.path.append("suites/benchmarks/warm/numbers")
      from factorization import run
    variants: {run: run()}
  - name: fourier
    setup: |
      sys.path.append("suites/benchmarks/warm/numbers")
      from fourier import run
    variants: {run: run()}
  - name: monte_carlo
    setup: |
      sys.path.append("suites/benchmarks/warm/numbers")
      from monte_carlo import run
    variants: {run: run()}
  - name: star_cluster
    setup: |
      sys.path.append("suites/benchmarks/warm/numbers")
      from star_cluster import run
    variants: {run: run()}
