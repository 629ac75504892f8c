"""The HTML report, as a reader uses it in a real browser."""

import html
import json
import os
import shutil
import subprocess
import unittest
from urllib.parse import quote

from chromium import Chromium
from workspace import PYTHON, Workspace

TRICKY = "</script><img src=x> & #100% +1 'é'"
ROWS = "#matrix tbody th button"
CASES = "#matrix .case th button"
LONG = "a_very_long_name_" * 6


def results():
    """Engine b fails 2 of the 44 cases in `large`, and 2 of the 3 in `small`."""
    cases = []

    def add(section, name, code, status="pass", features=(), **detail):
        shared = {
            "section": section,
            "suite": section + "-suite",
            "name": name,
            "file": f"/home/somebody/{section}.yaml",
            "line": len(cases) + 1,
            "features": list(features),
            "source": len(sources),
        }
        sources.append({"code": code, "answer": [{"name": "value", "text": "'answer'"}]})
        cases.append({**shared, "engine": "a", "status": "pass"})
        cases.append({**shared, "engine": "b", "status": status, **detail})

    sources = []
    for number in range(42):
        add("large", f"sum {number}", f"{number} + 1")
    add("large", "blank", "print('a')", "xfail", expected="a b\nc", actual="a\u00a0b\nc ")
    add(
        "large",
        "raises",
        "(n := 1)",
        "xfail",
        ["walrus", "pep-572"],
        reason="no colon equals",
        message='File "/home/somebody/library.py", line 1\nOverflowError',
        reproduce=f"pyassay check {LONG}.yaml -e b --case=raises",
    )
    add("small", "right", "zebra(n := 2)", features=["walrus", "pep-572"])
    add("small", "known", "1", "xfail", ["match"])
    add("small", TRICKY, TRICKY, "xfail", expected="1", actual=TRICKY, reason=TRICKY)
    timings = [
        {
            "benchmark": "timeit",
            "variant": variant,
            "engine": "a",
            "seconds": seconds,
            "low": seconds * 0.9,
            "high": seconds * 1.1,
            "samples": [[seconds * 0.9, seconds, seconds * 1.1]],
            "warnings": ["unstable"],
        }
        for variant, seconds in ((LONG + "()", 1e-6), ("other()", 3e-6))
    ]
    comparison = {
        "benchmark": "timeit",
        "baseline": {"variant": LONG + "()", "engine": "a"},
        "candidate": {"variant": "other()", "engine": "a"},
        "ratio": 3,
        "low": 2.5,
        "high": 3.5,
        "verdict": "slower",
    }
    return {
        "format": 1,
        "command": "pyassay check " + " ".join(f"folder-{number}" for number in range(40)),
        "engines": [{"name": name, "command": f"/{LONG}/{name}"} for name in "ab"],
        "cases": cases,
        "sources": sources,
        "timings": timings,
        "comparisons": [comparison],
    }


class Page(Workspace):
    @classmethod
    def setUpClass(cls):
        missing = [each for each in ("chromium", "pdftotext") if not shutil.which(each)]
        if missing:
            error = RuntimeError if os.environ.get("CI") else unittest.SkipTest
            raise error("not on PATH: " + ", ".join(missing))
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        super().setUp()
        self.write("results.json", json.dumps(results()))
        self.pyassay("report", "results.json", "-o", "page.html")
        self.url = (self.folder / "page.html").as_uri()
        self.browser.set_screen(1100)

    def tearDown(self):
        errors, self.browser.errors = self.browser.errors, []
        self.assertEqual(errors, [])

    def view(self):
        """All that the reader has chosen, as the controls and the table show it."""
        return self.browser.evaluate("""({
            controls: [...document.querySelectorAll(".filters :is(input, select)")]
              .map((each) => each.value),
            table: document.getElementById("matrix").textContent,
            paper: getComputedStyle(document.body).backgroundColor,
            title: document.title,
        })""")

    def is_in_view(self, selector, root="document"):
        return self.browser.evaluate(f"""{{
            const top = {root}.querySelector({json.dumps(selector)}).getBoundingClientRect().top;
            top > -1 && top < {root}.defaultView.innerHeight
        }}""")

    def cut_off(self):
        """The elements that reach past the edge of the page, or hide a part of their text."""
        return self.browser.evaluate("""
            [...document.querySelectorAll("body *:not(svg *)")].filter((each) =>
              each.getBoundingClientRect().right > document.documentElement.clientWidth + 1 ||
              (each.matches("pre, .scroll") && each.scrollWidth > each.clientWidth + 1))
            .map((each) => each.outerHTML.slice(0, 80))""")

    def test_every_step_survives_back_forward_reload_and_a_new_visit(self):
        browser = self.browser
        browser.open(self.url)
        views = [self.view()]
        for step in (
            lambda: browser.click(ROWS, "large"),
            lambda: browser.choose("show", "failures"),
            lambda: browser.choose("sort", "failed:b"),
            lambda: (browser.click("#search"), browser.type("large")),
            lambda: browser.click(CASES, "raises"),
            lambda: browser.click("#theme"),
        ):
            step()
            self.assertNotIn(self.view(), views)
            views.append(self.view())
        address = browser.evaluate("location.href")
        browser.reload()
        self.assertEqual(self.view(), views[-1])
        for view in reversed(views[:-1]):
            browser.go(-1)
            self.assertEqual(self.view(), view)
        browser.go(len(views) - 1)
        self.assertEqual(self.view(), views[-1])
        browser.open(address)
        self.assertEqual(self.view(), views[-1])

    def test_a_link_opens_its_case_and_users_text_stays_text(self):
        browser = self.browser
        browser.open(f"{self.url}#q={quote(TRICKY)}")
        self.assertEqual(browser.texts(CASES), [TRICKY])
        browser.open(browser.evaluate("document.querySelector('.permalink').href"))
        self.assertEqual(browser.texts("#matches"), ["47 of 47 cases."])
        self.assertEqual(browser.texts(".actual pre"), [TRICKY])
        self.assertTrue(browser.evaluate("document.title").startswith(TRICKY))
        self.assertTrue(self.is_in_view(".detail"))
        browser.click(CASES, TRICKY)
        self.assertEqual(browser.texts(CASES), ["right", "known", TRICKY])

        names = "engine show section suite feature level by sort case open theme at".split()
        browser.open(self.url + "#" + "&".join(f"{name}={quote(TRICKY)}" for name in names) + "%")
        self.assertIn("0 of 47 cases", browser.texts("#matches")[0])
        self.assertIn("has no case " + TRICKY, browser.texts("#matches")[0])
        self.assertEqual(browser.evaluate("document.images.length"), 0)

        browser.open(self.url + "#timing")
        self.assertTrue(self.is_in_view("#timing"))

    def test_cells_lead_to_failures_and_rows_sort_by_share_failed(self):
        browser = self.browser
        browser.open(self.url)
        self.assertEqual(browser.texts("#conclusions .good"), ["a passes 47 of 47 cases (100%)."])
        browser.click("#matrix thead button", "b")
        self.assertEqual(browser.texts(ROWS), ["small", "large"])
        browser.click("#matrix .score a", "○ 42/44")
        self.assertEqual(browser.texts(CASES), ["blank", "raises"])
        self.assertEqual(browser.texts("#matrix .depth-0 .score"), ["✓ 44/44", "○ 42/44"])
        browser.click("#scores td.caution a")
        self.assertEqual(sorted(browser.texts(CASES)), [TRICKY, "blank", "known", "raises"])

    def test_search_covers_what_a_case_says_but_not_where_it_lies(self):
        self.browser.open(self.url)
        for search, found in {
            "ZEBRA": ["right"],
            '"colon equals"': ["raises"],
            '"equals colon"': [],
            "overflowerror library.py": ["raises"],
            "pep-572": ["raises", "right"],
            "somebody": [],
        }.items():
            self.browser.evaluate("document.getElementById('search').select()")
            self.browser.send("Input.insertText", text=search)
            self.assertEqual(self.browser.texts(CASES), found, search)

    def test_features_by_engines(self):
        browser = self.browser
        browser.open(self.url)
        browser.click("nav a", "Features")
        rows = ["match✓ 1/1○ 0/1", "walrus✓ 2/2○ 1/2"]
        self.assertEqual(browser.texts("#matrix .depth-0"), rows)
        browser.click("#matrix .score a", "○ 1/2")
        self.assertEqual(browser.texts(CASES), ["raises"])

    def test_invisible_differences_are_marked(self):
        self.browser.open(self.url + "#case=large-suite/blank")
        self.assertEqual(self.browser.texts(".actual mark"), ["\\xa0", " "])
        self.assertEqual(self.browser.texts("mark .space"), [" ", " "])
        self.assertEqual(
            self.browser.texts(".where"), ["At line 1, column 2: expected space, found U+00A0."]
        )

    def test_a_real_known_failure_is_shown_whole_and_its_command_shows_it_again(self):
        code = "import helper\nprint(input())\nhelper.divide()"
        files = {"helper.py": "def divide(): 1 / 0"}
        case = {"code": code, "stdin": "typed", "files": files, "stdout": "typed", "value": "42"}
        suite = self.write_cases({"it's known": case, "right": {"code": "6 * 7", "value": "42"}})
        self.check(suite, "--update-expectations")
        self.check(suite, "-o", "real.html")
        browser = self.browser
        browser.open((self.folder / "real.html").as_uri())
        browser.click(CASES, "right")
        self.assertEqual(browser.texts(".detail pre"), ["6 * 7", "42"])
        browser.go(-1)
        browser.click("#matrix .status", "○ xfail")
        sides = ["typed\n42", "typed\nZeroDivisionError: division by zero"]
        shown = [code, "typed", files["helper.py"], "typed", "42", *sides]
        self.assertEqual(browser.texts(".detail pre")[:7], shown)
        browser.click(".detail .copy")
        browser.wait_for("document.querySelector('.detail .copy').textContent === 'Copied'")
        again = subprocess.run(
            browser.paste(), shell=True, cwd=self.folder, env=self.environment, capture_output=True
        )
        for part in ("helper.divide()", "-42", "+ZeroDivisionError"):
            self.assertIn(part, again.stdout.decode())
        self.assertIn("Conformance of", browser.evaluate("document.title"))
        self.assertIn(os.path.basename(PYTHON), browser.evaluate("document.title"))

    def test_a_comparison_leads_from_its_conclusion_to_a_new_failure(self):
        old, new = results(), results()
        new["cases"][0]["status"] = "fail"
        for name, run in (("old.json", old), ("new.json", new)):
            self.write(name, json.dumps(run))
        self.pyassay("compare", "old.json", "new.json", "-o", "changes.html", status=1)
        browser = self.browser
        browser.open((self.folder / "changes.html").as_uri())
        browser.click("#conclusions a", "Newly failing")
        self.assertTrue(self.is_in_view("#newly-failing"))
        browser.click("#changes td a", "large-suite: sum 0")
        self.assertEqual(browser.texts("#matrix .linked button")[0], "sum 0")

    def test_headings_stay_in_view_and_terms_are_explained(self):
        browser = self.browser
        browser.open(self.url + "#case=large-suite/raises")
        self.assertFalse(self.is_in_view("#matrix .depth-0"))
        self.assertTrue(self.is_in_view("#matrix thead"))
        browser.click("#scores .term", "xfail")
        self.assertTrue(self.is_in_view("#term-xfail"))
        self.assertIn("unstable", browser.texts("dt"))
        self.assertNotIn("drifting", browser.texts("dt"))

    def test_nothing_is_off_a_phones_screen(self):
        self.browser.open(self.url + "#case=large-suite/raises")
        self.browser.set_screen(390)
        self.browser.wait_for("document.querySelector('#timing :is(.cards, .plots-below)')")
        self.assertEqual(self.cut_off(), [])
        self.browser.reload()
        self.assertEqual(self.cut_off(), [])
        titles, cells = self.browser.evaluate("""["thead", ".depth-0"].map((row) =>
            [...document.querySelectorAll(`#matrix ${row} th ~ *`)].slice(0, 2)
              .map((cell) => cell.getBoundingClientRect().left))""")
        self.assertEqual(titles, cells)

    def test_paper_is_light_and_has_every_column_and_command(self):
        browser = self.browser
        browser.open(self.url + "#theme=dark&case=large-suite/raises")
        ink = "getComputedStyle(document.body).color"
        on_dark = browser.evaluate(ink)
        printed = subprocess.run(
            ["pdftotext", "-raw", "-", "-"], input=browser.pdf(), capture_output=True, check=True
        )
        text = "".join(printed.stdout.decode().split())
        for part in (results()["command"], "-e b --case=raises", "unstable", "slower", "42/44"):
            self.assertIn("".join(part.split()), text)
        self.assertNotIn("Copy", text)
        browser.set_screen(680, scheme="dark", media="print")
        self.assertEqual(self.cut_off(), [])
        on_paper = browser.evaluate(ink)
        browser.set_screen(1100)
        browser.click("#theme")
        self.assertEqual(browser.evaluate(ink), on_paper)
        self.assertNotEqual(on_dark, on_paper)

    def test_it_works_in_a_frame_without_an_address(self):
        page = html.escape(self.read("page.html"))
        frame = f'<iframe srcdoc="{page}" style="width: 900px; height: 600px"></iframe>'
        self.write("notebook.html", ('<meta charset="utf-8">' + frame).encode())
        browser = self.browser
        browser.open((self.folder / "notebook.html").as_uri())
        outside = "[location.href, history.length]"
        before = browser.evaluate(outside)
        root = "frames[0].document"
        browser.click("#matrix .score a", "○ 42/44", root)
        self.assertEqual(browser.texts(CASES, root), ["blank", "raises"])
        browser.click("nav a", "Terms", root)
        self.assertTrue(self.is_in_view("#terms", root))
        self.assertEqual(browser.texts(CASES, root), ["blank", "raises"])
        self.assertEqual(browser.evaluate(outside), before)
