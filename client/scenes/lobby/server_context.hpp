#pragma once

#include "client/control/chat_input.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/displaced.hpp"
#include "client/session/session.hpp"

namespace brawl::client {

/// What one server's game list, lobby and game share.
struct ServerContext {
    Shell& shell;
    ServerChoice choice;
    /// The one to pass on to friends.
    wire::Invite invite;
    Session session;
    /// Lies over whichever scene is showing.
    std::unique_ptr<Dialog> dialog;
    ChatInput chat;
    /// The field of `draw_player_name` has the keyboard.
    bool typing_name = false;
    PaceMemory earlier_paces;
    /// By seat: the rival that a level with no personalities has put out of use.
    std::map<int, Displaced<int>> earlier_rivals;
    /// The challenge whose story has been told, and how many of its hints. Both outlast a new try.
    std::string briefed_challenge;
    std::size_t hints_shown = 0;

    bool is_on(Home home) const { return choice == ServerChoice{home}; }
    /// To the game list, or from a game played alone to the menu or the challenges.
    void leave_game(Leaving leaving = Leaving::keep_seat);
    /// Sentences about all the orders and chat that the server lacks; empty if it has them all.
    std::string cost_of_leaving() const;
    /// Calls `leave` at once if that costs nothing, and otherwise asks in `question` first.
    void ask_before_leaving(std::unique_ptr<Dialog>& question, const std::function<void()>& leave) const;
    /// For the commands that only the program's own server takes.
    Reply<Managed> show_answer();
};

std::unique_ptr<Scene> game_list_scene(ServerContext& server);
std::unique_ptr<Scene> lobby_scene(ServerContext& server);
std::unique_ptr<Scene> play_scene(ServerContext& server);
std::unique_ptr<Dialog> hosting_dialog(ServerContext& server);

/// The invite with its Copy button, in the open panel.
void draw_invite(ServerContext& server);
void draw_hosting_advice(const lan::HostingStatus& status);
/// A field above the right end of a page's body. With no page it floats over the game, to be finished there.
void draw_player_name(ServerContext& server, std::optional<ui::Rect> body);

}  // namespace brawl::client
