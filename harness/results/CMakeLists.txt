pyassay_layer(results
  PRIVATE pyassay::strings fmt::fmt nlohmann_json::nlohmann_json system::boost_math system::dtl
          system::zlib)
target_compile_definitions(pyassay_results PRIVATE PYASSAY_VERSION="${PROJECT_VERSION}")
