#include "server/host/clients/chat.hpp"

#include "server/host/lobby/seating.hpp"
#include "server/host/rivals/talk.hpp"
#include "server/host/storage/game_cache.hpp"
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

std::optional<SeatId> ai_addressed(const Game& game, const v1::Audience& to) {
    return to.kind() == v1::Audience::PLAYER && to.has_seat() ? game.find_seat(to.seat()) : std::nullopt;
}

/// Of the sender's allies that an AI plays, those who get its ping.
SeatSet ai_hearers_of(const Game& game, SeatId sender, const v1::Audience& to) {
    SeatSet hearers;
    const SeatSet allies = ai_allies_of(game, sender);
    for (const SeatId seat : game.seat_ids()) {
        const PlayerId player = game.seat(seat).player();
        const bool named = ai_addressed(game, to) == seat || (player != 0 && to.player() == player);
        if (allies.contains(seat) && (to.kind() != v1::Audience::PLAYER || named)) hearers.add(seat);
    }
    return hearers;
}

std::expected<Hearers, v1::Refusal> hearers_of(const Game& game, Client& sender, const v1::Audience& to,
                                               bool pings = false) {
    if (!sender.talk.spend(1, sender.last_heard)) return refuse_as(v1::Refusal::LIMIT, "You are talking too fast.");
    if (to.kind() == v1::Audience::EVERYONE) return Hearers{};
    const auto seat = game.seat_of(sender.player);
    if (!seat) return not_allowed("Without a seat you can only talk to everyone.");
    if (const auto ally = ai_addressed(game, to); ally && pings) {
        if (!ai_allies_of(game, *seat).contains(*ally)) return invalid("Only a team mate or an ally heeds your pings.");
        return Hearers{sender.player};
    }
    if (to.kind() == v1::Audience::PLAYER && game.seat_of(to.player())) return Hearers{sender.player, to.player()};
    if (to.kind() != v1::Audience::TEAM) return invalid("There is no such player in this game.");
    const std::uint32_t team = game.seat(*seat).team();
    if (team == 0) return invalid("You are not in a team.");
    Hearers mates;
    for (const auto& other : game.saved().seats()) {
        if (other.info().team() == team && other.info().player() != 0) mates.push_back(other.info().player());
    }
    return mates;
}

/// Field by field, so that nothing unknown is stored or passed on.
void copy_audience(const v1::Audience& from, v1::Audience& to) {
    to.set_kind(from.kind());
    if (from.kind() == v1::Audience::PLAYER) to.set_player(from.player());
}

void count_private_lines(const Game& game, v1::SavedChat& chat) {
    auto& heard = *chat.mutable_private_lines_heard();
    if (const auto& lines = game.contents->chat; !lines.empty()) {
        chat.set_private_lines(lines.back().private_lines());
        heard = lines.back().private_lines_heard();
    }
    if (chat.hearers().empty()) return;
    chat.set_private_lines(chat.private_lines() + 1);
    for (const PlayerId player : std::set(chat.hearers().begin(), chat.hearers().end())) {
        const auto known =
            std::find_if(heard.begin(), heard.end(), [&](const auto& each) { return each.player() == player; });
        v1::SavedChat::Heard& count = known == heard.end() ? *heard.Add() : *known;
        count.set_player(player);
        count.set_lines(count.lines() + 1);
    }
}

/// Counts only the lines that the reader may read, because a gap would tell them that others had talked in private.
std::uint64_t number_for(const v1::SavedChat& chat, PlayerId reader) {
    std::uint64_t number = chat.line().number() - chat.private_lines();
    for (const v1::SavedChat::Heard& count : chat.private_lines_heard()) {
        if (count.player() == reader) number += count.lines();
    }
    return number;
}

void add_line(Game& game, v1::SavedChat chat) {
    count_private_lines(game, chat);
    v1::ChatLine& line = *chat.mutable_line();
    line.set_number(last_chat_number(game) + 1);
    line.set_turn(game.saved().turn());
    line.set_sent_at(wire::seconds_of(game.clock().date()));
    game.writes().chat[{game.id(), line.number()}] = chat.SerializeAsString();
    auto& lines = game.contents->chat;
    lines.push_back(std::move(chat));
    if (lines.size() > store::kept_chat_lines) lines.pop_front();
}

/// Friends move to a rematch one at a time, and must hear each other meanwhile. No one else does.
void repeat_line(const Game& from, Game* to, v1::SavedChat chat) {
    if (to == nullptr || !to->contents || chat.line().to().kind() != v1::Audience::EVERYONE) return;
    const auto seat = to->seat_of(chat.line().player());
    if (!seat || !from.seat_of(chat.line().player())) return;
    chat.mutable_line()->set_seat(index(*seat));
    for (const SeatId id : to->seat_ids()) {
        const PlayerId player = to->seat(id).player();
        if (player != 0 && from.seat_of(player)) chat.add_hearers(player);
    }
    add_line(*to, std::move(chat));
}

}  // namespace

Verdict send_chat(GameCache& games, Game& game, Client& client, const v1::SendChat& request) {
    const auto text = clean_line(request.text(), wire::max_chat, "A line of chat");
    if (!text) return invalid(text.error());
    const auto is_this_line = [&](const v1::SavedChat& said) {
        return said.token() == request.token() && said.line().player() == client.player;
    };
    if (request.token() != 0 && std::ranges::any_of(game.contents->chat, is_this_line)) return {};
    const auto hearers = hearers_of(game, client, request.to());
    if (!hearers) return std::unexpected(hearers.error());

    v1::SavedChat chat;
    chat.set_token(request.token());
    chat.mutable_hearers()->Add(hearers->begin(), hearers->end());
    v1::ChatLine& line = *chat.mutable_line();
    line.set_player(client.player);
    line.set_name(name_in(game, client));
    if (const auto seat = game.seat_of(client.player)) line.set_seat(index(*seat));
    copy_audience(request.to(), *line.mutable_to());
    line.set_text(*text);
    repeat_line(game, games.in_memory(game.is_over() ? game.saved().rematch() : game.rematch_of), chat);
    add_line(game, std::move(chat));
    return {};
}

Verdict send_map_ping(Game& game, Client& client, const v1::MapPing& request) {
    const auto seat = game.seat_of(client.player);
    if (!seat || game.in_lobby()) return not_allowed("Only a seat in a game that has started can ping the map.");
    constexpr int farthest = 2 * max_map_side * one_square;
    if (std::min(request.x(), request.y()) < -farthest || std::max(request.x(), request.y()) > farthest) {
        return invalid("That place is far off the map.");
    }
    auto hearers = hearers_of(game, client, request.to(), true);
    if (!hearers) return std::unexpected(hearers.error());

    v1::ServerMessage message;
    v1::MapPing& ping = *message.mutable_map_ping();
    copy_audience(request.to(), *ping.mutable_to());
    if (ai_addressed(game, request.to())) ping.mutable_to()->set_seat(request.to().seat());
    ping.set_x(request.x());
    ping.set_y(request.y());
    ping.set_seat(index(*seat));
    // A ping tells where something is, so guests get none.
    for (Client* other : game.present) {
        if (game.seat_of(other->player) && hears(*hearers, other->player)) other->send(message);
    }
    plead(game, *seat, ai_hearers_of(game, *seat, request.to()), {request.x(), request.y()},
          request.to().kind() == v1::Audience::PLAYER);
    return {};
}

Verdict mark_chat_read(Game& game, const Client& client) {
    const auto seat = game.seat_of(client.player);
    if (seat && game.record(*seat).chat_read() < client.presence.chat_sent) {
        game.edit_record(*seat).set_chat_read(client.presence.chat_sent);
    }
    return {};
}

void announce(Game& game, const std::string& text) {
    game.log(text);
    v1::SavedChat chat;
    chat.mutable_line()->set_text(text);
    add_line(game, std::move(chat));
}

void remark(Game& game, SeatId speaker, SeatId hearer, v1::Remark kind, const std::string& text) {
    const PlayerId player = game.seat(hearer).player();
    if (player == 0) return;
    v1::SavedChat chat;
    chat.add_hearers(player);
    v1::ChatLine& line = *chat.mutable_line();
    const v1::SeatInfo& seat = game.seat(speaker);
    line.set_name(seat.stand_in() ? fmt::format("{}'s stand-in", seat.name()) : seat.name());
    line.set_seat(index(speaker));
    line.mutable_to()->set_kind(v1::Audience::PLAYER);
    line.mutable_to()->set_player(player);
    line.set_text(text);
    line.set_remark(kind);
    add_line(game, std::move(chat));
}

std::uint64_t last_chat_number(const Game& game) {
    return game.contents->chat.empty() ? 0 : game.contents->chat.back().line().number();
}

void send_new_chat(const Game& game, Client& client) {
    Presence& presence = client.presence;
    if (presence.chat_sent == last_chat_number(game)) return;
    const auto seat = game.seat_of(client.player);
    for (const v1::SavedChat& chat : game.contents->chat) {
        if (chat.line().number() <= presence.chat_sent || !hears(chat.hearers(), client.player)) continue;
        v1::ServerMessage message;
        *message.mutable_chat_line() = chat.line();
        message.mutable_chat_line()->set_number(number_for(chat, client.player));
        message.mutable_chat_line()->set_old(chat.line().number() <= presence.last_old_chat);
        const bool from_another = chat.line().remark() == v1::REMARK_ANSWER ||
                                  (chat.line().player() != 0 && chat.line().player() != client.player);
        message.mutable_chat_line()->set_unread(seat && from_another &&
                                                chat.line().number() > game.record(*seat).chat_read());
        client.send(message);
    }
    presence.chat_sent = last_chat_number(game);
}

}  // namespace brawl::host
