include(EmbedText)

pyassay_layer(external PUBLIC pyassay::api)
pyassay_embed_joined(external driver driver/driver_basics.py driver/driver_compiling.py
                     driver/driver_running.py driver/driver_isolation.py driver/driver_requests.py)
pyassay_embed_text(external inspection_driver.py keeper_driver.py)
pyassay_embed_text(external cold_driver.py timing/timing_clocks.py timing/timing_imports.py)

# The timing driver is one text: its main file, after a dict of the others.
file(GLOB parts CONFIGURE_DEPENDS "timing/*.py")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
set(entries "")
foreach(part IN LISTS parts)
  get_filename_component(name "${part}" NAME_WE)
  file(READ "${part}" text)
  if(NOT name STREQUAL "timing_driver")
    string(REPLACE "\\" "\\\\" text "${text}")
    string(REPLACE "'" "\\'" text "${text}")
    string(APPEND entries "'${name}': '''${text}''',\n")
  endif()
endforeach()
file(READ timing/timing_driver.py main)
set(whole "${CMAKE_CURRENT_BINARY_DIR}/timing_driver.py")
file(CONFIGURE OUTPUT "${whole}" @ONLY CONTENT "PARTS = {\n@entries@}\n@main@")
pyassay_embed_text(external "${whole}")

add_executable(pyassay-keeper programs/keeper.cpp)
target_link_libraries(pyassay-keeper PRIVATE pyassay::external)
# It starts once for each worker, so it should load as little as it can.
target_link_options(pyassay-keeper PRIVATE -static-libstdc++ -static-libgcc)
