#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::wire {

/// A player's one secret. No server learns it: each server gets a key of its own, derived from it.
class Identity {
public:
    /// A new identity that is not saved.
    static Identity random();
    /// Reads the file, or makes it and its folder, readable by the owner only. A damaged or empty file is never
    /// replaced: a new identity would hide that its owner has lost their seats.
    static Result<Identity> load_or_create(const std::filesystem::path& file);
    /// Reads what `text` gives, however an editor has saved it.
    static std::optional<Identity> parse(std::string_view text);

    /// One line, with the secret in it.
    std::string text() const;
    bool operator==(const Identity&) const = default;

    /// The 32 bytes for `Hello.identity_key`. They are of no use on a server with another certificate.
    std::string key_for(std::string_view fingerprint) const;

private:
    explicit Identity(std::string secret) : secret_(std::move(secret)) {}

    std::string secret_;
};

}  // namespace brawl::wire
