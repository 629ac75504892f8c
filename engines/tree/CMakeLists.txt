pyassay_layer(tree PUBLIC pyassay::runtime PRECOMPILE ../runtime/native.hpp)
target_compile_options(pyassay_tree PRIVATE -fno-exceptions)
