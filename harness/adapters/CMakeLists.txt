include(EmbedText)

pyassay_layer(adapters
  PUBLIC pyassay::timing
  PRIVATE pyassay::external fmt::fmt nlohmann_json::nlohmann_json)
pyassay_embed_text(adapters python/discovering.py)

# An adapter is one text, so its files are joined.
function(pyassay_embed_adapter name prefix)
  file(GLOB parts CONFIGURE_DEPENDS "python/parts/${prefix}_*.py")
  pyassay_embed_joined(adapters ${name} python/parts/adapter_basics.py ${parts})
endfunction()
pyassay_embed_adapter(asv_modules asv)
pyassay_embed_adapter(pyperf_scripts pyperf)
pyassay_embed_adapter(pytest_benchmarks pytest_benchmark)
