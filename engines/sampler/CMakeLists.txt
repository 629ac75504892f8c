pyassay_layer(sampler)
set_target_properties(pyassay_sampler PROPERTIES POSITION_INDEPENDENT_CODE ON)

# CPython loads this, so it needs nothing but the C library, and no sanitizer's runtime.
add_library(pyassay-sampler MODULE programs/cpython.cpp)
set_target_properties(pyassay-sampler PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(pyassay-sampler PRIVATE pyassay::sampler)
target_link_options(pyassay-sampler PRIVATE -fno-sanitize=all LINKER:--as-needed)
foreach(target pyassay_sampler pyassay-sampler)
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-sanitize=all)
endforeach()
install(TARGETS pyassay-sampler DESTINATION bin COMPONENT product)
