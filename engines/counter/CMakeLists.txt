# CPython loads this, so it needs nothing but the C library, and no sanitizer's runtime.
add_library(pyassay-counter MODULE counter.cpp)
set_target_properties(pyassay-counter PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(pyassay-counter PRIVATE -fno-exceptions -fno-sanitize=all)
target_link_options(pyassay-counter PRIVATE -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(pyassay-counter PRIVATE ${CMAKE_DL_LIBS})
install(TARGETS pyassay-counter DESTINATION bin COMPONENT product)
