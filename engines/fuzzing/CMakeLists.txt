# libFuzzer programs, fuzz-NAME, for what reads bytes that come from elsewhere.
if(NOT PYASSAY_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

add_custom_target(fuzzers)
function(pyassay_fuzzer name)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${name})
endfunction()

pyassay_fuzzer(source pyassay::syntax)
pyassay_fuzzer(protocol pyassay::api)
pyassay_fuzzer(marshal pyassay::vm pyassay::modules)
