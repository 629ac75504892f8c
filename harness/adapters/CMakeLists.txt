include(EmbedText)

pyassay_layer(adapters
  PUBLIC pyassay::timing
  PRIVATE pyassay::external fmt::fmt nlohmann_json::nlohmann_json)
pyassay_embed_text(adapters python/discovering.py)

# An adapter is one text, so its files are joined.
function(pyassay_embed_adapter name prefix)
  file(GLOB parts CONFIGURE_DEPENDS "python/parts/${prefix}_*.py")
  set(joined "")
  foreach(part "${CMAKE_CURRENT_SOURCE_DIR}/python/parts/adapter_basics.py" ${parts})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${part}")
    file(READ "${part}" text)
    string(APPEND joined "${text}")
  endforeach()
  file(CONFIGURE OUTPUT "${name}.py" @ONLY CONTENT "@joined@")
  pyassay_embed_text(adapters "${CMAKE_CURRENT_BINARY_DIR}/${name}.py")
endfunction()
pyassay_embed_adapter(asv_modules asv)
pyassay_embed_adapter(pyperf_scripts pyperf)
pyassay_embed_adapter(pytest_benchmarks pytest_benchmark)
