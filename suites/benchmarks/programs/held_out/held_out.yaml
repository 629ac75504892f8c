# Interpreter-bound programs that were written afterwards. Never profile them or tune for them.
suite: held_out
benchmarks:
  - {name: assembler, programs: {assembler: assembler.py}}
  - {name: boids, programs: {boids: boids.py}}
  - {name: checksums, programs: {checksums: checksums.py}}
  - {name: clauses, programs: {clauses: clauses.py}}
  - {name: convex_hull, programs: {convex_hull: convex_hull.py}}
  - {name: elimination, programs: {elimination: elimination.py}}
  - {name: hands, programs: {hands: hands.py}}
  - {name: inference, programs: {inference: inference.py}}
  - {name: order_book, programs: {order_book: order_book.py}}
  - {name: pipeline, programs: {pipeline: pipeline.py}}
  - {name: regular_expressions, programs: {regular_expressions: regular_expressions.py}}
  - {name: skip_list, programs: {skip_list: skip_list.py}}
  - {name: sliding_puzzle, programs: {sliding_puzzle: sliding_puzzle.py}}
  - {name: spelling, programs: {spelling: spelling.py}}
