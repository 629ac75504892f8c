pyassay_layer(tree PUBLIC pyassay::runtime PRECOMPILE ../runtime/native.hpp ../syntax/unit.hpp <algorithm>)
target_compile_options(pyassay_tree PRIVATE -fno-exceptions)
