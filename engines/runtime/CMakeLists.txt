pyassay_layer(runtime
  PUBLIC fmt::fmt pyassay::syntax system::gmp
  PRIVATE system::icu system::mimalloc system::xxhash
  PRECOMPILE native.hpp <algorithm>)

# Values are lent as Views and stacked behind headers, which type-based alias analysis would break.
target_compile_options(pyassay_runtime PUBLIC -fno-strict-aliasing)
target_compile_options(pyassay_runtime PRIVATE -fno-exceptions)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The first stops g++ taking a tagged constant for a pointer into the null page. The second stops
  # it reading two words that were just stored as one vector, which stalls the processor.
  target_compile_options(pyassay_runtime PUBLIC --param=min-pagesize=0 -fno-tree-slp-vectorize)
endif()

# At a fixed address the type tables need no relocation at start-up, and type checks compare with a
# constant.
target_compile_options(pyassay_runtime PUBLIC $<$<CONFIG:Release>:-fno-pie -fno-plt>)
target_link_options(pyassay_runtime PUBLIC $<$<CONFIG:Release>:-no-pie> LINKER:--as-needed)

set_source_files_properties(text/formatting_library.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(system/sys.cpp system/import/finding.cpp PROPERTIES
  COMPILE_DEFINITIONS "PYASSAY_VERSION=\"${PROJECT_VERSION}\";PYASSAY_MULTIARCH=\"${CMAKE_SYSTEM_PROCESSOR}-linux-gnu\""
  SKIP_PRECOMPILE_HEADERS ON)

if(PYASSAY_SANITIZE)
  set_source_files_properties(core/memory.cpp system/sanitizers.cpp PROPERTIES
    COMPILE_DEFINITIONS PYASSAY_SANITIZED SKIP_PRECOMPILE_HEADERS ON)
  target_link_options(pyassay_runtime PUBLIC LINKER:--wrap=_exit LINKER:--undefined=__wrap__exit)
endif()
if(PYASSAY_SANITIZE_THREADS)
  set_source_files_properties(core/memory.cpp PROPERTIES
    COMPILE_DEFINITIONS PYASSAY_SANITIZED SKIP_PRECOMPILE_HEADERS ON)
endif()
