#pragma once

#include <map>

#include "shared/ai/bot.hpp"
#include "shared/wire/link.hpp"

namespace brawl::bot {

/// Parsed rulesets by their text, so that a thousand games share one.
using RulesetCache = std::map<std::string, RulesetPtr>;

/// A bot on a connection of its own. It marks itself ready in a lobby, and plays a turn when told to.
class Player {
public:
    struct Events {
        std::function<void(std::uint64_t game)> entered;
        /// The server's notices, such as that the bot waits for a seat or that the disk is full.
        std::function<void(const std::string& notice)> told = [](const std::string&) {};
        std::function<void(const v1::TurnView&)> viewed;
        /// It is reconnecting, or with an empty reason, is back.
        std::function<void(const std::string& reason)> interrupted;
        /// It cannot go on.
        std::function<void(const std::string& reason)> failed;
    };

    Player(wire::Loop& loop, wire::ConnectionOptions connection, ai::BotSpec bot, RulesetCache& rulesets,
           Events events);

    /// It starts the game once this many players are seated and ready.
    void create(const v1::ChangeSettings& settings, int players);
    void enter(std::uint64_t game, const std::string& password = {});
    /// If there is not exactly one, it fails and names the games.
    void enter_only_lobby(const std::string& password);
    /// Orders that end the turn of the latest view, if that turn waits for this player.
    std::optional<v1::ClientMessage> plan();
    void send(v1::ClientMessage message) { link_.send(std::move(message)); }
    void close(std::function<void()> closed) { link_.close(std::move(closed)); }

private:
    void receive(v1::ServerMessage&& message);
    void choose_lobby(const v1::GameList& list);
    void take_rules(const std::string& text);
    void attend_lobby(const v1::GameInfo& info);

    ai::BotSpec bot_;
    std::uint64_t seed_;
    std::string memory_;
    RulesetCache& rulesets_;
    RulesetPtr rules_;
    Events events_;
    std::uint64_t id_ = 0;
    int players_wanted_ = 0;
    std::string password_;
    /// Until it has been answered with orders.
    std::optional<v1::TurnView> view_;
    wire::Link link_;
};

/// A game for bots, which need no pause between turns once only the server's AI is left. `rules` is a name or a file.
Result<v1::ChangeSettings> game_settings(const std::string& rules, int seats);

}  // namespace brawl::bot
