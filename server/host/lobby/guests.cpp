#include "server/host/lobby/guests.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/seating.hpp"

namespace brawl::host {
namespace {

constexpr int max_guest_records = 200;
constexpr int max_seat_requests = 16;

bool has_claim(const v1::SavedGuest& guest) {
    return guest.has_request() || guest.has_invited_by();
}

bool has_only_watched(const v1::SavedGuest& guest) {
    return !has_claim(guest) && !guest.has_knows_seat();
}

bool has_room_for(const Game& game, PlayerId player) {
    return guest_of(game.saved(), player).player() != 0 || game.saved().guests_size() < max_guest_records ||
           std::ranges::any_of(game.saved().guests(), has_only_watched);
}

/// Adds the record if there is none, at the limit in place of the oldest one that only tells of watching.
v1::SavedGuest& edit_guest(Game& game, PlayerId player) {
    auto& guests = *game.edit().mutable_guests();
    const auto found = std::ranges::find(guests, player, &v1::SavedGuest::player);
    if (found != guests.end()) return *found;
    const auto oldest = std::ranges::find_if(guests, has_only_watched);
    if (guests.size() >= max_guest_records && oldest != guests.end()) guests.erase(oldest);
    v1::SavedGuest& guest = *guests.Add();
    guest.set_player(player);
    return guest;
}

/// A watcher who is here starts afresh, so that nothing of the seat's stays on their screen.
void end_sharing(Game& game, PlayerId player) {
    v1::SavedGuest& guest = edit_guest(game, player);
    const bool shared = guest.shares_view();
    guest.clear_invited_by();
    guest.clear_shares_view();
    if (Client* client = game.client_of(player); client != nullptr && shared) client->send(bring_in(game, *client));
}

Verdict invite_to_watch(Game& game, SeatId seat, PlayerId player) {
    const Client* client = game.client_of(player);
    const v1::SavedGuest& known = guest_of(game.saved(), player);
    if (!game.settings().allow_spectators()) return not_allowed("This game allows no spectators.");
    if (game.seat_of(player) || (known.has_knows_seat() && known.knows_seat() != index(seat))) {
        return not_allowed("They have or had another seat in this game, or have watched through one.");
    }
    if (client == nullptr && known.player() == 0) return refuse_as(v1::Refusal::NOT_FOUND, "There is no such guest.");
    if (known.has_invited_by()) {
        if (known.invited_by() == index(seat)) return {};
        return not_allowed("Another player has already invited them.");
    }
    if (!has_room_for(game, player)) return refuse_as(v1::Refusal::LIMIT, "This game has too many guests.");
    v1::SavedGuest& guest = edit_guest(game, player);
    if (client != nullptr) guest.set_name(name_in(game, *client));
    guest.set_invited_by(index(seat));
    announce(game, fmt::format("{} invites {} to watch through their eyes.", game.seat(seat).name(), guest.name()));
    return {};
}

void describe_guest(const v1::SavedGuest& saved, v1::Guest& guest) {
    guest.set_wants_seat(saved.has_request());
    if (saved.request().has_seat()) guest.set_wanted_seat(saved.request().seat());
    if (saved.has_invited_by()) guest.set_invited_by(saved.invited_by());
    guest.set_shares_view(saved.shares_view());
}

}  // namespace

const v1::SavedGuest& guest_of(const v1::SavedGame& game, PlayerId player) {
    const auto found = std::ranges::find(game.guests(), player, &v1::SavedGuest::player);
    return found == game.guests().end() ? v1::SavedGuest::default_instance() : *found;
}

void note_watcher(Game& game, const Client& client) {
    if (!game.is_running() || game.seat_of(client.player) || !may_watch(game, client)) return;
    if (guest_of(game.saved(), client.player).watched() || !has_room_for(game, client.player)) return;
    v1::SavedGuest& guest = edit_guest(game, client.player);
    guest.set_name(name_in(game, client));
    guest.set_watched(true);
}

void note_seat_given_up(Game& game, SeatId seat) {
    if (!game.is_running() || game.seat(seat).player() == 0) return;
    v1::SavedGuest& former = edit_guest(game, game.seat(seat).player());
    former.set_name(game.seat(seat).name());
    former.set_knows_seat(index(seat));
    former.set_watched(true);
    for (const v1::SavedGuest& guest : game.saved().guests()) {
        if (guest.has_invited_by() && guest.invited_by() == index(seat)) end_sharing(game, guest.player());
    }
}

void dismiss_guest(Game& game, PlayerId player) {
    if (!has_claim(guest_of(game.saved(), player))) return;
    edit_guest(game, player).clear_request();
    end_sharing(game, player);
}

Verdict check_may_sit(const Game& game, PlayerId player, std::optional<SeatId> seat) {
    const v1::SavedGuest& guest = guest_of(game.saved(), player);
    if (guest.has_shared_view()) {
        return not_allowed("Someone who has watched through a player's eyes cannot take a seat in that game.");
    }
    if (seat && guest.has_knows_seat() && guest.knows_seat() != index(*seat)) {
        return not_allowed("Someone who has had a seat in this game can have only that seat again.");
    }
    return {};
}

Verdict ask_for_seat(Game& game, Client& client, std::optional<SeatId> seat) {
    if (auto allowed = check_may_sit(game, client.player, seat); !allowed) return allowed;
    const bool is_new = !guest_of(game.saved(), client.player).has_request();
    const auto requests = std::ranges::count_if(game.saved().guests(), &v1::SavedGuest::has_request);
    if (is_new && (requests >= max_seat_requests || !has_room_for(game, client.player))) {
        return refuse_as(v1::Refusal::LIMIT, "Too many are waiting for a seat in this game.");
    }
    v1::SavedGuest& guest = edit_guest(game, client.player);
    guest.set_name(name_in(game, client));
    v1::SavedGuest::SeatRequest& request = *guest.mutable_request();
    if (seat) request.set_seat(index(*seat));
    request.set_discord_id(client.discord_id);
    // Asking again and again must not push the players' own lines out of the chat.
    if (is_new && client.talk.spend(1, client.last_heard)) {
        announce(game, fmt::format("{} asks for a seat.", guest.name()));
    }
    return {};
}

Verdict share_view(Game& game, Client& client, const v1::ShareView& message) {
    const auto seat = game.seat_of(client.player);
    if (!seat || !game.is_running()) return not_allowed("Only a player in a running game can share their view.");
    if (!client.talk.spend(1, client.last_heard)) return refuse_as(v1::Refusal::LIMIT, "You are doing that too fast.");
    if (message.share()) return invite_to_watch(game, *seat, message.player());
    const v1::SavedGuest& guest = guest_of(game.saved(), message.player());
    if (!guest.has_invited_by() || guest.invited_by() != index(*seat)) {
        return refuse_as(v1::Refusal::NOT_FOUND, "You are not sharing your view with them.");
    }
    end_sharing(game, message.player());
    announce(game, fmt::format("{} no longer shares their view with {}.", game.seat(*seat).name(), guest.name()));
    return {};
}

Verdict accept_view(Game& game, Request& request) {
    Client& client = request.client();
    const v1::SavedGuest& known = guest_of(game.saved(), client.player);
    const auto seat = known.has_invited_by() ? game.find_seat(known.invited_by()) : std::nullopt;
    if (!seat || !game.is_running() || known.shares_view()) {
        return not_allowed("You have no open invitation to watch through a player's eyes.");
    }
    v1::SavedGuest& guest = edit_guest(game, client.player);
    guest.clear_request();
    guest.set_knows_seat(index(*seat));
    guest.set_has_shared_view(true);
    guest.set_shares_view(true);
    request.reply(bring_in(game, client));
    announce(game, fmt::format("{} watches through the eyes of {}.", guest.name(), game.seat(*seat).name()));
    return {};
}

std::optional<SeatId> shared_seat(const Game& game, PlayerId player) {
    const v1::SavedGuest& guest = guest_of(game.saved(), player);
    return guest.shares_view() && game.is_running() ? game.find_seat(guest.invited_by()) : std::nullopt;
}

void describe_guests(const Game& game, v1::GameInfo& info) {
    for (const Client* client : game.present) {
        if (game.seat_of(client->player)) continue;
        v1::Guest& guest = *info.add_guests();
        guest.set_player(client->player);
        guest.set_name(name_in(game, *client));
        if (game.is_running()) describe_guest(guest_of(game.saved(), client->player), guest);
    }
    for (const v1::SavedGuest& saved : game.saved().guests()) {
        if (!game.is_running() || !has_claim(saved) || game.client_of(saved.player()) != nullptr) continue;
        v1::Guest& guest = *info.add_guests();
        guest.set_player(saved.player());
        guest.set_name(saved.name());
        guest.set_absent(true);
        describe_guest(saved, guest);
    }
}

}  // namespace brawl::host
