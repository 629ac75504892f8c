include(EmbedText)

pyassay_layer(reports
  PUBLIC pyassay::results pyassay::strings
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
          system::dtl system::icu system::mustache)

# The page's files become strings in the library, so that a report needs nothing beside it.
pyassay_embed_text(reports page/layout.html page/style.css page/browser.js)
