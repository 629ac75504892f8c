"""A task for each package that scripts/real-packages tries. `tasks.py NAME` does one of them.

Each runs in an empty folder, and prints nothing that depends on the time, the place or the Python.
"""

import io
import re
import subprocess
import sys
from pathlib import Path

SAMPLE = '''\
import os, sys
import json
def grade(score):
    """The letter for a score."""
    unused=1
    if score >= 90:
        return "A"
    return missing if score < 0 else "B"
print(grade(95))
'''


def run_module(*arguments):
    ended = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True)
    print(arguments[0], "ends with", ended.returncode)
    sys.stderr.write(ended.stderr)
    return ended.stdout


def use_attrs():
    import attrs

    @attrs.define(order=True, frozen=True)
    class Part:
        size: int = attrs.field(converter=int, validator=attrs.validators.gt(0))
        tags: tuple = ()

    print(sorted([Part("3"), attrs.evolve(Part(1), tags=("a",))]), attrs.asdict(Part(2)))
    try:
        Part(0)
    except ValueError as error:
        print(error)


def use_beautifulsoup4():
    from bs4 import BeautifulSoup

    page = BeautifulSoup("<ul><li class=a>one<li><a href='/2'>two &amp; é</a></ul>", "html.parser")
    print([link["href"] for link in page.select("ul li > a")], page.get_text("|"), page.prettify())


def use_click():
    import click
    from click.testing import CliRunner

    @click.command()
    @click.option("--count", type=click.IntRange(1, 3), default=1, help="How often.")
    @click.option("--name", prompt=True)
    def greet(count, name):
        click.echo(f"Hello {name}\n" * count)

    for arguments in (["--count", "2"], ["--count", "9"], ["--help"]):
        outcome = CliRunner().invoke(greet, arguments, input="Ada\n")
        print(outcome.exit_code, outcome.output)


def use_colorama():
    from colorama import AnsiToWin32, Fore, Style

    text, plain = f"{Fore.RED}{Style.BRIGHT}stop{Style.RESET_ALL} go", io.StringIO()
    AnsiToWin32(plain, strip=True).write(text)
    print(repr(text), plain.getvalue())


def use_coverage():
    Path("sample.py").write_text(SAMPLE)
    print(run_module("coverage", "run", "--branch", "sample.py"))
    print(run_module("coverage", "report", "--show-missing"))


def use_dateutil():
    from dateutil import parser, relativedelta, rrule

    start = parser.parse("Jan 31st 2024, 10:30 PM +02:00")
    print(start + relativedelta.relativedelta(months=1, weekday=relativedelta.FR))
    print(*rrule.rrulestr("FREQ=MONTHLY;BYDAY=-1MO;COUNT=4", dtstart=start))


def use_django():
    import django
    from django.conf import settings
    from django.db import connection, models, transaction
    from django.template import Context, Engine

    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.db"}
    settings.configure(DATABASES={"default": database})
    django.setup()

    class Author(models.Model):
        name = models.CharField(max_length=20, unique=True)

        class Meta:
            app_label = "shop"

    class Book(models.Model):
        author = models.ForeignKey(Author, on_delete=models.CASCADE)
        price = models.DecimalField(max_digits=5, decimal_places=2)
        published = models.DateField()

        class Meta:
            app_label = "shop"

    with connection.schema_editor() as editor:
        editor.create_model(Author)
        editor.create_model(Book)
    authors = Author.objects.bulk_create(Author(name=name) for name in ("Ada", "Émile"))
    for i in range(9):
        Book.objects.create(author=authors[i % 2], price=f"{i}.25", published=f"200{i}-03-01")
    try:
        with transaction.atomic():
            Book.objects.all().delete()
            Author.objects.create(name="Ada")
    except django.db.IntegrityError as error:
        print(error)
    books = Book.objects.filter(published__year__gt=2002, author__name__regex="^[AÉ]")
    totals = books.values("author__name").annotate(total=models.Sum("price")).order_by("total")
    page = Engine().from_string("{% for row in rows %}{{ row.author__name|upper }} {% endfor %}")
    print(totals.query, list(totals), page.render(Context({"rows": totals})))


def use_docutils():
    from docutils.core import publish_parts

    text = "Title\n=====\n\n*One* [#]_\n\n.. [#] Note\n\n== ==\na  b\n== ==\n1  2\n== ==\n"
    print(publish_parts(text, writer="html5")["html_body"])


def use_flask():
    import flask

    app = flask.Flask("shop")
    app.secret_key = "only for this task"

    @app.post("/add/<int:amount>")
    def add(amount):
        flask.session["total"] = flask.session.get("total", 0) + amount
        return {"total": flask.session["total"], "note": flask.request.form["note"]}

    client = app.test_client()
    for path in ("/add/2", "/add/40", "/add/x"):
        response = client.post(path, data={"note": "é"})
        print(response.status, response.text)


def use_ipython():
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell.instance(colors="nocolor")
    for cell in (
        "squares = {n: n * n for n in range(30)}\nsquares",
        "%who",
        "import asyncio\nawait asyncio.sleep(0, len(_))",
        "def divide(a):\n    return a / 0\ndivide(3)",
        "%history",
    ):
        shell.run_cell(cell, store_history=True)


def use_isort():
    import isort

    print(isort.code("from b import z, a\nimport sys, os\nfrom . import c\n", profile="black"))


def use_jinja2():
    import jinja2

    templates = {
        "base": "<h1>{% block title %}{% endblock %}</h1>{% block body %}{% endblock %}",
        "page": "{% extends 'base' %}{% block title %}{{ title }}{% endblock %}{% block body %}"
        "{% for key, rows in items|groupby('kind') %}{{ loop.index }}. {{ key }}: "
        "{{ rows|sum('size') }} {% endfor %}{% endblock %}",
    }
    environment = jinja2.Environment(loader=jinja2.DictLoader(templates), autoescape=True)
    items = [{"kind": "ab"[n % 2], "size": n} for n in range(7)]
    print(environment.get_template("page").render(title="<&>", items=items))


def use_lark():
    from lark import Lark

    grammar = """
        ?sum: product | sum "+" product -> add
        ?product: atom | product "*" atom -> multiply
        ?atom: /[0-9]+/ | "(" sum ")"
        %ignore " "
    """
    for method in ("earley", "lalr"):
        print(Lark(grammar, start="sum", parser=method).parse("1 + 2 * (3 + 4)").pretty())


def use_markdown():
    import markdown

    text = "# Title\n\n[TOC]\n\na | b\n--|--\n1 | *2*\n\n```\nx < y\n```\n\nNote[^1]\n\n[^1]: Here."
    print(markdown.markdown(text, extensions=["extra", "toc"]))


def use_more_itertools():
    import more_itertools as more

    print(list(more.windowed(more.sieve(30), 3, step=2)), list(more.set_partitions("abcd", 2)))
    print(more.nth_permutation(range(12), 12, 10**8), list(more.collapse([1, [2, [(3,)]]])))


def use_mpmath():
    from mpmath import mp

    mp.dps = 60
    print(mp.pi, mp.zeta(3), mp.quad(lambda x: mp.exp(-x * x), [0, 1]), mp.findroot(mp.cos, 1))


def use_networkx():
    import networkx as nx

    graph = nx.karate_club_graph()
    print(nx.shortest_path(graph, 16, 25, weight="weight"), nx.diameter(graph))
    print([sorted(group) for group in nx.community.greedy_modularity_communities(graph)])
    nx.write_graphml(graph, "club.graphml.bz2")
    print(nx.is_isomorphic(graph, nx.read_graphml("club.graphml.bz2")))


def use_openpyxl():
    import datetime

    import openpyxl

    book = openpyxl.Workbook()
    for n in range(1, 6):
        book.active.append([f"é{n}", n / 4, datetime.date(2024, n, 1), f"=B{n}*2"])
    book.active["A1"].font = openpyxl.styles.Font(bold=True)
    book.save("table.xlsx")
    sheet = openpyxl.load_workbook("table.xlsx").active
    print(list(sheet.values), sheet["A1"].font.bold)


def use_packaging():
    from packaging.requirements import Requirement

    wanted = Requirement("example[fast]>=1.2,!=1.4.*,<2; python_version >= '3.9'")
    print(wanted, wanted.marker.evaluate())
    print(list(wanted.specifier.filter(["1.1", "1.2.post1", "1.4.2", "1.9rc1", "1.10", "2"])))


def use_pip():
    import zipfile

    with zipfile.ZipFile("example-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("example.py", "def main():\n    print('installed')\n")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: example\nVersion: 1.0\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\nexample = example:main\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"example-1.0.dist-info/{name}", text)
    offline = ["--no-index", "--disable-pip-version-check"]
    print(run_module("pip", "install", *offline, "--target", "plain", wheel.filename))
    run_module("venv", "env")
    for command in (["env/bin/pip", "install", *offline, wheel.filename], ["env/bin/example"]):
        print(subprocess.check_output(command, text=True))


def use_pycodestyle():
    Path("sample.py").write_text(SAMPLE)
    print(run_module("pycodestyle", "--show-source", "sample.py"))


def use_pyflakes():
    Path("sample.py").write_text(SAMPLE)
    print(run_module("pyflakes", "sample.py"))


def use_pygments():
    from pygments import formatters, highlight, lexers

    print(
        highlight(SAMPLE, lexers.guess_lexer_for_filename("a.py", ""), formatters.HtmlFormatter())
    )


def use_pyparsing():
    import pyparsing as pp

    levels = [("-", 1, pp.OpAssoc.RIGHT), ("*", 2, pp.OpAssoc.LEFT), ("+", 2, pp.OpAssoc.LEFT)]
    expression = pp.infix_notation(pp.common.number | pp.common.identifier, levels)
    print(expression.parse_string("1.5 + -x * (2 + 3)", parse_all=True))
    try:
        expression.parse_string("1 + * 2", parse_all=True)
    except pp.ParseException as error:
        print(error)


def use_pytest():
    Path("test_sample.py").write_text("""
import pytest
@pytest.fixture
def words(tmp_path):
    (tmp_path / "a").write_text("one two")
    yield (tmp_path / "a").read_text().split()
@pytest.mark.parametrize("last", ["two", "three"])
def test_words(words, last):
    print("shown on failure")
    assert words == ["one", last]
@pytest.mark.xfail(raises=KeyError)
def test_known():
    {}[1]
""")
    print(re.sub(r" in [\d.]+s", "", run_module("pytest", "-q")))


def use_pyyaml():
    import yaml

    data = yaml.safe_load("base: &b {day: 2024-02-29, size: 0x10}\nmore: {<<: *b, text: 'é: x'}")
    print(data, yaml.safe_dump(data))


def use_requests():
    import http.server
    import threading

    import requests

    class Echo(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(201)
            self.send_header("Set-Cookie", f"path={self.path}")
            self.end_headers()
            self.wfile.write(body)

    with http.server.HTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.handle_request).start()
        address = f"http://127.0.0.1:{server.server_port}/echo"
        response = requests.post(address, params={"q": "é"}, json={"n": [1, 2]}, timeout=60)
    print(response.status_code, response.json(), response.cookies.get_dict())


def use_rich():
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.table import Table

    table = Table("Name", "Size", title="Parts")
    table.add_row("[bold red]螺丝[/]", "12")
    console = Console(width=50, force_terminal=True, color_system="standard")
    console.print(table, Markdown("# Title\n\n- *one*\n- `two`"), {"sizes": list(range(30))})


def use_setuptools():
    import zipfile

    from setuptools import build_meta

    Path("pyproject.toml").write_text("[project]\nname = 'example'\nversion = '1.0'\n")
    Path("example.py").write_text("")
    shown, sys.stdout = sys.stdout, sys.stderr
    name = build_meta.build_wheel("dist")
    print(name, zipfile.ZipFile(f"dist/{name}").namelist(), file=shown)


def use_sortedcontainers():
    from sortedcontainers import SortedDict, SortedList

    numbers = SortedList(n * 7919 % 10007 for n in range(10000))
    del numbers[100:9000]
    print(list(numbers.irange(95, 9015)), SortedDict(b=1, a=2, c=3).peekitem(1))


def use_sqlalchemy():
    import sqlalchemy as sql
    from sqlalchemy import orm

    class Base(orm.DeclarativeBase):
        pass

    class Book(Base):
        __tablename__ = "book"
        id: orm.Mapped[int] = orm.mapped_column(primary_key=True)
        author_id: orm.Mapped[int] = orm.mapped_column(sql.ForeignKey("author.id"))
        pages: orm.Mapped[int]

    class Author(Base):
        __tablename__ = "author"
        id: orm.Mapped[int] = orm.mapped_column(primary_key=True)
        name: orm.Mapped[str]
        books: orm.Mapped[list[Book]] = orm.relationship(cascade="all, delete-orphan")

    engine = sql.create_engine("sqlite:///shop.db")
    Base.metadata.create_all(engine)
    with orm.Session(engine) as session:
        for name in ("Ada", "Émile"):
            session.add(Author(name=name, books=[Book(pages=n * len(name)) for n in range(1, 5)]))
        session.commit()
        first = session.get(Author, 1)
        first.books.pop()
        query = sql.select(Author.name, sql.func.sum(Book.pages)).join(Book).group_by(Author.name)
        print(query, session.execute(query).all())
        session.rollback()
        print(session.execute(query).all(), sql.inspect(engine).get_foreign_keys("book"))


def use_sympy():
    import sympy

    x, y = sympy.symbols("x y")
    print(sympy.integrate(x**2 * sympy.sin(x), x), sympy.solve([x * y - 6, x + y - 5]))
    print(sympy.factor(x**12 - y**12), sympy.Matrix([[1, x], [y, 2]]).inv())
    print(sympy.pretty(sympy.series(sympy.tan(x), x)), sympy.lambdify(x, x**2 / 3, "math")(2))


def use_tabulate():
    from tabulate import tabulate

    for style in ("github", "fancy_grid", "latex"):
        print(tabulate([["bolt", 1.5, None], ["nut", 120.25, 3]], ["part", "mass", "n"], style))


def use_tomlkit():
    import tomlkit

    document = tomlkit.parse("# kept\n[tool]\nsizes = [1, 2]  # too\nday = 2024-02-29\n")
    document["tool"]["sizes"].append(3)
    document["other"] = {"text": 'a "b"'}
    print(tomlkit.dumps(document), document.unwrap())


def use_toolz():
    from toolz import curried

    words = "the quick fox and the lazy dog and the cat".split()
    print(curried.pipe(words, curried.frequencies, curried.valfilter(lambda count: count > 1)))
    print(curried.groupby(len)(words), list(curried.sliding_window(3, range(5))))


def use_tqdm():
    from tqdm import tqdm

    bars = io.StringIO()
    style = "{percentage:3.0f}%|{bar:10}| {n}/{total}"
    print(sum(tqdm(range(4), file=bars, bar_format=style, mininterval=0, miniters=1)))
    print(repr(bars.getvalue()))


def use_xmltodict():
    import xmltodict

    text = "<a xmlns:n='urn:n' size='2'><n:b>é</n:b><n:b><![CDATA[<x>]]></n:b></a>"
    print(xmltodict.parse(text, process_namespaces=True))
    print(xmltodict.unparse(xmltodict.parse(text), pretty=True))


if __name__ == "__main__":
    globals()[f"use_{sys.argv[1]}"]()
