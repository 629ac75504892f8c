pyassay_layer(compiler)
