#pragma once

#include <string>

#include "client/audio/speaker.hpp"
#include "client/input/commands.hpp"
#include "client/input/double_press.hpp"
#include "client/profile/settings.hpp"
#include "client/stage/notices.hpp"

namespace brawl::client {

/// What any screen may be asked to open over the game.
enum class Overlay : std::uint8_t { none, menu, settings, help, graphs, history, results, digest, story, hints, medal };

/// What every scene and panel works with. It outlives them all.
struct Context {
    Settings settings;
    Commands commands;
    DoublePress double_press;
    Speaker speaker;
    /// Words that only the game on screen has, from which its sky is made.
    std::string game_mark;
    /// For the music. Each frame starts at peace.
    Mood mood = Mood::peace;
    /// Set to open one; the scene's owner clears it.
    Overlay wanted_overlay = Overlay::none;
    /// The player has asked to close the window. The scene's owner clears it, and may ask first.
    bool close_wanted = false;
    /// Set to mark the window in the task bar, if it is not in front, until the player turns to it.
    bool attention_wanted = false;

    Notices notices;

    void play(Sound sound);
    /// Shows a banner for a few seconds.
    void notify(std::string text, ui::Ink colour = ui::ink::accent);
    /// The same for something that went wrong, with a sound.
    void complain(std::string text);
};

}  // namespace brawl::client
