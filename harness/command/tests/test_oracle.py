"""How a script's ending is compared with the oracle's."""

from workspace import PYTHON, Workspace

PRELUDE = "import os, sys\nours = sys.implementation.name != 'cpython'\n"


class Endings(Workspace):
    def verdicts(self, scripts, status):
        for name, source in scripts.items():
            self.write(f"tests/{name}.py", PRELUDE + source)
        statuses = self.check("tests", "--oracle", PYTHON, engine="vm", status=status)
        return {name[: -len(".py")]: verdict for name, verdict in statuses.items()}

    def test_the_same_ending_passes(self):
        scripts = {
            "status": "sys.exit(3)",
            "abrupt": "os._exit(3) if ours else sys.exit(3)",
            "message": "sys.exit('Error: no')",
            "raises": "print(1); raise KeyError",
            "terminated": "os.kill(os.getpid(), 15)",
        }
        self.assertEqual(self.verdicts(scripts, 0), dict.fromkeys(scripts, "pass"))

    def test_another_ending_does_not(self):
        failing = {
            "status": "sys.exit(3 if ours else 2)",
            "succeeds": "sys.exit(0 if ours else 2)",
            "only_raises_there": "os._exit(1) if ours else 1 / 0",
            "only_raises_here": "1 / 0 if ours else os._exit(1)",
            "status_for_signal": "sys.exit(15) if ours else os.kill(os.getpid(), 15)",
            "both_crash": "os.abort()",
        }
        crashing = {
            "another_signal": "os.kill(os.getpid(), 14 if ours else 15)",
            "signal_for_status": "os.kill(os.getpid(), 15) if ours else sys.exit(15)",
        }
        self.assertEqual(
            self.verdicts({**failing, **crashing}, 1),
            {**dict.fromkeys(failing, "fail"), **dict.fromkeys(crashing, "crash")},
        )

    def test_a_script_that_starts_on_neither_side_fails(self):
        scripts = {
            "module": "import not_installed",
            "name": "print('starting'); from os import no_such_name",
            "syntax": "1 +",
            "data": "open('absent.txt')",
        }
        self.assertEqual(self.verdicts(scripts, 1), dict.fromkeys(scripts, "fail"))
        self.assertIn("could not start", self.cases["module.py"]["message"])
