#pragma once

#include <variant>

#include "client/scenes/shell.hpp"
#include "client/session/requests.hpp"
#include "shared/game/map.hpp"

// The ways from page to page. Each that can fail says why in a banner and stays where it is.
namespace brawl::client {

/// One of the program's own servers, or someone else's.
using ServerChoice = std::variant<Home, wire::Invite>;

void go_to_menu(Shell& shell);
void go_to_continue(Shell& shell);
/// The page of challenges, at the one with this id or else the first without a medal; or at a file.
void go_to_challenges(Shell& shell, const std::string& chosen = {});
void go_to_challenge_file(Shell& shell, const std::filesystem::path& file);
void go_to_editor(Shell& shell);
void go_to_record(Shell& shell);
void go_to_shelf(Shell& shell);
/// Closing it leads `back`.
Result<> go_to_replay(Shell& shell, const std::filesystem::path& file, void (*back)(Shell&) = go_to_menu);

/// A game against AI with the player's usual settings, straight to the map.
void go_to_quick_play(Shell& shell);
void go_to_challenge(Shell& shell, const challenge::ChallengePtr& challenge);
void go_to_ai_game(Shell& shell);
/// What a lobby of this player's starts with, on any server.
NewGame usual_lobby(const Shell& shell, const std::optional<Map>& map = {});
void go_to_new_lobby(Shell& shell, Home home, const std::optional<Map>& map = {});
/// With no game, the one that an invite means, or else the server's game list.
void go_to_server(Shell& shell, const ServerChoice& server, const GameEntry& entry = {});
/// The same, but asks first if the player has never joined that server.
void follow_link(Shell& shell, const wire::Invite& invite);

}  // namespace brawl::client
