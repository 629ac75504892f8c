pyassay_layer(command PRIVATE
  pyassay::conformance
  pyassay::reports
  pyassay::timing
  pyassay::workers
  CLI11::CLI11
  fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS PYASSAY_VERSION="${PROJECT_VERSION}"
                            # Parsing a few arguments takes no time; optimising CLI11 does.
                            COMPILE_OPTIONS -O0)

add_executable(pyassay programs/pyassay.cpp)
target_link_libraries(pyassay PRIVATE pyassay::command)
