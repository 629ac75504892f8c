pyassay_add_layers()

# Under the sanitizers, the layers that run Python are too slow without any optimisation.
if(PYASSAY_SANITIZE)
  foreach(layer IN ITEMS syntax runtime compiler modules ${PYASSAY_ENGINES})
    target_compile_options(pyassay_${layer} PRIVATE -O1)
  endforeach()
endif()

# The readers that engines/fuzzing tries report their coverage to libFuzzer.
if(TARGET fuzzers)
  target_compile_options(pyassay_syntax PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(pyassay_api PRIVATE -fsanitize=fuzzer-no-link)
  set_source_files_properties(runtime/marshal/reader.cpp DIRECTORY runtime PROPERTIES
                              COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endif()
