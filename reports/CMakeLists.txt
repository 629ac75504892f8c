pyassay_layer(reports
  PUBLIC pyassay::results pyassay::strings
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml system::boost_math
          system::dtl system::icu system::mustache)

# The page's files become strings in the library, so that a report needs nothing beside it.
foreach(kind html css js)
  file(READ page/page.${kind} page_${kind})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.${kind})
endforeach()
configure_file(page/assets.cpp.in assets.cpp @ONLY)
target_sources(pyassay_reports PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
