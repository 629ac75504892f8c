include(EmbedText)

pyassay_layer(conformance PUBLIC pyassay::results pyassay::workers)
pyassay_embed_text(conformance
  runner/pyassay_importing.py
  runner/pyassay_mirror.py
  runner/pyassay_plain.py
  runner/pyassay_pytest.py
  runner/pyassay_records.py
  runner/pyassay_runner.py
  runner/pyassay_unittest.py)
