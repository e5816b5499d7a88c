#pragma once

#include "client/scenes/shell.hpp"

namespace brawl::client {

/// The page of Settings about who the player is: their Discord id, and being the same player on a second computer.
class PlayerSettings {
public:
    explicit PlayerSettings(Shell& shell) : shell_{shell}, settings_{shell.context.settings} {}

    /// In the open panel.
    void draw();

    /// To be run over the settings.
    std::unique_ptr<Dialog> dialog;
    /// The player is now that of a code, and the settings should close.
    bool adopted = false;

private:
    void draw_discord_id();
    void draw_giving();
    void draw_taking();
    std::string code_text() const;
    Result<> read_code(std::string_view text);
    void adopt(const PlayerCode& code);

    Shell& shell_;
    Settings& settings_;
    std::string typed_;
    std::string fault_;
    /// Read, and to be confirmed once no other dialog is open.
    std::optional<PlayerCode> offered_;
};

}  // namespace brawl::client
