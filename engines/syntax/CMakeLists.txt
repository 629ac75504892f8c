pyassay_layer(syntax PRIVATE system::icu PRECOMPILE syntax.hpp <algorithm>)
set_source_files_properties(character_tables.cpp PROPERTIES
  COMPILE_DEFINITIONS PYASSAY_CHARACTER_TABLES="${PYASSAY_CHARACTER_TABLES}"
  SKIP_PRECOMPILE_HEADERS ON)
