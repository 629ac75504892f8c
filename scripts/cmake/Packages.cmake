# What `cpack` makes: an archive that runs wherever it is unpacked, and a Debian package.

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};pyassay;product;/")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "pyassay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The pyassay project")
set(CPACK_PACKAGE_DESCRIPTION
    "pyassay runs YAML conformance suites and timeit-style benchmarks on any Python
executable and on two engines of its own, and writes reports that say whether
code is correct, whether it is faster, and why.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Modules load these, which the search for linked libraries cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libssl3 | libssl3t64, libbz2-1.0, liblzma5, libexpat1, libsqlite3-0, libffi8")
# The prompt loads libedit if it is there. Not every release has a Python 3.12.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libedit2, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libpython3.12-stdlib")
if(jit IN_LIST PYASSAY_ENGINES)
  # For `show asm`. This package brings the library, whose own name changes with each release.
  string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", libzydis-dev")
endif()

include(CPack)
