#pragma once

#include <fmt/format.h>

#include "shared/game/units.hpp"

namespace brawl {

/// A failed `Result`: `return refuse("{} is out of range", name);`
template <class... Args>
std::unexpected<std::string> refuse(fmt::format_string<Args...> reason, Args&&... args) {
    return std::unexpected(fmt::format(reason, std::forward<Args>(args)...));
}

/// The first of these checks of `args` to fail.
template <class Checks, class... Args>
Result<> first_refusal(const Checks& checks, const Args&... args) {
    for (const auto& check : checks) {
        if (Result<> result = check(args...); !result) return result;
    }
    return {};
}

}  // namespace brawl
