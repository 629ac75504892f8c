# Every library comes from the system; the build downloads nothing.

find_package(CLI11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(benchmark REQUIRED)
if(PYASSAY_TESTS)
  find_package(Catch2 REQUIRED)
endif()

# Defines system::NAME. Archives come first in LIBRARIES, since an engine that loads fewer shared
# objects starts and forks about twice as fast. Each folder is tried for both kinds before the
# next, so that a library comes from the same prefix as its headers.
function(pyassay_find_library name)
  cmake_parse_arguments(arg "" "HEADER" "LIBRARIES" ${ARGN})
  add_library(system::${name} INTERFACE IMPORTED)
  find_path(${name}_INCLUDE_DIR ${arg_HEADER} REQUIRED)
  target_include_directories(system::${name} INTERFACE "${${name}_INCLUDE_DIR}")
  foreach(library IN LISTS arg_LIBRARIES)
    find_library(${library}_LIBRARY NAMES lib${library}.a ${library} NAMES_PER_DIR REQUIRED)
    target_link_libraries(system::${name} INTERFACE "${${library}_LIBRARY}")
  endforeach()
endfunction()

pyassay_find_library(gmp HEADER gmp.h LIBRARIES gmp)
pyassay_find_library(icu HEADER unicode/uchar.h LIBRARIES icuuc)
file(STRINGS "${icu_INCLUDE_DIR}/unicode/uvernum.h" icu_version REGEX "define U_ICU_VERSION_MAJOR_NUM")
string(REGEX MATCH "[0-9]+" icu_version "${icu_version}")
if(icu_version LESS 72)
  message(WARNING "ICU ${icu_version} predates Unicode 15.0, so vm and tree will lack some characters "
                  "that Python 3.12 knows. ICU 72 and later have them all.")
endif()
include(UnicodeData)
pyassay_find_library(mimalloc HEADER mimalloc.h LIBRARIES mimalloc)
pyassay_find_library(xxhash HEADER xxhash.h LIBRARIES xxhash)
# The headers of OpenSSL 3 or later. The engines load libcrypto when a program first needs a digest.
pyassay_find_library(crypto HEADER openssl/core_names.h)
pyassay_find_library(blake2 HEADER blake2.h LIBRARIES b2)
pyassay_find_library(zlib HEADER zlib.h LIBRARIES z)
# Headers alone again: each of these libraries is loaded when its module is first imported.
pyassay_find_library(bzip2 HEADER bzlib.h)
pyassay_find_library(lzma HEADER lzma.h)
pyassay_find_library(expat HEADER expat.h)
pyassay_find_library(sqlite HEADER sqlite3.h)
pyassay_find_library(ffi HEADER ffi.h)
pyassay_find_library(dtl HEADER dtl/dtl.hpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # One of dtl's templates, which nothing here uses, is not valid C++.
  target_compile_options(system::dtl INTERFACE
    -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
endif()
pyassay_find_library(mustache HEADER kainjow/mustache.hpp)
pyassay_find_library(boost_math HEADER boost/math/distributions/students_t.hpp)

if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()
