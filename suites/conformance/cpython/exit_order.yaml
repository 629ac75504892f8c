suite: the order of finalizers at exit
reference: https://docs.python.org/3.12/reference/datamodel.html#object.__del__
level: cpython
cases:
  - name: garbage goes first, and then globals breadth first
    python: ">=3.12"
    requires: [subprocess, sys]
    code: |
      import subprocess, sys
      program = """
      class Named:
          def __init__(self, name): self.name = name
          def __del__(self): print(self.name)
      early = None
      nested = [[Named("deep")], Named("listed")]
      first = Named("first")
      early = Named("early")
      cycle = Named("garbage")
      cycle.me = cycle
      del cycle
      last = Named("last")
      """
      print(*subprocess.check_output([sys.executable, "-c", program]).decode().split())
    stdout: |
      garbage early first last listed deep
