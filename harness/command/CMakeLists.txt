pyassay_layer(command PRIVATE
  pyassay::adapters
  pyassay::conformance
  pyassay::fuzzer
  pyassay::reports
  pyassay::search
  pyassay::timing
  pyassay::workers
  CLI11::CLI11
  fmt::fmt)
pyassay_embed_text(command show_driver.py stepper.html)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS PYASSAY_VERSION="${PROJECT_VERSION}"
                            # Parsing a few arguments takes no time; optimising CLI11 does.
                            COMPILE_OPTIONS -O0)

add_executable(pyassay programs/pyassay.cpp)
target_link_libraries(pyassay PRIVATE pyassay::command)

# The Python files in tests/ drive the real programs, with this Python as the external engine.
if(PYASSAY_TESTS)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS "tests/test_*.py")
  foreach(script IN LISTS scripts)
    get_filename_component(stem "${script}" NAME_WE)
    string(REGEX REPLACE "^test_" "command-" test "${stem}")
    add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${stem}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/tests")
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "PYASSAY=$<TARGET_FILE:pyassay>")
  endforeach()
  add_dependencies(tests pyassay engine-programs)
endif()
