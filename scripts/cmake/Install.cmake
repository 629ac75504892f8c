# What `cmake --install` copies. The programs find each other and share/pyassay from where they are,
# so the prefix can be moved, and those two folders keep their names on every system.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME product)

install(TARGETS pyassay EXPORT pyassay DESTINATION bin)
install(TARGETS pyassay-keeper ${PYASSAY_ENGINE_PROGRAMS} pyassay-native DESTINATION bin)
install(DIRECTORY suites DESTINATION share/pyassay PATTERN __pycache__ EXCLUDE)
if(PYASSAY_CHARACTER_TABLES)
  install(FILES "${PROJECT_BINARY_DIR}/share/pyassay/${PYASSAY_CHARACTER_TABLES}"
          DESTINATION share/pyassay)
endif()
install(FILES README.md DESTINATION share/doc/pyassay)
install(DIRECTORY docs DESTINATION share/doc/pyassay PATTERN __pycache__ EXCLUDE)

if(SKBUILD)
  include(Wheel)
  return()
endif()

# Debian's Pythons look here under /usr.
install(DIRECTORY harness/python/pyassay DESTINATION lib/python3/dist-packages PATTERN __pycache__ EXCLUDE)

# Where scripts/build found CPython 3.12's library is true of this machine alone, so it is a
# component of its own, which packages leave out.
install(FILES "${PROJECT_BINARY_DIR}/share/pyassay/stdlib-path" DESTINATION share/pyassay
        COMPONENT machine OPTIONAL)

# find_package gives pyassay::api, to write an engine, and pyassay::pyassay, to test it.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/pyassay")
set_target_properties(pyassay_api PROPERTIES EXPORT_NAME api)
add_executable(pyassay::pyassay ALIAS pyassay)
target_compile_features(pyassay_api INTERFACE cxx_std_20)
install(TARGETS pyassay_api EXPORT pyassay INCLUDES DESTINATION include/pyassay)
install(FILES engines/api/engine.hpp engines/api/serve.hpp engines/api/timing.hpp
        DESTINATION include/pyassay/api)
install(EXPORT pyassay NAMESPACE pyassay:: FILE pyassay-config.cmake
        DESTINATION "${package_folder}")
write_basic_package_version_file(pyassay-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/pyassay-config-version.cmake" DESTINATION "${package_folder}")
