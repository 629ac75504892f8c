pyassay_layer(modules
  PUBLIC pyassay::runtime
  PRIVATE pyassay::compiler pyassay::sampler system::icu system::crypto system::blake2 system::zlib
          system::bzip2 system::lzma system::expat system::sqlite system::ffi ${CMAKE_DL_LIBS}
  PRECOMPILE ../runtime/native.hpp <algorithm>)
target_compile_options(pyassay_modules PRIVATE -fno-exceptions)
