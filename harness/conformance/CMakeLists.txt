include(EmbedText)

pyassay_layer(conformance PUBLIC pyassay::results pyassay::workers PRIVATE pyassay::external)
pyassay_embed_text(conformance unit_test_runner.py)
