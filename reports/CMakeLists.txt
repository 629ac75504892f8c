include(EmbedText)

pyassay_layer(reports
  PUBLIC pyassay::results pyassay::strings
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
          system::dtl system::icu system::mustache)

# The page's files become strings in the library, so that a report needs nothing beside it.
pyassay_embed_text(reports
  page/layout.html page/terms.html
  page/style.css page/cases.css page/print.css page/flames.css
  page/address.js page/browser.js page/catalogue.js page/detail.js page/elements.js page/matrix.js
  page/reading.js page/statuses.js page/texts.js page/zoom.js)
