#pragma once

#include "hangman/profile/record.hpp"

#include <map>

namespace hangman::profile {

/// Keeps a sum for each list that rounds were played on.
template <typename Sum>
class ByList {
public:
    Sum& operator[](const Record& record) {
        // A deleted list goes by its backup's name, as a new list may have its own.
        return by_name_and_id_[record.is_deleted() ? record.list_id : record.list][record.list_id];
    }

    /// A list goes by its name, or by its whole path if another list has the same name. `add`
    /// adds its second argument to its first.
    [[nodiscard]] std::map<std::string, Sum> named(void (*add)(Sum&, const Sum&)) const {
        std::map<std::string, Sum> lists;
        for (const auto& [name, by_id] : by_name_and_id_) {
            // Records with no id stay under the name, as nothing says which file they are from.
            const bool is_shared = by_id.size() - by_id.count("") > 1;
            for (const auto& [id, sum] : by_id) {
                add(lists[is_shared && !id.empty() ? id : name], sum);
            }
        }
        return lists;
    }

private:
    std::map<std::string, std::map<std::string, Sum>> by_name_and_id_;
};

} // namespace hangman::profile
