#include "client/session/match_news.hpp"

#include "client/session/words/dates.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t chat_lines_kept = 300;

SeatStatus status_of(const GameSeat& seat) {
    if (seat.out) return SeatStatus::out;
    if (!seat.has_player()) return SeatStatus::ai;
    if (seat.stand_in) return SeatStatus::stand_in;
    if (seat.ready) return SeatStatus::ready;
    return seat.connected ? SeatStatus::planning : SeatStatus::offline;
}

void add_line(MatchState& match, const GameInfo& info, const v1::Audience& to, ChatLine line) {
    if (to.kind() == v1::Audience::TEAM) line.audience = Audience::team;
    if (to.kind() == v1::Audience::PLAYER) line.audience = Audience::one;
    for (int seat = 0; seat < info.seat_count(); ++seat) {
        const bool named = to.has_seat() ? std::cmp_equal(to.seat(), seat)
                                         : to.player() != 0 && info.seats[seat].player == to.player();
        if (named) line.to = static_cast<SeatId>(seat);
    }
    add_chat_line(match, std::move(line));
}

}  // namespace

void add_chat_line(MatchState& match, ChatLine line) {
    if (match.chat.size() == chat_lines_kept) match.chat.erase(match.chat.begin());
    match.chat.push_back(std::move(line));
    ++match.chat_count;
}

void apply_info(MatchState& match, const GameInfo& info) {
    match.name = info.settings.name;
    match.seats.clear();
    for (const GameSeat& seat : info.seats)
        match.seats.push_back({seat.name, status_of(seat), seat.character, seat.ai});
    if (match.view) match.seats.resize(match.view->seats.size());
    match.paused = info.phase == GamePhase::paused;
    match.officers_off = info.settings.officers_off || !info.settings.challenge.empty();
    match.over_days = info.settings.pace.over_days;
}

void apply_clock(MatchState& match, const v1::GameInfo& message, Instant now) {
    match.held_until.reset();
    if (message.has_ms_held()) match.held_until = date_now() + std::chrono::seconds{message.ms_held() / 1000};
    match.deadline.reset();
    if (message.has_ms_left() && message.clock_running())
        match.deadline = now + std::chrono::milliseconds{message.ms_left()};
}

void apply_chat(MatchState& match, const GameInfo& info, const v1::ChatLine& message, Instant now) {
    ChatLine line{.name = message.player() == 0 && !message.has_seat() ? "" : printable(message.name()),
                  .text = printable(message.text(), wire::max_chat),
                  .received = message.old() ? Instant{} : now,
                  .sent_at = std::chrono::sys_seconds{std::chrono::seconds{message.sent_at()}},
                  .unread = message.old() && message.unread()};
    if (message.has_seat() && std::cmp_less(message.seat(), info.seat_count())) {
        line.from = static_cast<SeatId>(message.seat());
        if (message.remark() != v1::REMARK_NONE)
            line.remark = message.remark() == v1::REMARK_ANSWER ? Remark::answer : Remark::banter;
    }
    add_line(match, info, message.to(), std::move(line));
}

void apply_rivals(MatchState& match, const v1::TurnView& message) {
    constexpr int widest_score = 1000;
    const View& view = *match.view;
    match.contacts.clear();
    for (const v1::Contact& contact : message.contacts()) {
        if (contact.seat() >= view.seats.size()) continue;
        const auto star = static_cast<StarId>(contact.star());
        match.contacts.push_back(
            {static_cast<SeatId>(contact.seat()), static_cast<Turn>(contact.turn()),
             contact.has_star() && view.stars.contains(star) ? std::optional(star) : std::nullopt});
    }
    match.attitudes.clear();
    const auto bounded = [&](int points) { return std::clamp(points, -widest_score, widest_score); };
    for (const v1::Attitude& told : message.attitudes()) {
        if (told.seat() >= view.seats.size()) continue;
        Attitude& attitude =
            match.attitudes.emplace_back(Attitude{static_cast<SeatId>(told.seat()), bounded(told.score())});
        for (const v1::Attitude::Reason& reason : told.reasons()) {
            attitude.reasons.push_back({printable(reason.text(), 120), bounded(reason.points())});
        }
    }
}

void apply_ping(MatchState& match, const GameInfo& info, const v1::MapPing& message, Instant now) {
    if (message.seat() >= match.seats.size()) return;
    add_line(match, info, message.to(),
             {.name = match.seats[message.seat()].name,
              .from = static_cast<SeatId>(message.seat()),
              .place = Point{message.x(), message.y()},
              .received = now});
}

std::optional<v1::Audience> audience_of(const ChatLine& line, const GameInfo& info) {
    v1::Audience to;
    if (line.audience == Audience::team) to.set_kind(v1::Audience::TEAM);
    if (line.audience != Audience::one) return to;
    const auto seat = static_cast<int>(index(line.to));
    if (seat >= info.seat_count() || (!info.seats[seat].has_player() && !line.text.empty())) return std::nullopt;
    to.set_kind(v1::Audience::PLAYER);
    to.set_player(info.seats[seat].player);
    if (to.player() == 0) to.set_seat(seat);
    return to;
}

}  // namespace brawl::client
