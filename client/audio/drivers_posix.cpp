#include <cstdlib>
#include <filesystem>

#include "client/audio/drivers.hpp"

namespace brawl::client {

// Without a sound card, ALSA and OpenAL would fill the terminal with errors.
void choose_sound_drivers() {
    std::error_code error;
    if (!std::filesystem::exists("/dev/snd", error)) setenv("ALSOFT_DRIVERS", "pipewire,pulse,null", 0);
    setenv("ALSOFT_LOGLEVEL", "0", 0);
}

}  // namespace brawl::client
