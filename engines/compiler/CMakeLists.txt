pyassay_layer(compiler PUBLIC pyassay::runtime
  PRECOMPILE ../runtime/native.hpp ../syntax/unit.hpp <algorithm>)
target_compile_options(pyassay_compiler PRIVATE -fno-exceptions)
