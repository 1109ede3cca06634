cmake_minimum_required(VERSION 3.20)
project(hangman VERSION 1.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Much of a compile goes on the standard headers and their templates, so each library is compiled as
# one unit. The price is that file-local names must be unique within a module.
option(CMAKE_UNITY_BUILD "Compile each library as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(HANGMAN_TESTS "Build the tests; warnings are then errors" OFF)
set(HANGMAN_LINK_IN small CACHE STRING "The libraries to link statically: none, small or all")
option(HANGMAN_SANITIZE "Build with ASan and UBSan" OFF)
option(HANGMAN_FUZZ "Link the targets of tests/fuzz with libFuzzer; needs clang" OFF)

# These flags shorten the first build. One with tests goes without them, as clang-tidy reads its flags.
set(moderate -O2)
if(NOT HANGMAN_TESTS AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # They are the parts of -O2 that our code gains by. The rest takes a sixth of the compiler's time.
  set(moderate -O1 -finline-small-functions -findirect-inlining -foptimize-strlen -fstrict-aliasing)
  # Collecting garbage takes GCC a tenth of its time on a large unit, and saves it only 0.4 GB.
  cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  math(EXPR ample "1900 * ${cores}")
  if(megabytes GREATER ample)
    add_compile_options(--param=ggc-min-heapsize=2000000)
  endif()
endif()

if(HANGMAN_TESTS)
  add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 raises it falsely on "text" + std::string.
  endif()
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

# A module is every source under src/NAME, so a new file needs no line here. The modules make four
# libraries: fewer would take over 1.5 GB to compile, and more would repeat the templates' cost.
# Each gets only the optimisation that repays its share of the first build's time.
function(add_modules library optimisation)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "MODULES;USES")
  add_library(${library} STATIC)
  foreach(module IN LISTS arg_MODULES)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${module}/*.cpp)
    target_sources(${library} PRIVATE ${sources})
    add_library(hangman_${module} ALIAS ${library})
  endforeach()
  target_include_directories(${library} PUBLIC include ${PROJECT_BINARY_DIR}/include PRIVATE src)
  target_compile_options(${library} PRIVATE "$<$<CONFIG:Release>:${optimisation}>")
  target_link_libraries(${library} PUBLIC ${arg_USES})
endfunction()

add_modules(base -O3
  MODULES text json messages os log words
  USES fmt_library spdlog_library Threads::Threads Iconv::Iconv PkgConfig::utf8proc
       PkgConfig::pcre2 PkgConfig::RapidJSON)
add_modules(importer "${moderate}"
  MODULES importer
  USES base PkgConfig::pugixml PkgConfig::minizip PkgConfig::zlib PkgConfig::gumbo cmark_library)
add_modules(engine "${moderate}"
  MODULES game solver store profile
  USES base PkgConfig::xxhash)
add_modules(program -Og
  MODULES match app ui cli
  USES engine importer PkgConfig::ncursesw CLI11::CLI11)

# A theme, a format or a mode is then named only once outside its own file, in its table.
function(declare_each module folder declaration)
  file(GLOB sources CONFIGURE_DEPENDS src/${module}/${folder}/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(NAME ${source} NAME_WE)
    string(CONFIGURE "${declaration}" line @ONLY)
    string(APPEND lines "${line};\n")
  endforeach()
  file(CONFIGURE OUTPUT include/hangman/${module}/${folder}.inc CONTENT "${lines}")
endfunction()
declare_each(ui themes "extern const Theme @NAME@_theme")
declare_each(importer formats "Format @NAME@_format()")
declare_each(match modes "std::unique_ptr<Match> make_@NAME@(Setup setup)")

target_compile_definitions(program PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
# RapidJSON's empty buffer is a null pointer, to which it adds a size before it compares them.
target_compile_options(base PRIVATE $<$<BOOL:${HANGMAN_SANITIZE}>:-fno-sanitize=pointer-overflow>)
# Curses has macros with everyday names, so the file that includes it comes last in its unit.
set(uses_curses ${PROJECT_SOURCE_DIR}/src/ui/screen/terminal.cpp)
get_target_property(sources program SOURCES)
list(REMOVE_ITEM sources ${uses_curses})
set_property(TARGET program PROPERTY SOURCES ${sources} ${uses_curses})

# The linker keeps the first copy that it meets of a template or an inline function, so the units
# that are optimised most come first.
add_executable(hangman src/main.cpp $<TARGET_OBJECTS:base> $<TARGET_OBJECTS:engine>
               $<TARGET_OBJECTS:importer>)
target_link_libraries(hangman PRIVATE hangman_cli)

file(GLOB word_lists CONFIGURE_DEPENDS words/*.txt)
add_custom_command(
  OUTPUT built_in.cpp
  COMMAND ${CMAKE_COMMAND} "-Dlists=${word_lists}" -DOUTPUT=built_in.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_lists.cmake
  DEPENDS ${word_lists} cmake/embed_lists.cmake
  VERBATIM)
target_sources(engine PRIVATE built_in.cpp)

file(GLOB translations CONFIGURE_DEPENDS po/*.po)
add_custom_command(
  OUTPUT languages.cpp
  COMMAND ${CMAKE_COMMAND} "-Dtranslations=${translations}" -DMSGFMT=${msgfmt}
          -DOUTPUT=languages.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed_translations.cmake
  DEPENDS ${translations} cmake/embed_translations.cmake
  VERBATIM)
target_sources(base PRIVATE languages.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/built_in.cpp ${PROJECT_BINARY_DIR}/languages.cpp
  PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

include(cmake/install.cmake)

if(HANGMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
