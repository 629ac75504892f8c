pyassay_layer(runtime
  PUBLIC fmt::fmt pyassay::syntax system::gmp
  PRIVATE system::icu system::mimalloc system::xxhash
  PRECOMPILE native.hpp)

# Values are lent as Views and stacked behind headers, which type-based alias analysis would break.
target_compile_options(pyassay_runtime PUBLIC -fno-strict-aliasing)
target_compile_options(pyassay_runtime PRIVATE -fno-exceptions)

set_source_files_properties(system/sys.cpp system/import/finding.cpp PROPERTIES
  COMPILE_DEFINITIONS "PYASSAY_VERSION=\"${PROJECT_VERSION}\";PYASSAY_MULTIARCH=\"${CMAKE_SYSTEM_PROCESSOR}-linux-gnu\""
  SKIP_PRECOMPILE_HEADERS ON)
