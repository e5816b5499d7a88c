#pragma once

#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/session.hpp"

namespace brawl::client {

/// A stay on one server, which its game list, lobby and game share.
struct Visit {
    Shell& shell;
    ServerChoice server;
    /// The one to pass on to friends.
    wire::Invite invite;
    Session session;
    /// Lies over whichever scene is showing.
    std::unique_ptr<Dialog> dialog;
    RemoteField name_field;

    bool is_on(Home home) const { return server == ServerChoice{home}; }
    /// To the game list, or to the menu from a game played alone.
    void leave_game();
    /// Sends a command that only the program's own server takes, and shows its answer.
    void manage(const std::function<void(v1::Manage&)>& fill);
};

std::unique_ptr<Scene> game_list_scene(Visit& visit);
std::unique_ptr<Scene> lobby_scene(Visit& visit);
std::unique_ptr<Scene> play_scene(Visit& visit);
std::unique_ptr<Dialog> hosting_dialog(Visit& visit);

/// The invite with its Copy button, in the open panel.
void draw_invite(Visit& visit);
/// A field above the right end of a page's body. A new name takes a new connection, which keeps the seat.
void draw_player_name(Visit& visit, ui::Rect body);

}  // namespace brawl::client
