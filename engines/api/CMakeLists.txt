pyassay_layer(api PRIVATE nlohmann_json::nlohmann_json)
