#include <fmt/ranges.h>

#include <algorithm>

#include "client/session/kept_chat.hpp"
#include "client/session/match_news.hpp"
#include "client/session/session.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"

// A line of chat is the player's until the server has answered it: it is sent again after a break or a restart, and
// comes back to the player if it is refused.
namespace brawl::client {
namespace {

/// The other players whom a line is meant for, and who are not in the game now.
std::string absent_readers(const ChatLine& line, const GameInfo& info) {
    std::vector<std::string> names;
    const int team = info.own() != nullptr ? info.own()->team : 0;
    for (const SeatId id : first_seats(info.seats.size())) {
        const GameSeat& seat = info.seats[index(id)];
        const bool addressed = line.audience == Audience::one
                                   ? id == line.to
                                   : line.audience == Audience::all || (team != 0 && seat.team == team);
        if (addressed && seat.has_player() && !seat.connected && !seat.out) names.push_back(seat.name);
    }
    return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

void Session::mark_chat_read() {
    if (!seat() || std::exchange(game_.last_chat_read, game_.last_chat_number) == game_.last_chat_number) return;
    // If it is lost, the lines only show as new once more.
    ask([](v1::ClientMessage& message) { message.mutable_mark_chat_read(); }, [](const v1::ServerMessage&) {});
}

void Session::say(const ChatLine& line) {
    const auto to = audience_of(line, game_.info);
    const std::string absent = absent_readers(line, game_.info);
    if (line.place && to) {
        ask([&](v1::ClientMessage& message) {
            v1::MapPing& ping = *message.mutable_map_ping();
            *ping.mutable_to() = *to;
            ping.set_x(line.place->x);
            ping.set_y(line.place->y);
        });
        if (!absent.empty()) {
            complaints_.push_back(
                fmt::format("A ping is not kept, so {} will not see it. Name the star in chat.", absent));
        }
    }
    const std::string no_reader = "An AI plays that seat, and it does not read chat.";
    if (line.text.empty() && !to) complaints_.push_back(no_reader);
    if (line.text.empty()) return;

    // No one comes back to a finished game, and only a line for everyone is passed on to its rematch.
    const bool reaches_rematch = game_.info.rematch != 0 && seat() && line.audience == Audience::all;
    if (!absent.empty() && game_.match.view && game_.match.view->outcome && !reaches_rematch) {
        complaints_.push_back(fmt::format("This game’s chat no longer reaches {}.", absent));
    }
    const std::uint64_t token = wire::random_number() | 1U;
    game_.match.unsent_chat.push_back({.audience = line.audience, .to = line.to, .text = line.text, .token = token});
    if (!to) return settle_line(token, no_reader);
    kept_chat_->keep(game_.match.unsent_chat.back(), *to);
    if (game_.match.connected) send_line(token);
}

std::vector<ChatLine> Session::chat_drafts() const {
    return kept_chat_->drafts();
}

void Session::keep_chat_drafts(const std::vector<ChatLine>& drafts) {
    kept_chat_->keep_drafts(drafts);
}

std::optional<ChatLine> Session::take_draft_for_everyone() {
    std::vector<ChatLine> drafts = chat_drafts();
    std::erase_if(drafts, [](const ChatLine& draft) { return draft.text.empty(); });
    const auto found = std::ranges::find(drafts, Audience::all, &ChatLine::audience);
    std::optional<ChatLine> taken;
    if (found != drafts.end()) {
        taken = std::move(*found);
        drafts.erase(found);
        keep_chat_drafts(drafts);
    }
    if (!drafts.empty()) complaints_.emplace_back("The private line that you had begun stays in the last game.");
    return taken;
}

void Session::add_draft_for_everyone(const ChatLine& line) {
    std::vector<ChatLine> drafts = chat_drafts();
    const auto begun = std::ranges::find(drafts, Audience::all, &ChatLine::audience);
    if (begun != drafts.end()) {
        add_to_draft(begun->text, line.text);
    } else {
        drafts.insert(drafts.begin(), line);
    }
    keep_chat_drafts(drafts);
}

void Session::send_line(std::uint64_t token) {
    const auto fill = [&](v1::ClientMessage& message) {
        *message.mutable_send_chat() = kept_chat_->request_for(token);
    };
    ask(fill, [this, token](const v1::ServerMessage& answer) {
        // The refusal that stands for a broken connection answers no request.
        if (answer.request() == 0) return;
        settle_line(token,
                    answer.has_refusal() ? std::optional{printable(answer.refusal().reason(), 200)} : std::nullopt);
    });
}

void Session::settle_line(std::uint64_t token, const std::optional<std::string>& refusal) {
    kept_chat_->drop(token);
    MatchState& match = game_.match;
    const auto found = std::ranges::find(match.unsent_chat, token, &ChatLine::token);
    if (found == match.unsent_chat.end()) return;
    ChatLine line = std::move(*found);
    match.unsent_chat.erase(found);
    if (!refusal) return;
    line.name = seat() ? game_.info.own()->name : player_name_;
    line.from = seat();
    line.refusal = *refusal;
    complaints_.push_back("Your line was not sent. " + *refusal);
    add_chat_line(match, std::move(line));
}

}  // namespace brawl::client
