# pyassay-native, the Google Benchmark program behind `pyassay bench --native`.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(pyassay-native ${sources})
target_link_libraries(pyassay-native PRIVATE
  pyassay::vm
  pyassay::compiler
  pyassay::modules
  benchmark::benchmark)
set_source_files_properties(native.cpp PROPERTIES
                            COMPILE_DEFINITIONS PYASSAY_VERSION="${PROJECT_VERSION}")
if(PYASSAY_TESTS)
  add_dependencies(tests pyassay-native)
endif()
