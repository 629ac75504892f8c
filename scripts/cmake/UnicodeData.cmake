# Gives system::icu its data. ICU's archive holds 31 MB, mostly locales, of which three tables are
# in use; its other character properties are part of its code.
#
# The engines' two tables become the file share/pyassay/${PYASSAY_CHARACTER_TABLES}, which
# engines/syntax/character_tables.cpp loads. The third, 14 kB for the width of emoji in a terminal,
# is linked in the archive's place. The variable is empty if ICU's own data is linked.

set(PYASSAY_CHARACTER_TABLES "")
find_library(icudata_LIBRARY NAMES libicudata.a icudata NAMES_PER_DIR REQUIRED)
find_program(ICUPKG icupkg HINTS "${icu_INCLUDE_DIR}/../sbin" "${icu_INCLUDE_DIR}/../bin")
if(NOT icudata_LIBRARY MATCHES "[.]a$" OR NOT ICUPKG OR NOT CMAKE_OBJCOPY)
  if(icudata_LIBRARY MATCHES "[.]a$")
    message(WARNING "Without icupkg and objcopy, each program holds all 31 MB of ICU's data.")
  endif()
  target_link_libraries(system::icu INTERFACE "${icudata_LIBRARY}")
  return()
endif()

set(icu_folder "${PROJECT_BINARY_DIR}/unicode")
# A package's name is part of its contents, and ends in a letter for the byte order.
if(CMAKE_CXX_BYTE_ORDER STREQUAL "BIG_ENDIAN")
  set(PYASSAY_CHARACTER_TABLES "icudt${icu_version}b.dat")
else()
  set(PYASSAY_CHARACTER_TABLES "icudt${icu_version}l.dat")
endif()

function(pyassay_run_in_icu_folder)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${icu_folder}/whole" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(pyassay_pack_icu_tables folder)
  list(JOIN ARGN "\n" tables)
  file(WRITE "${icu_folder}/whole/tables.lst" "${tables}\n")
  file(MAKE_DIRECTORY "${folder}" "${icu_folder}/whole/packed")
  pyassay_run_in_icu_folder("${ICUPKG}" --extract tables.lst ${PYASSAY_CHARACTER_TABLES})
  pyassay_run_in_icu_folder("${ICUPKG}" --add tables.lst new packed/${PYASSAY_CHARACTER_TABLES})
  # A running engine may have the old file mapped.
  file(RENAME "${icu_folder}/whole/packed/${PYASSAY_CHARACTER_TABLES}"
       "${folder}/${PYASSAY_CHARACTER_TABLES}")
endfunction()

file(REMOVE_RECURSE "${icu_folder}/whole")
file(MAKE_DIRECTORY "${icu_folder}/whole")
pyassay_run_in_icu_folder("${CMAKE_AR}" x "${icudata_LIBRARY}")
file(GLOB icu_object "${icu_folder}/whole/*.o")
pyassay_run_in_icu_folder("${CMAKE_OBJCOPY}" --output-target=binary --only-section=.rodata
                          "${icu_object}" ${PYASSAY_CHARACTER_TABLES})
pyassay_pack_icu_tables("${PROJECT_BINARY_DIR}/share/pyassay" unames.icu nfkc.nrm)
pyassay_pack_icu_tables("${icu_folder}" uemoji.icu)
file(REMOVE_RECURSE "${icu_folder}/whole")

file(READ "${icu_folder}/${PYASSAY_CHARACTER_TABLES}" icu_bytes HEX)
string(REGEX REPLACE ".." "0x\\0," icu_bytes "${icu_bytes}")
file(CONFIGURE OUTPUT "${icu_folder}/linked_tables.cpp" @ONLY CONTENT [[
extern "C" {
alignas(16) extern const unsigned char icudt@icu_version@_dat[] = {@icu_bytes@};
}
]])
add_library(pyassay_icu_data STATIC "${icu_folder}/linked_tables.cpp")
target_link_libraries(system::icu INTERFACE pyassay_icu_data)
