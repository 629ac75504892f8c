pyassay_layer(suite PUBLIC pyassay::api PRIVATE yaml-cpp::yaml-cpp)
