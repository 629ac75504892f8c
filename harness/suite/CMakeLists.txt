include(EmbedText)

pyassay_layer(suite PUBLIC pyassay::api pyassay::strings PRIVATE yaml-cpp::yaml-cpp)
pyassay_embed_text(suite ../../suites/features.yaml)
