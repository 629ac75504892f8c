# The JSON library is all headers, so users of the installed layer do not need it.
pyassay_layer(api PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(PYASSAY_SANITIZE)
  set_source_files_properties(serve.cpp PROPERTIES COMPILE_DEFINITIONS PYASSAY_SANITIZED)
endif()
