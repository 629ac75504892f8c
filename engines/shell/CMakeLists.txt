pyassay_layer(shell PUBLIC pyassay::runtime PRIVATE pyassay::modules ${CMAKE_DL_LIBS})
target_compile_options(pyassay_shell PRIVATE -fno-exceptions)

# A linker script that puts the functions of start-up together; scripts/order-functions says why.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS start_up_functions.txt)
file(STRINGS start_up_functions.txt functions REGEX "^[^#]")
list(TRANSFORM functions REPLACE "[.]cold$" "")
list(TRANSFORM functions REPLACE ".+" "*(.text.\\0 .text.unlikely.\\0)\n")
list(JOIN functions "" sections)
set(order "${CMAKE_CURRENT_BINARY_DIR}/start_up.ld")
file(CONFIGURE OUTPUT "${order}" CONTENT "SECTIONS { .text.start_up : {
*crt*.o(.text) *libgcc.a:(.text) *libcrypto.a:*cpuid*(.text) *libxxhash.a:(.text)
*(.text.startup .text.startup.*)
${sections}} } INSERT BEFORE .text;
")
include(CheckLinkerFlag)
check_linker_flag(CXX "LINKER:-T,${order}" PYASSAY_LINKER_ORDERS)

# One program for each engine that has a main file.
file(GLOB mains CONFIGURE_DEPENDS "programs/*.cpp")
foreach(main IN LISTS mains)
  get_filename_component(engine "${main}" NAME_WE)
  add_executable(pyassay-${engine} "${main}")
  target_link_libraries(pyassay-${engine} PRIVATE pyassay::shell pyassay::embedded pyassay::${engine})
  # Loading the shared C++ library would take longer than the rest of start-up.
  target_link_options(pyassay-${engine} PRIVATE -static-libstdc++ -static-libgcc)
  if(PYASSAY_LINKER_ORDERS)
    target_link_options(pyassay-${engine} PRIVATE "LINKER:-T,${order}")
    set_property(TARGET pyassay-${engine} APPEND PROPERTY LINK_DEPENDS "${order}")
  endif()
  if(TARGET shell-tests)
    add_dependencies(shell-tests pyassay-${engine})
  endif()
endforeach()
