#pragma once

#include <optional>

namespace brawl::sim {

/// Wald's sequential test of whether a change wins more, which stops as soon as the games so far settle it.
///
/// Only the pairs of games that one version won and the other lost count. It weighs the change taking 55% of those
/// against its taking half, and errs once in twenty either way.
class SequentialTest {
public:
    void add(bool change_won, bool original_won);
    /// Whether the change is better; nothing while that is open.
    std::optional<bool> verdict() const;

private:
    /// The logarithm of how much likelier the games so far are if it is.
    double evidence_ = 0;
};

}  // namespace brawl::sim
