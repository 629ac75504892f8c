include(EmbedText)

pyassay_layer(conformance PUBLIC pyassay::results pyassay::workers)
pyassay_embed_text(conformance unit_test_runner.py)
