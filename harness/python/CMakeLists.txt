# The package needs no building. Its tests use the workspace of the command's.
if(PYASSAY_TESTS)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS "tests/test_*.py")
  foreach(script IN LISTS scripts)
    get_filename_component(stem "${script}" NAME_WE)
    string(REGEX REPLACE "^test_" "python-" test "${stem}")
    add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${stem}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/tests")
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "PYASSAY=$<TARGET_FILE:pyassay>")
  endforeach()
endif()
