"""The loop around a statement keeps its meaning and its cost."""

from workspace import BUILT_IN, PYTHON, Workspace


class Wrapper(Workspace):
    def timeit(self, *arguments, engine=PYTHON):
        options = ("-e", engine, "--budget", "0.02", "-r", "2", "--timeout", "20")
        return self.pyassay("timeit", *options, *arguments)

    def test_an_attribute_of_the_same_name_leaves_a_variable_local(self):
        setup = (
            "from math import *\n"
            "class Point:\n"
            "    def __init__(self, x): self.x = x; self.y = 0\n"
            "def read(): return [z for z in 'a'] and z"
        )
        statement = "x = y = z = 5; assert {'x', 'y'} <= set(locals()) and read() == 5"
        for engine in (PYTHON, *BUILT_IN):
            self.timeit("-s", setup, statement, engine=engine)

    def test_unpacking_a_constant_is_not_called_folded(self):
        self.assertNotIn("folded", self.timeit("first, *rest = 1, 2, 3"))
        self.assertIn("folded", self.timeit("x = 2 ** 8"))

    def test_spawned_workers_find_the_functions_of_the_setup(self):
        setup = (
            "import multiprocessing\n"
            "table = {}; table[1] = 7\n"
            "def look_up(key): return table[key]\n"
            "pool = multiprocessing.get_context('spawn').Pool(1); pool.map(abs, [1])"
        )
        self.timeit("-n", "2", "-s", setup, "assert pool.map(look_up, [1]) == [7]")
