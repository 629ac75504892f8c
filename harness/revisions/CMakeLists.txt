include(EmbedText)

pyassay_layer(revisions PUBLIC pyassay::results pyassay::workers PRIVATE fmt::fmt)
pyassay_embed_text(revisions own_copy.py)
