#include "hangman/store/built_in.hpp"
#include "hangman/store/undo_record.hpp"

#include <algorithm>
#include <array>

namespace hangman::store {
namespace {

using ReleasedList = std::pair<std::string_view, Checksum>;

/// The lists of release 1.0. Before a released list is changed, its checksum goes here.
constexpr auto released_lists = std::to_array<ReleasedList>({
    {"animals", Checksum{0xCC6180893BF4DE11}},
    {"countries", Checksum{0x3774F732414982A7}},
    {"food", Checksum{0x90D87F155992EC35}},
    {"french", Checksum{0xCBFF8BFF20860B27}},
    {"german", Checksum{0x66DEB5BBEB392C07}},
    {"kids", Checksum{0x0D20A1E06C0631C1}},
    {"science", Checksum{0x0E71A0165E289471}},
    {"spanish", Checksum{0x3A4416ABADF8CEFD}},
    {"sports", Checksum{0x408A2523B09D51DF}},
    {"words", Checksum{0xBF22D89231AE84D7}},
});

} // namespace

bool is_out_of_date(const words::WordList& list, const Location& location) {
    const std::string_view text = list.text();
    return location.built_in && text != location.built_in &&
           std::ranges::count(released_lists,
                              ReleasedList{location.name, checksum_of({&text, 1})}) > 0;
}

std::string theme_of(const words::WordList& list, const Location& location) {
    const std::string own = words::theme_in(list.text());
    return own.empty() && location.built_in && list.text() != location.built_in
               ? words::theme_in(*location.built_in)
               : own;
}

} // namespace hangman::store
