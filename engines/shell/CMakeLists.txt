pyassay_layer(shell PUBLIC pyassay::runtime PRIVATE pyassay::modules ${CMAKE_DL_LIBS})
target_compile_options(pyassay_shell PRIVATE -fno-exceptions)

foreach(engine IN LISTS PYASSAY_ENGINES)
  add_executable(pyassay-${engine} programs/engine.cpp)
  add_dependencies(engine-programs pyassay-${engine})
  target_compile_definitions(pyassay-${engine} PRIVATE
                             PYASSAY_ENGINE=${engine} PYASSAY_EXECUTOR_HEADER="${engine}/executor.hpp"
                             PYASSAY_LISTING_HEADER="${engine}/listing.hpp")
  target_link_libraries(pyassay-${engine} PRIVATE pyassay::shell pyassay::embedded pyassay::${engine})
  # Loading the shared C++ library would take longer than the rest of start-up.
  target_link_options(pyassay-${engine} PRIVATE -static-libstdc++ -static-libgcc)
  if(TARGET shell-tests)
    add_dependencies(shell-tests pyassay-${engine})
  endif()
endforeach()
