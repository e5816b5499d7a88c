#pragma once

#include <optional>

#include "client/session/keyring.hpp"
#include "client/stage/window.hpp"

namespace brawl::client {

/// If the profile's identity cannot be read, the window says so and lets the player choose what to do. Nothing if they
/// quit, or once `stopping` says yes.
std::optional<Keyring> open_keyring(Window& window, const Profile& profile, const std::function<bool()>& stopping);

}  // namespace brawl::client
