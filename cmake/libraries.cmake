# Finds the libraries, and gives each the target name that CMakeLists.txt uses.
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

if(HANGMAN_LINK_IN STREQUAL small)
  # Loading five more shared libraries would be a good part of the time to the first board.
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
if(HANGMAN_LINK_IN STREQUAL all)
  # The C library stays shared, as iconv loads its encodings through it.
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  add_link_options(-static-libstdc++ -static-libgcc)
  add_library(fmt_library ALIAS fmt::fmt-header-only)
  add_library(spdlog_library INTERFACE)
  target_compile_definitions(spdlog_library INTERFACE SPDLOG_FMT_EXTERNAL)
else()
  add_library(fmt_library ALIAS fmt::fmt)
  add_library(spdlog_library ALIAS spdlog::spdlog)
endif()

pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
find_library(csv_library csv REQUIRED)
