"""Formatting and filtering records with logging."""

import io
import logging

stream = io.StringIO()
handler = logging.StreamHandler(stream)
handler.setFormatter(logging.Formatter("%(levelname)s %(name)s:%(funcName)s %(message)s"))
log = logging.getLogger("shop.orders")
log.addHandler(handler)
log.setLevel(logging.INFO)


def work():
    for order in range(40000):
        log.debug("looking at %d", order)
        log.info("order %d costs %.2f", order, order * 1.25)


work()
print(len(stream.getvalue()))
