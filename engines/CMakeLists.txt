pyassay_add_layers()

# The readers that engines/fuzzing tries report their coverage to libFuzzer.
if(TARGET fuzzers)
  target_compile_options(pyassay_syntax PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(pyassay_api PRIVATE -fsanitize=fuzzer-no-link)
  set_source_files_properties(runtime/marshal/reader.cpp DIRECTORY runtime PROPERTIES
                              COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endif()
