#pragma once

namespace brawl::client {

/// Call it before the first sound.
void choose_sound_drivers();

}  // namespace brawl::client
