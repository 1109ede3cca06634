find_package(doctest REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

# Tests spend their time in the program, so their own code is built for a quick compile.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD OFF) # Each test file has helpers and `using`s of its own.

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  DOCTEST_CONFIG_USE_STD_HEADERS
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BINARY_DIR="${PROJECT_BINARY_DIR}"
  HANGMAN_PROGRAM="$<TARGET_FILE:hangman>")
target_link_libraries(test_support PUBLIC doctest::doctest PkgConfig::vterm)

# One program a folder, linked with the module that it tests.
foreach(module text os words game solver match importer store profile app ui cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
  add_executable(test_${module} ${sources})
  target_link_libraries(test_${module} PRIVATE test_support hangman_${module})
  add_test(NAME ${module} COMMAND test_${module})
endforeach()

add_dependencies(test_cli hangman)
target_link_libraries(test_cli PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(fuzz)
