# What a wheel has beyond the usual installation: copies of the shared libraries that the programs
# need to start, other than the C and C++ runtimes.

set(programs pyassay pyassay-native ${PYASSAY_ENGINE_PROGRAMS})
set(program_files "")
foreach(program IN LISTS programs)
  set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/pyassay")
  # Unlike a RUNPATH, an RPATH also serves the libraries' own needs.
  target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
  string(APPEND program_files " [[$<TARGET_FILE:${program}>]]")
endforeach()

# A wheel cannot hold links, so each library is installed once, under the name that is asked for.
install(CODE "set(program_files ${program_files})")
install(CODE [[
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program_files} RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^ld(-|64)" "^lib(c|m|dl|rt|pthread|util|gcc_s|stdc[+][+])[.]")
  foreach(library IN LISTS libraries)
    get_filename_component(name "${library}" NAME)
    file(REAL_PATH "${library}" file)
    file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/pyassay" TYPE FILE RENAME "${name}"
         FILES "${file}")
  endforeach()
]])
