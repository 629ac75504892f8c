pyassay_layer(strings PRIVATE fmt::fmt system::icu)
