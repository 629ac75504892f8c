# A layer is a folder and a library. Its headers are included as "NAME/file.hpp" and are on the
# include path only of targets that depend on it, so an include against the layering fails to build.

# Adds every subfolder that has a CMakeLists.txt.
function(pyassay_add_layers)
  file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# pyassay_layer(NAME [PUBLIC targets...] [PRIVATE targets...] [PRECOMPILE headers...]
#               [TEST_LIBRARIES targets...])
#
# Builds pyassay::NAME from the current folder, except for programs/ and tests/. The Catch2 files in
# tests/ become the program NAME-tests, which the target "tests" builds and CTest runs.
function(pyassay_layer name)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE;PRECOMPILE;TEST_LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.cpp")
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "^(programs|tests)/")
  list(FILTER tests INCLUDE REGEX "^tests/")

  set(include_root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/${name}" SYMBOLIC)

  add_library(pyassay_${name} STATIC ${sources})
  add_library(pyassay::${name} ALIAS pyassay_${name})
  target_include_directories(pyassay_${name} PUBLIC "$<BUILD_INTERFACE:${include_root}>")
  target_link_libraries(pyassay_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(PYASSAY_PRECOMPILE AND arg_PRECOMPILE)
    target_precompile_headers(pyassay_${name} PRIVATE ${arg_PRECOMPILE})
  endif()

  if(PYASSAY_TESTS AND tests)
    add_executable(${name}-tests EXCLUDE_FROM_ALL ${tests})
    set_target_properties(${name}-tests PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name}-tests PRIVATE pyassay_${name} ${arg_TEST_LIBRARIES} pyassay_catch)
    target_compile_definitions(${name}-tests PRIVATE
                               PYASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               PYASSAY_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(tests ${name}-tests)
    add_test(NAME ${name} COMMAND ${name}-tests)
  endif()
endfunction()

if(PYASSAY_TESTS)
  add_custom_target(tests)
  add_library(pyassay_catch STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/catch/main.cpp")
  target_include_directories(pyassay_catch PUBLIC "${CMAKE_CURRENT_LIST_DIR}/catch")
  target_link_libraries(pyassay_catch PUBLIC Catch2::Catch2)
  # Tests spend their time in the layers, and Catch2's macros are slow to optimise.
  target_compile_options(pyassay_catch PUBLIC -O0)
endif()
