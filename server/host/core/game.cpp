#include "server/host/core/game.hpp"

#include "shared/game/text.hpp"

namespace brawl::host {

namespace {

std::vector<PlayerId> members_and_watchers_of(const v1::SavedGame& game) {
    std::vector<PlayerId> players = members_of(game);
    for (const v1::SavedGuest& guest : game.guests()) {
        if (guest.watched() && std::ranges::count(players, guest.player()) == 0) players.push_back(guest.player());
    }
    return players;
}

}  // namespace

v1::SavedGame& Game::edit() {
    unsaved_ = true;
    mark_info_changed();
    return saved_;
}

void Game::set_rules(v1::GameRules rules) {
    writes().rules[id()] = rules.SerializeAsString();
    contents->rules = std::move(rules);
    ++rules_version_;
}

store::Batch& Game::writes() {
    mark_for_update();
    return changes_.batch;
}

void Game::mark_info_changed() {
    ++info_version_;
    mark_for_update();
}

bool Game::save_record() {
    if (damaged || !std::exchange(unsaved_, false) || deleted) return false;
    changes_.batch.games[id()] = {.over = is_over(),
                                  .record = saved_.SerializeAsString(),
                                  .players = is_over() ? members_and_watchers_of(saved_) : std::vector<PlayerId>{}};
    return true;
}

void Game::log(const std::string& line, Log::Topic topic) const {
    log_.write(topic, fmt::format("game {}: {}", id(), line));
}

void Game::mark_damaged(const std::string& cause) {
    if (!std::exchange(damaged, true)) log("damaged: " + printable(cause, 200), Log::Topic::faults);
    while (!present.empty()) send_away(*present.back(), damage_notice(*this));
    mark_for_update();
}

void Game::contain_faults(const std::function<void()>& step) {
    try {
        step();
    } catch (const std::exception& error) {
        mark_damaged(error.what());
    }
}

std::optional<SeatId> Game::find_seat(std::uint32_t number) const {
    if (std::cmp_greater_equal(number, saved_.seats_size())) return std::nullopt;
    return static_cast<SeatId>(number);
}

std::optional<SeatId> Game::seat_of(PlayerId player) const {
    for (int number = 0; player != 0 && number < saved_.seats_size(); ++number) {
        if (saved_.seats(number).info().player() == player) return static_cast<SeatId>(number);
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

v1::ServerMessage take_out(Client& client) {
    v1::ServerMessage message;
    message.mutable_left()->set_game(client.presence.game->id());
    client.leave();
    return message;
}

void send_away(Client& client, const std::string& reason) {
    v1::ServerMessage message = take_out(client);
    message.mutable_left()->set_reason(reason);
    client.send(message);
}

std::string damage_notice(const Game& game) {
    return fmt::format("The saved data of game {} is damaged. The server's host can restore a backup.", game.id());
}

WorkQueue queue_for(const v1::SavedGame& game) {
    constexpr std::uint32_t largest_light = 350;
    if (game.state() != v1::GAME_STATE_LOBBY) {
        return game.size() == 0 || game.size() > largest_light ? WorkQueue::heavy : WorkQueue::light;
    }
    // Only reading a host's own ruleset or map tells how large its galaxy is.
    const v1::GameSettings& settings = game.settings();
    const bool large = settings.stars_per_seat() * game.seats_size() > largest_light;
    return large || settings.custom_ruleset() || !settings.map_name().empty() ? WorkQueue::heavy : WorkQueue::light;
}

std::vector<SeatId> awaited_seats(const v1::SavedGame& game) {
    std::vector<SeatId> awaited;
    for (int number = 0; game.state() == v1::GAME_STATE_PLAYING && number < game.seats_size(); ++number) {
        const v1::SeatInfo& seat = game.seats(number).info();
        if (is_played_by_hand(seat) && !seat.ready()) awaited.push_back(static_cast<SeatId>(number));
    }
    return awaited;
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
