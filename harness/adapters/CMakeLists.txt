include(EmbedText)

pyassay_layer(adapters
  PUBLIC pyassay::timing
  PRIVATE pyassay::external fmt::fmt nlohmann_json::nlohmann_json)
file(GLOB modules CONFIGURE_DEPENDS "python/*.py")
pyassay_embed_text(adapters ${modules})
