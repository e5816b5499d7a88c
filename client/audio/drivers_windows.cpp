#include "client/audio/drivers.hpp"

namespace brawl::client {

void choose_sound_drivers() {}

}  // namespace brawl::client
