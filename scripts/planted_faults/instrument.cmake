# Included at the end of the copy's engines/CMakeLists.txt.
foreach(layer IN ITEMS syntax compiler runtime)
  target_compile_options(pyassay_${layer} PRIVATE --coverage -fprofile-filter-files=[.]cpp
                         -fdata-sections -w -Wno-narrowing)
endforeach()

target_sources(pyassay-vm PRIVATE "${CMAKE_CURRENT_LIST_DIR}/switch.cpp")
target_link_options(pyassay-vm PRIVATE --coverage -fuse-ld=bfd LINKER:--wrap=__gcov_exit
                    "LINKER:-T,${CMAKE_CURRENT_LIST_DIR}/counters.ld")
