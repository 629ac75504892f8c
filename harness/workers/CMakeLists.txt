pyassay_layer(workers PUBLIC pyassay::external pyassay::suite PRIVATE Threads::Threads)
add_dependencies(pyassay_workers pyassay-keeper)
if(PYASSAY_SANITIZE OR CMAKE_CXX_FLAGS MATCHES "-fsanitize=[^ ]*address")
  target_compile_definitions(pyassay_workers PRIVATE PYASSAY_SANITIZED)
endif()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/pyassay")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/suites" "${PROJECT_BINARY_DIR}/share/pyassay/suites" SYMBOLIC)
