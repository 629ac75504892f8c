"""Answers the requests of api/timing.hpp. Every engine runs these files, so all time one loop.

They must work on CPython 3.7 and later, PyPy, GraalPy and MicroPython, and start quickly. The
files of this folder share one namespace: `need` runs one when it is first wanted, and the imports
between them are only for the type checker.

Where the engine can fork, this process runs none of the user's code. It forks a child for each
code before its setup, and passes each batch on through a pipe.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from timing_clocks import Meter
    from timing_session import Session

# The built-in engines would have to load `os` from a library that they may not have.
try:
    os: "Any" = __import__("posix")
except ImportError:
    os = __import__("os")

# The text of each other file, by name, put here by the program that holds them.
PARTS: "dict[str, str]" = globals().get("PARTS", {})
# That program may also have a quicker way to get the code of pyassay's own texts.
compile_text: "Callable[[str, str], Any]" = globals().get(
    "compile_text", lambda text, name: compile(text, name, "exec")
)
# A built-in engine puts a module here that tells what it knows from the inside.
insight: "Any" = None

FORKS: bool = hasattr(os, "fork")
FAILED = "!"


def need(part: str) -> None:
    if part in PARTS:
        exec(compile_text(PARTS.pop(part), "<" + part + ">"), globals())


def to_json(value: "Any") -> str:
    """Importing json would take longer than the rest of a worker's start."""
    if isinstance(value, list):
        return "[" + ",".join([to_json(item) for item in value]) + "]"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if not isinstance(value, str):
        return repr(value)
    pieces = []
    for character in value:
        code = ord(character)
        if 0xD800 <= code <= 0xDFFF:
            pieces.append("\\\\u" + hex(code)[2:])
        elif code < 32 or character in '"\\':
            pieces.append("\\u00" + hex(256 + code)[3:])
        else:
            pieces.append(character)
    return '"' + "".join(pieces) + '"'


def write_line(descriptor: int, line: str) -> None:
    data = line.encode() + b"\n"
    while data:
        data = data[os.write(descriptor, data) :]


def read_line(descriptor: int) -> str:
    """Empty at the end of the stream. Each line is answered before the next is sent."""
    data = b""
    while data[-1:] != b"\n":
        more = os.read(descriptor, 4096)
        if not more:
            return ""
        data += more
    return data[:-1].decode()


class Child:
    """A process of its own for a session, and the pipes to it."""

    # What a process that is forked from this one must close, or no pipe would ever end.
    descriptors: "list[int]" = []

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.inner_questions, self.questions = os.pipe()
        self.answers, self.inner_answers = os.pipe()
        # An int would be one more object in the heap of the next child.
        self.process = bytearray(8)
        Child.descriptors += [self.questions, self.answers]
        Child.descriptors += [self.inner_questions, self.inner_answers]

    @staticmethod
    def start(children: "list[Child]") -> None:
        """Children that start together have the same heap, so that its layout favours none."""
        for child in children:
            child.process[:] = os.fork().to_bytes(8, "little")
            if not any(child.process):
                try:
                    child.serve()
                finally:
                    os._exit(0)
        for child in children:
            for descriptor in (child.inner_questions, child.inner_answers):
                Child.descriptors.remove(descriptor)
                os.close(descriptor)

    @staticmethod
    def close_descriptors(kept: "tuple[int, ...]" = ()) -> None:
        for descriptor in Child.descriptors:
            if descriptor not in kept:
                os.close(descriptor)
        Child.descriptors[:] = kept

    def serve(self) -> None:
        questions, answers = self.inner_questions, self.inner_answers
        self.close_descriptors((questions, answers))
        os.register_at_fork(after_in_child=self.close_descriptors)
        # Writing to a pipe would make the statement wait for its reader.
        nowhere = os.open("/dev/null", os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)

        def exchange(answer: str) -> str:
            write_line(answers, answer)
            if self.session.question == "finish":
                os._exit(0)
            question = read_line(questions)
            # Most crashes come at the first run, and the engine's last words are wanted then.
            if spare:
                os.dup2(nowhere, 2)
                os.close(spare.pop())
            return question or os._exit(0)

        spare = [nowhere]
        self.session.live(read_line(questions) or os._exit(0), exchange)

    def answer(self, question: str) -> str:
        try:
            write_line(self.questions, question)
        except OSError:
            pass  # It has died, and the end of its answers says so.
        return read_line(self.answers) or FAILED + to_json(self.describe_end())

    def describe_end(self) -> str:
        status = os.waitpid(int.from_bytes(self.process, "little"), 0)[1]
        if os.WIFSIGNALED(status):
            return "its process was killed by signal %d" % os.WTERMSIG(status)
        return "its process exited with status %d" % os.WEXITSTATUS(status)


def padding(seed: int) -> "list[Any]":
    """Objects of all small sizes, so that those of the user land elsewhere in each round.

    Where they lie can change a time by a tenth, and would otherwise be the same every time.
    """
    objects: list[Any] = []
    for size in range(1, 300, 16):
        seed = (seed * 1103515245 + 12345) % 2147483648
        count = (seed >> 8) % 48
        objects.append(
            [bytes(size) for _ in range(count)] + [1000 + at for at in range(seed >> 28)]
        )
    return objects


class Loaded:
    """What one request loaded, kept for those that follow."""

    def __init__(self, codes: "list[Any]", copies: "list[int]", *options: "Any") -> None:
        need("timing_session")
        self.codes = codes
        self.copies = copies
        self.options = options
        self.padding: list[Any] = []
        self.children: dict[int, Child] = {}

    def session(self, code: int) -> "Session":
        return Session(self.codes[code], *self.options)

    def start(self, codes: "list[int]") -> None:
        children = [Child(self.session(code)) for code in codes]
        Child.start(children)
        self.children.update(zip(codes, children))


loaded: Loaded


class Request:
    """One TimingRequest, as questions for sessions, and the reply that their answers make."""

    def __init__(self, text: str) -> None:
        global loaded
        # This JSON is also a Python expression.
        fields = eval(text, {"true": True, "false": False})
        codes, copies, process_time, batches, explained, probed = fields[:6]
        collector, seed, rivals, finished, weighed, profiled = fields[6:]
        self.clock_step = 0.0
        if codes:
            loaded = Loaded(codes, copies, process_time, collector, seed)
            loaded.padding = padding(os.getpid() if FORKS else seed)
            self.clock_step = Meter(process_time).step()
            loaded.start(list(range(rivals if FORKS else 0)))
        # Each has its code, its text, and the list of the reply that takes its answer.
        self.questions = [
            (loaded.copies[at[0]], "run %d %d %d %d" % tuple(at), 0) for at in batches
        ]
        self.questions += [(loaded.copies[copy], "explain %d" % copy, 1) for copy in explained]
        self.questions += [(code, "probe", 2) for code in probed]
        self.questions += [(at[0], "weigh " + to_json(at[1:]), 3) for at in weighed]
        self.questions += [(at[0], "profile " + to_json(at), 4) for at in profiled]
        self.questions += [(code, "finish", 5) for code in finished]
        self.questions.reverse()
        self.answers: list[list[str]] = [[], [], [], [], [], []]
        self.failure = "null"

    def take(self, answer: str) -> None:
        code, _, part = self.questions.pop()
        if answer[0] == FAILED:
            self.failure = "[%d,%s]" % (code, answer[1:])
            self.questions.clear()
        else:
            self.answers[part].append(answer)

    def reply(self) -> str:
        lists = ["[" + ",".join(items) + "]" for items in self.answers[:5]]
        facts = [repr(self.clock_step), self.failure, to_json(FORKS)]
        return "[" + ",".join(lists[:3] + facts + lists[3:]) + "]"


def serve_here(request: Request, next_request: "Callable[[str], str]") -> None:
    """This process becomes that of the request's code, and answers all requests from now on."""
    current = [request]

    def exchange(answer: str) -> str:
        current[0].take(answer)
        while not current[0].questions:
            current[0] = Request(next_request(current[0].reply()))
        return current[0].questions[-1][1]

    code, question, _ = request.questions[-1]
    loaded.session(code).live(question, exchange)


def serve(text: str, next_request: "Callable[[str], str] | None" = None) -> str:
    """Answers a request. An engine that cannot fork gives a way to reply and get the next."""
    request = Request(text)
    if request.questions and next_request and not FORKS:
        serve_here(request, next_request)
    while request.questions:
        code, question, _ = request.questions[-1]
        if code not in loaded.children:
            # Only counts are asked of a code that has not run, and its setup may be dear.
            if question == "finish" or (question.startswith("explain") and not insight):
                request.take("[]")
                continue
            loaded.start([code])
        request.take(loaded.children[code].answer(question))
    return request.reply()
