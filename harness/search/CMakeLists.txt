pyassay_layer(search PUBLIC pyassay::revisions PRIVATE fmt::fmt)
