"""Jinja, compiling templates and filling them."""

from jinja2 import Environment

SOURCE = """{% macro cell(value) %}<td>{{ value|round(1) }}</td>{% endmacro %}
<table>{% for row in rows if row.shown %}<tr class="{{ loop.cycle('odd', 'even') }}">
<th>{{ row.name|title }}</th>{% for value in row.numbers %}{{ cell(value) }}{% endfor %}</tr>
{% endfor %}</table>"""
ROWS = [{"name": f"row <{i}>", "shown": i % 7, "numbers": [i / 3] * 8} for i in range(100)]
environment = Environment(autoescape=True)
print(sum(len(environment.from_string(SOURCE).render(rows=ROWS)) for _ in range(100)))
