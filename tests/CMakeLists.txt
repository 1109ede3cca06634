find_package(doctest REQUIRED)
# The tests read the program's JSON with another library than the one that wrote it.
find_package(nlohmann_json REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

# Tests spend their time in the program, so their own code is built for a quick compile.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD OFF) # Each test file has helpers and `using`s of its own.

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ../src)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  DOCTEST_CONFIG_USE_STD_HEADERS
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BINARY_DIR="${PROJECT_BINARY_DIR}"
  HANGMAN_PROGRAM="$<TARGET_FILE:hangman>")
target_link_libraries(test_support PUBLIC doctest::doctest PkgConfig::vterm)

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp") # Or ccache would miss each time.
endif()
# Most of the time to compile a test goes on these.
set(common_headers <algorithm> <filesystem> <functional> <map> <random> <set> <variant>
    <doctest/doctest.h>)

# One program a folder, linked with the module that it tests.
foreach(module text json os words game solver match importer store profile app ui cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
  add_executable(test_${module} ${sources})
  target_link_libraries(test_${module} PRIVATE test_support hangman_${module})
  target_precompile_headers(test_${module} PRIVATE ${common_headers})
  add_test(NAME ${module} COMMAND test_${module})
endforeach()

add_dependencies(test_cli hangman)
target_link_libraries(test_cli PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(test_cli PRIVATE <nlohmann/json.hpp>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(faults MODULE preload/faults.cpp)
  target_compile_options(faults PRIVATE -fno-sanitize=all)
  target_link_options(faults PRIVATE -fno-sanitize=all)
  add_dependencies(test_cli faults)
  target_compile_definitions(test_cli PRIVATE FAULT_LIBRARY="$<TARGET_FILE:faults>")
endif()

add_subdirectory(fuzz)
