pyassay_layer(syntax PRIVATE system::icu)
