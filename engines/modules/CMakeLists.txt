pyassay_layer(modules
  PUBLIC pyassay::runtime
  PRIVATE pyassay::compiler system::icu system::crypto system::blake2 system::zlib ${CMAKE_DL_LIBS}
  PRECOMPILE ../runtime/native.hpp <algorithm>)
target_compile_options(pyassay_modules PRIVATE -fno-exceptions)
