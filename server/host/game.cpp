#include "server/host/game.hpp"

#include "shared/wire/limits.hpp"

namespace brawl::host {

bool Game::is_long_turn() const {
    return settings().turn_seconds() >= wire::long_turn_seconds && !settings().ai_only();
}

v1::SavedGame& Game::edit() {
    unsaved = true;
    ++info_version;
    return saved;
}

std::optional<SeatId> Game::find_seat(std::uint32_t number) const {
    if (std::cmp_greater_equal(number, saved.seats_size())) return std::nullopt;
    return static_cast<SeatId>(number);
}

std::optional<SeatId> Game::seat_of(PlayerId player) const {
    for (int number = 0; player != 0 && number < saved.seats_size(); ++number) {
        if (saved.seats(number).info().player() == player) return static_cast<SeatId>(number);
    }
    return std::nullopt;
}

Client* Game::client_of(PlayerId player) const {
    const auto found = std::ranges::find(present, player, &Client::player);
    return found == present.end() ? nullptr : *found;
}

bool Game::is_attended() const {
    return std::ranges::any_of(present,
                               [&](const Client* client) { return settings().ai_only() || seat_of(client->player); });
}

Lane lane_for(const v1::SavedGame& game) {
    constexpr std::uint32_t most_light_stars = 250;
    const v1::GameSettings& settings = game.settings();
    const bool large = settings.stars_per_seat() * game.seats_size() > most_light_stars;
    return large || settings.custom_ruleset() || !settings.map_name().empty() ? Lane::heavy : Lane::light;
}

std::vector<PlayerId> members_of(const v1::SavedGame& game) {
    std::vector<PlayerId> members{game.host()};
    for (const auto& seat : game.seats()) {
        if (seat.info().player() != game.host()) members.push_back(seat.info().player());
    }
    std::erase(members, 0);
    return members;
}

}  // namespace brawl::host
