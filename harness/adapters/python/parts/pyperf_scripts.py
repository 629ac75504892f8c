"""Runs pyperf scripts, with a `pyperf` module of our own in place of any that is installed.

As in one of pyperf's workers, the whole script runs for each benchmark, and every call of the
runner but the wanted one returns at once. A script may ask whether it is a worker, and prepare
things for its workers if it is not. Such a script runs as their manager, and inside that one's
call of the runner, again as a worker.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from adapter_basics import Skipped
    from pyperf_layout import ways_to_run
    from pyperf_loops import Loop
    from pyperf_runner import Offer, provide_for_children, provide_pyperf

# Given to `discover`; see discovering.py.
found_apart: "Any" = globals().get("found_apart")


def run_script(path: str, arguments: "list[str]", listener: "Callable[[Offer], None]") -> None:
    """As `python SCRIPT ARGUMENTS` would."""
    with open(path, "rb") as file:
        source = file.read()
    provide_pyperf(listener, is_worker=b".worker" not in source and b"--worker" not in source)
    if b"multiprocessing" in source or b"ProcessPoolExecutor" in source:
        provide_for_children()
    script = type(sys)("__main__")
    vars(script).update(__file__=path, __builtins__=__import__("builtins"))
    # It holds the code that called this.
    sys.modules.setdefault("pyassay_main", sys.modules.get("__main__", script))
    sys.modules["__main__"] = script
    sys.argv = [path, *arguments]
    sys.path.insert(0, os.path.dirname(path))
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(script))
    except SystemExit as ending:
        if ending.code:
            raise


def run(arguments: "list[str]", serve: "Callable[[Loop, int], None]") -> None:
    path, wanted, *script_arguments = arguments
    served: list[str] = []

    def skipping(action: "Callable[..., Any]") -> "Callable[..., Any]":
        def attempt(*given: object) -> "Any":
            try:
                return action(*given)
            except ModuleNotFoundError as error:
                raise Skipped(f"needs the module '{error.name}'") from None

        return attempt

    def listen_as_worker(offer: "Offer") -> None:
        if offer.name == wanted and not served:
            loop = skipping(offer.make_loop())
            served.append(offer.name)
            serve(loop, offer.inner_loops)

    def listen(offer: "Offer") -> None:
        if offer.runner.args.worker:
            listen_as_worker(offer)
        elif offer.name == wanted and not served:
            run_script(path, offer.runner._worker_arguments(), listen_as_worker)

    try:
        skipping(run_script)(path, script_arguments, listen)
    except (Exception, SystemExit):
        # What the script does after this benchmark was judged when it was loaded.
        if not served:
            raise


def benchmarks_in(path: str, arguments: "list[str]") -> "Iterator[dict[str, Any]]":
    offers: list[Offer] = []
    try:
        run_script(path, arguments, offers.append)
    except AttributeError as error:
        # The script looks at a result, and here there is none.
        if not offers or "'NoneType' object" not in str(error):
            raise
    finally:
        for offer in offers:
            words = [path, offer.name, *arguments]
            yield {
                "benchmark": offer.name,
                "statement": offer.shown,
                "arguments": words,
                "averages": True,
            }


def discover(path: str, arguments: "list[str]") -> "Iterator[dict[str, Any]]":
    names = set()
    for way in ways_to_run(path, arguments):
        if way.reason_to_skip:
            yield {"benchmark": way.name, "skipped": way.reason_to_skip}
            continue
        for each in found_apart(way.name, benchmarks_in, path, way.arguments):
            if "arguments" in each:
                if each["benchmark"] in names:
                    each["benchmark"] += f" ({way.name})"
                names.add(each["benchmark"])
            elif each["benchmark"] in names:
                each["benchmark"] += " (the rest of the script)"
            yield each
