# Writes the files in `lists` to OUTPUT as the definition of store::built_in_lists().
# They go in as hex, so that no byte of a hand-edited list can break the build.
set(rows "")
foreach(list IN LISTS lists)
  get_filename_component(name "${list}" NAME_WLE)
  string(HEX "${name}" name)
  file(READ "${list}" text HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" name "${name}")
  string(REGEX REPLACE ".." "\\\\x\\0" text "${text}")
  string(APPEND rows "        {\"${name}\"sv, \"${text}\"sv},\n")
endforeach()
list(LENGTH lists count)
file(WRITE "${OUTPUT}" "#include \"hangman/store/built_in.hpp\"

#include <array>

std::span<const hangman::store::BuiltInList> hangman::store::built_in_lists() {
    using namespace std::string_view_literals;
    static constexpr std::array<BuiltInList, ${count}> lists{{
${rows}    }};
    return lists;
}
")
