cmake_minimum_required(VERSION 3.22)
project(pyassay VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Conformance suites and trustworthy timings for any Python implementation")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/scripts/cmake")
include(BuildSettings)
include(Dependencies)
include(Engines)
include(Layers)

add_subdirectory(engines)
add_subdirectory(harness)
add_subdirectory(reports)

include(Install)
if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
  include(Packages)
endif()
