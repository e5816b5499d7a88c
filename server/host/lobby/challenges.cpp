#include "server/host/lobby/challenges.hpp"

#include "shared/game/ruleset_file.hpp"

namespace brawl::host {

Result<GameConfig> challenge_config(const std::string& host_name, const v1::CreateGame& message) {
    const auto found = message.has_challenge() ? challenge::built_in_challenge(message.challenge())
                                               : challenge_in(message.challenge_toml());
    if (!found) return std::unexpected(found.error());
    const challenge::Challenge& asked = **found;
    v1::ChangeSettings changes;
    changes.set_seats(asked.seats.size());
    changes.set_allow_spectators(false);
    auto config = first_config(host_name, changes);
    if (!config) return config;

    config->rules.set_ruleset_toml(to_toml(*asked.rules));
    config->rules.set_challenge_toml(asked.text);
    v1::GameSettings& settings = *config->saved.mutable_settings();
    settings.set_name(asked.name());
    settings.set_ruleset(asked.rules->name);
    settings.set_custom_ruleset(true);
    settings.set_challenge(asked.id);
    for (int seat = 0; seat < config->saved.seats_size(); ++seat) {
        v1::SeatInfo& info = *config->saved.mutable_seats(seat)->mutable_info();
        info.set_name(asked.seats[seat].name);
        info.set_team(asked.seats[seat].team);
    }
    return config;
}

Result<challenge::ChallengePtr> challenge_in(const std::string& text) {
    thread_local challenge::ChallengePtr last;
    if (last && last->text == text) return last;
    auto parsed = challenge::parse_challenge(text);
    if (parsed) last = *parsed;
    return parsed;
}

}  // namespace brawl::host
