pyassay_layer(reports
  PUBLIC pyassay::results
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml system::dtl system::mustache)
