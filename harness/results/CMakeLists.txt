pyassay_layer(results PRIVATE fmt::fmt nlohmann_json::nlohmann_json system::icu)
target_compile_definitions(pyassay_results PRIVATE PYASSAY_VERSION="${PROJECT_VERSION}")
