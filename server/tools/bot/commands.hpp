#pragma once

#include <optional>
#include <string>

#include "shared/ai/bot.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::bot {

struct TableOptions {
    std::string rules = "blitz";
    int seats = 4;
    /// The seats that players take. The server's AI has the rest.
    int players = 1;
    bool json = false;
};

struct SoloOptions {
    std::string name = "Bot";
    std::string identity_file;
    bool create = false;
    /// With neither, it joins the only open lobby.
    std::optional<std::uint64_t> game;
    std::string password;
    std::optional<int> turns;
    int reconnect_seconds = 120;
};

struct SwarmOptions {
    int games = 10;
    int turns = 10;
    int think_ms = 0;
    int stall_seconds = 30;
};

/// Plays one seat.
Result<> play_solo(const wire::Invite& invite, const ai::BotSpec& bot, const TableOptions& table,
                   const SoloOptions& options);

/// Plays many games at once and prints how quickly the server answered.
Result<> play_swarm(const wire::Invite& invite, const ai::BotSpec& bot, const TableOptions& table,
                    const SwarmOptions& options);

}  // namespace brawl::bot
