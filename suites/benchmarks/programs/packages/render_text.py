"""docutils, turning reStructuredText into HTML."""

from docutils.core import publish_parts

SECTION = """
Part {0}
==========

Some *light* and **heavy** words, ``code``, and a `link {0} <https://example.org/{0}>`_.

- one item
- another, with a note [#]_

.. [#] The note.

===== =====
left  right
===== =====
a     {0}
===== =====
"""
text = "".join(SECTION.format(number) for number in range(200))
print(len(publish_parts(text, writer="html5")["body"]))
