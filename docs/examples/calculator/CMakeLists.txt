# An engine in a project of its own, built against an installed pyassay. See docs/install.md.
cmake_minimum_required(VERSION 3.22)
project(calculator LANGUAGES CXX)

find_package(pyassay 0.1 REQUIRED)

add_executable(calculator engine.cpp formula.cpp)
target_link_libraries(calculator PRIVATE pyassay::api)

# pyassay learns of the engine from the pyassay.yaml in its working directory.
configure_file(pyassay.yaml pyassay.yaml COPYONLY)
enable_testing()
add_test(NAME conformance
         COMMAND pyassay::pyassay check "${PROJECT_SOURCE_DIR}/arithmetic.yaml" -e calculator)
