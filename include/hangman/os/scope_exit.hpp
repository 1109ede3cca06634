#pragma once

#include <functional>
#include <utility>

namespace hangman::os {

/// Calls a function when it is destroyed, to put back some state of the process or of a file.
class ScopeExit {
public:
    explicit ScopeExit(std::function<void()> put_back) : put_back_(std::move(put_back)) {}
    ScopeExit(const ScopeExit&) = delete;
    ScopeExit& operator=(const ScopeExit&) = delete;
    ~ScopeExit() { put_back_(); }

private:
    std::function<void()> put_back_;
};

} // namespace hangman::os
