#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "shared/game/units.hpp"

namespace brawl {

/// A failed `Result`: `return refuse("{} is out of range", name);`
template <class... Args>
std::unexpected<std::string> refuse(fmt::format_string<Args...> reason, Args&&... args) {
    return std::unexpected(fmt::format(reason, std::forward<Args>(args)...));
}

/// The value, or an exception that a program's `main` prints as the one-line cause.
template <class T>
T or_fail(Result<T> result) {
    if (!result) throw std::runtime_error(result.error());
    if constexpr (!std::is_void_v<T>) return *std::move(result);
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
