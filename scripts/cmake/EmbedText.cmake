# pyassay_embed_text(LAYER FILE...)
#
# Builds each text file of the current folder into the layer, as the std::string_view
# pyassay::LAYER::STEM_source.
function(pyassay_embed_text layer)
  foreach(file IN LISTS ARGN)
    get_filename_component(stem "${file}" NAME_WE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/${stem}_source.cpp")
    file(CONFIGURE OUTPUT "${generated}" @ONLY CONTENT [[
#include <string_view>
namespace pyassay::@layer@ {
extern const std::string_view @stem@_source = R"embedded(@text@)embedded";
}
]])
    target_sources(pyassay_${layer} PRIVATE "${generated}")
  endforeach()
endfunction()

# pyassay_embed_joined(LAYER STEM FILE...)
#
# The same for one text that is all the files, in that order.
function(pyassay_embed_joined layer stem)
  set(joined "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(APPEND joined "${text}")
  endforeach()
  file(CONFIGURE OUTPUT "${stem}.py" @ONLY CONTENT "@joined@")
  pyassay_embed_text(${layer} "${CMAKE_CURRENT_BINARY_DIR}/${stem}.py")
endfunction()
