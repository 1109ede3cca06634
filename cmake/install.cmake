# The program, its man page and its completions.
include(GNUInstallDirs)

file(GLOB manual_sources CONFIGURE_DEPENDS src/manual/*.cpp)
add_executable(write-manual ${manual_sources})
target_link_libraries(write-manual PRIVATE hangman_cli)
target_compile_options(write-manual PRIVATE -O0)

set(manual ${PROJECT_BINARY_DIR}/manual)
file(GLOB templates packaging/hangman.*.in)
add_custom_command(
  OUTPUT ${manual}/hangman.1 ${manual}/hangman.bash ${manual}/hangman.zsh ${manual}/hangman.fish
  COMMAND write-manual ${PROJECT_SOURCE_DIR}/packaging ${manual}
  DEPENDS write-manual ${templates}
  VERBATIM)
add_custom_target(manual DEPENDS ${manual}/hangman.1)
add_dependencies(hangman manual) # So that any build of the game can be installed.

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS hangman)
install(FILES ${manual}/hangman.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/hangman.bash DESTINATION ${data}/bash-completion/completions RENAME hangman)
install(FILES ${manual}/hangman.zsh DESTINATION ${data}/zsh/site-functions RENAME _hangman)
install(FILES ${manual}/hangman.fish DESTINATION ${data}/fish/vendor_completions.d)
