pyassay_add_layers()
