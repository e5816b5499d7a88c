#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::wire {

/// A player's one secret. It never leaves their machine: each server gets a key of its own, derived from it.
class Identity {
public:
    /// A new identity that is not saved.
    static Identity random();
    /// Reads the file, or makes it and its folder, readable by the owner only. A damaged file is never replaced.
    static Result<Identity> load_or_create(const std::filesystem::path& file);

    /// The 32 bytes for `Hello.identity_key`. They are of no use on a server with another certificate.
    std::string key_for(std::string_view fingerprint) const;

private:
    explicit Identity(std::string secret) : secret_(std::move(secret)) {}

    std::string secret_;
};

}  // namespace brawl::wire
