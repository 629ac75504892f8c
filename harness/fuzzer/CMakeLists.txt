pyassay_layer(fuzzer PUBLIC pyassay::conformance pyassay::generator)
