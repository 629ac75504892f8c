# PYASSAY_ENGINES lists the built-in engines, and the target "engine-programs" builds their programs.

set(engine_list "${PROJECT_SOURCE_DIR}/engines/api/built_in_engines.inc")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${engine_list}")
file(STRINGS "${engine_list}" PYASSAY_ENGINES REGEX "^ENGINE[(]")
list(TRANSFORM PYASSAY_ENGINES REPLACE "ENGINE[(](.*)[)].*" "\\1")
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  list(REMOVE_ITEM PYASSAY_ENGINES jit)
endif()
list(TRANSFORM PYASSAY_ENGINES PREPEND pyassay- OUTPUT_VARIABLE PYASSAY_ENGINE_PROGRAMS)
add_custom_target(engine-programs)
