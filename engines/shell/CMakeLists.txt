pyassay_layer(shell PUBLIC pyassay::runtime PRIVATE pyassay::modules ${CMAKE_DL_LIBS})
target_compile_options(pyassay_shell PRIVATE -fno-exceptions)

# One program for each engine that has a main file.
file(GLOB mains CONFIGURE_DEPENDS "programs/*.cpp")
foreach(main IN LISTS mains)
  get_filename_component(engine "${main}" NAME_WE)
  add_executable(pyassay-${engine} "${main}")
  target_link_libraries(pyassay-${engine} PRIVATE pyassay::shell pyassay::embedded pyassay::${engine})
  # Loading the shared C++ library would take longer than the rest of start-up.
  target_link_options(pyassay-${engine} PRIVATE -static-libstdc++ -static-libgcc)
  if(TARGET shell-tests)
    add_dependencies(shell-tests pyassay-${engine})
  endif()
endforeach()
