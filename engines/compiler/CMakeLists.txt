pyassay_layer(compiler PUBLIC pyassay::runtime)
target_compile_options(pyassay_compiler PRIVATE -fno-exceptions)
