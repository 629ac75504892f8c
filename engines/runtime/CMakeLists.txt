pyassay_layer(runtime
  PUBLIC fmt::fmt pyassay::syntax system::gmp
  PRIVATE system::icu system::mimalloc system::xxhash
  PRECOMPILE native.hpp)

# Values are lent as Views and stacked behind headers, which type-based alias analysis would break.
target_compile_options(pyassay_runtime PUBLIC -fno-strict-aliasing)
target_compile_options(pyassay_runtime PRIVATE -fno-exceptions)
