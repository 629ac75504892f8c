pyassay_layer(suite PUBLIC pyassay::api pyassay::strings PRIVATE yaml-cpp::yaml-cpp)
