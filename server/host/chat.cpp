#include "server/host/chat.hpp"

#include "server/host/seating.hpp"
#include "shared/game/map.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

/// Empty for everyone.
using Hearers = std::vector<PlayerId>;

bool hears(const auto& hearers, PlayerId player) {
    return hearers.empty() || std::find(hearers.begin(), hearers.end(), player) != hearers.end();
}

std::expected<Hearers, v1::Refusal> hearers_of(House& house, const Game& game, Client& sender, const v1::Audience& to) {
    if (!sender.talk.spend(1, house.runtime.now())) return refuse_as(v1::Refusal::LIMIT, "You are talking too fast.");
    if (to.kind() == v1::Audience::EVERYONE) return Hearers{};
    const auto seat = game.seat_of(sender.player);
    if (!seat) return not_allowed("Without a seat you can only talk to everyone.");
    if (to.kind() == v1::Audience::PLAYER && game.seat_of(to.player())) return Hearers{sender.player, to.player()};
    if (to.kind() != v1::Audience::TEAM) return invalid("There is no such player in this game.");
    const std::uint32_t team = game.seat(*seat).team();
    if (team == 0) return invalid("You are not in a team.");
    Hearers mates;
    for (const auto& other : game.saved.seats()) {
        if (other.info().team() == team && other.info().player() != 0) mates.push_back(other.info().player());
    }
    return mates;
}

/// Field by field, so that nothing unknown is stored or passed on.
void copy_audience(const v1::Audience& from, v1::Audience& to) {
    to.set_kind(from.kind());
    if (from.kind() == v1::Audience::PLAYER) to.set_player(from.player());
}

void add_line(House& house, Game& game, v1::SavedChat chat) {
    v1::ChatLine& line = *chat.mutable_line();
    line.set_number(last_chat_number(game) + 1);
    line.set_turn(game.saved.turn());
    line.set_sent_at(seconds_since_1970());
    house.batch.chat[{game.id(), line.number()}] = chat.SerializeAsString();
    auto& lines = game.contents->chat;
    lines.push_back(std::move(chat));
    if (lines.size() > store::kept_chat_lines) lines.pop_front();
}

}  // namespace

Verdict send_chat(House& house, Game& game, Client& client, const v1::SendChat& request) {
    const auto text = clean_line(request.text(), wire::max_chat, "A line of chat");
    if (!text) return invalid(text.error());
    const auto hearers = hearers_of(house, game, client, request.to());
    if (!hearers) return std::unexpected(hearers.error());

    v1::SavedChat chat;
    chat.mutable_hearers()->Add(hearers->begin(), hearers->end());
    v1::ChatLine& line = *chat.mutable_line();
    line.set_player(client.player);
    line.set_name(name_in(game, client));
    if (const auto seat = game.seat_of(client.player)) line.set_seat(index(*seat));
    copy_audience(request.to(), *line.mutable_to());
    line.set_text(*text);
    add_line(house, game, std::move(chat));
    return {};
}

Verdict send_map_ping(House& house, Game& game, Client& client, const v1::MapPing& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat || game.in_lobby()) return not_allowed("Only a seat in a game that has started can ping the map.");
    constexpr int farthest = 2 * max_map_side * one_square;
    if (std::min(request.x(), request.y()) < -farthest || std::max(request.x(), request.y()) > farthest) {
        return invalid("That place is far off the map.");
    }
    auto hearers = hearers_of(house, game, client, request.to());
    if (!hearers) return std::unexpected(hearers.error());

    v1::ServerMessage message;
    v1::MapPing& ping = *message.mutable_map_ping();
    copy_audience(request.to(), *ping.mutable_to());
    ping.set_x(request.x());
    ping.set_y(request.y());
    ping.set_seat(index(*seat));
    // A ping tells where something is, so guests get none.
    for (Client* other : game.present) {
        if (game.seat_of(other->player) && hears(*hearers, other->player)) house.outbox.send(*other, message);
    }
    return {};
}

void announce(House& house, Game& game, const std::string& text) {
    house.log(game, text);
    v1::SavedChat chat;
    chat.mutable_line()->set_text(text);
    add_line(house, game, std::move(chat));
}

std::uint64_t last_chat_number(const Game& game) {
    return game.contents->chat.empty() ? 0 : game.contents->chat.back().line().number();
}

void send_new_chat(House& house, const Game& game, Client& client) {
    Visit& visit = client.visit;
    if (visit.chat_sent == last_chat_number(game)) return;
    for (const v1::SavedChat& chat : game.contents->chat) {
        if (chat.line().number() <= visit.chat_sent || !hears(chat.hearers(), client.player)) continue;
        v1::ServerMessage message;
        *message.mutable_chat_line() = chat.line();
        message.mutable_chat_line()->set_old(chat.line().number() <= visit.last_old_chat);
        house.outbox.send(client, message);
    }
    visit.chat_sent = last_chat_number(game);
}

}  // namespace brawl::host
