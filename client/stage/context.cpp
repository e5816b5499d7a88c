#include "client/stage/context.hpp"

#include "client/ui/frame.hpp"

namespace brawl::client {

void Context::play(Sound sound) {
    speaker.play(sound, settings.muted ? 0 : settings.volume);
}

void Context::notify(std::string text, ui::Ink colour) {
    notices.add(std::move(text), colour, ui::now());
    ui::request_frame();
}

void Context::complain(std::string text) {
    notify(std::move(text), ui::ink::danger);
    play(Sound::refused);
}

}  // namespace brawl::client
