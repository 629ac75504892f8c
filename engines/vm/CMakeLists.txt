pyassay_layer(vm
  PUBLIC pyassay::runtime
  PRIVATE pyassay::compiler
  TEST_LIBRARIES pyassay::compiler pyassay::modules
  PRECOMPILE ../runtime/native.hpp)
target_compile_options(pyassay_vm PRIVATE -fno-exceptions)

# Each handler must keep its own indirect jump, or the branch predictor cannot tell them apart.
# Among so many handlers, g++ would take each for cold and optimise it for size.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(interpreter.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-gcse;-fno-crossjumping;-fno-tree-tail-merge;-fpeel-loops;--param=hot-bb-frequency-fraction=100000000"
    SKIP_PRECOMPILE_HEADERS ON)
endif()

# Clang 19 crashes as it folds a constant branch in the loop that the computed jumps make.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  set_source_files_properties(interpreter.cpp PROPERTIES
    COMPILE_OPTIONS "-mllvm=-enable-loop-simplifycfg-term-folding=false")
endif()
