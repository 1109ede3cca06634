cmake_minimum_required(VERSION 3.20)
project(hangman VERSION 1.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Most of a compile is the standard headers, so a module is compiled as one unit. The price is that
# file-local names must be unique within a module.
option(CMAKE_UNITY_BUILD "Compile each module as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(HANGMAN_TESTS "Build the tests; warnings are then errors" OFF)
set(HANGMAN_LINK_IN small CACHE STRING "The libraries to link statically: none, small or all")
option(HANGMAN_SANITIZE "Build with ASan and UBSan" OFF)
option(HANGMAN_FUZZ "Link the targets of tests/fuzz with libFuzzer; needs clang" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 raises it falsely on "text" + std::string.
endif()
if(HANGMAN_TESTS)
  add_compile_options(-Werror)
  find_program(ccache ccache)
  if(ccache)
    # These settings let clones share the cache, and let it work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${ccache})
  endif()
endif()
if(HANGMAN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS -D_LIBCPP_ENABLE_ASSERTIONS=1)
  add_link_options(-fsanitize=address,undefined)
endif()
if(HANGMAN_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/libraries.cmake)

# A module is every source under src/NAME, so a new file needs no line here.
function(add_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(hangman_${name} STATIC ${sources})
  target_include_directories(hangman_${name} PUBLIC include PRIVATE src)
  target_link_libraries(hangman_${name} PUBLIC fmt_library ${ARGN})
endfunction()

add_module(text PkgConfig::utf8proc Iconv::Iconv)
add_module(json hangman_text PkgConfig::RapidJSON)
add_module(messages hangman_text)
add_module(os hangman_messages)
add_module(words hangman_messages)
add_module(game hangman_words)
add_module(solver hangman_game Threads::Threads)
add_module(match hangman_solver)
add_module(log hangman_os spdlog_library Threads::Threads)
add_module(importer hangman_words hangman_os hangman_log hangman_json PkgConfig::pugixml
           PkgConfig::minizip PkgConfig::zlib PkgConfig::gumbo cmark_library)
add_module(store hangman_words hangman_log hangman_json PkgConfig::xxhash)
add_module(profile hangman_game hangman_store)
add_module(app hangman_match hangman_profile hangman_importer)
add_module(ui hangman_app PkgConfig::ncursesw)
add_module(cli hangman_ui CLI11::CLI11)

# A theme, a format or a mode is then named only once outside its own file, in its table.
function(declare_each module folder declaration)
  file(GLOB sources CONFIGURE_DEPENDS src/${module}/${folder}/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(NAME ${source} NAME_WE)
    string(CONFIGURE "${declaration}" line @ONLY)
    string(APPEND lines "${line};\n")
  endforeach()
  file(CONFIGURE OUTPUT include/hangman/${module}/${folder}.inc CONTENT "${lines}")
  target_include_directories(hangman_${module} PUBLIC ${PROJECT_BINARY_DIR}/include)
endfunction()
declare_each(ui themes "extern const Theme @NAME@_theme")
declare_each(importer formats "Format @NAME@_format()")
declare_each(match modes "std::unique_ptr<Match> make_@NAME@(Setup setup)")

target_compile_definitions(hangman_cli PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
# RapidJSON's empty buffer is a null pointer, to which it adds a size before it compares them.
target_compile_options(hangman_json PRIVATE $<$<BOOL:${HANGMAN_SANITIZE}>:-fno-sanitize=pointer-overflow>)
# Curses has macros with everyday names.
set_source_files_properties(src/ui/screen/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Each module gets only the optimisation that repays its share of the first build's time.
function(optimise level)
  foreach(module IN LISTS ARGN)
    target_compile_options(hangman_${module} PRIVATE $<$<CONFIG:Release>:${level}>)
  endforeach()
endfunction()
optimise(-O2 json solver importer store profile)
optimise(-O1 game)
optimise(-Og os log messages match app ui cli)

add_executable(hangman src/main.cpp)
target_link_libraries(hangman PRIVATE hangman_cli)

file(GLOB word_lists CONFIGURE_DEPENDS words/*.txt)
add_custom_command(
  OUTPUT built_in.cpp
  COMMAND ${CMAKE_COMMAND} "-Dlists=${word_lists}" -DOUTPUT=built_in.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_lists.cmake
  DEPENDS ${word_lists} cmake/embed_lists.cmake
  VERBATIM)
target_sources(hangman_store PRIVATE built_in.cpp)

file(GLOB translations CONFIGURE_DEPENDS po/*.po)
add_custom_command(
  OUTPUT languages.cpp
  COMMAND ${CMAKE_COMMAND} "-Dtranslations=${translations}" -DMSGFMT=${msgfmt}
          -DOUTPUT=languages.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_translations.cmake
  DEPENDS ${translations} cmake/embed_translations.cmake
  VERBATIM)
target_sources(hangman_messages PRIVATE languages.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/built_in.cpp ${PROJECT_BINARY_DIR}/languages.cpp
  PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

include(cmake/install.cmake)

if(HANGMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
