#include "client/scenes/parts/game_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/map/art/parade.hpp"
#include "client/map/art/symbols.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/game_status.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/session/words/wording.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {
namespace {

constexpr std::int64_t one_minute = 60;
constexpr std::int64_t one_hour = 60 * one_minute;
constexpr std::int64_t one_day = 24 * one_hour;

std::string age_text(Date moment) {
    const std::int64_t seconds = (date_now() - moment).count();
    if (seconds >= one_day) return plural(seconds / one_day, "{} day ago", "{} days ago");
    if (seconds >= one_hour) return plural(seconds / one_hour, "{} hour ago", "{} hours ago");
    return seconds >= one_minute ? plural(seconds / one_minute, "{} minute ago", "{} minutes ago") : "just now";
}

std::pair<std::string, ui::Ink> badge_of(const GameSummary& game) {
    if (game.damaged) return {"Damaged", ui::ink::danger};
    if (game.phase == GamePhase::over) return {"Finished", ui::ink::muted};
    if (game.phase == GamePhase::lobby) {
        return {fmt::format("Lobby · {} of {}", std::ssize(game.players), game.seats), ui::ink::accent};
    }
    if (game.your_turn) return {fmt::format("Your turn · {}", game.turn), ui::ink::good};
    if (game.phase == GamePhase::paused) return {fmt::format("Paused · turn {}", game.turn), ui::ink::warning};
    return {fmt::format("Turn {}", game.turn), ui::ink::text};
}

std::string details_of(const GameSummary& game) {
    std::vector<std::string> parts;
    parts.push_back(capitalised(game.ruleset));
    parts.push_back(plural(game.seats, "{} seat", "{} seats"));
    if (game.over_days) parts.emplace_back("over days");
    if (game.turn_seconds > 0) parts.push_back(timer_text(game.turn_seconds) + " a turn");
    parts.push_back(age_text(game.changed_at));
    if (game.ai_only) parts.emplace_back("AI only");
    return fmt::to_string(fmt::join(parts, " · "));
}

ui::Touch touch_game(const GameSummary& game, const std::string& status, ui::Vec size) {
    if (game.deadline) ui::request_frame_in(*game.deadline - date_now() > std::chrono::hours{1} ? 20 : 1);
    return ui::touch("game", size, {.words = fmt::format("{}: {}: {}", game.name, badge_of(game).first, status)});
}

ui::Ink status_ink(const GameSummary& game) {
    return waits_for_player(game) ? ui::ink::good : ui::ink::accent;
}

/// A challenge shows its rival, a finished game the rival that won it or a trophy, and any other a fleet.
void draw_game_picture(Rect box, const GameSummary& game, Postcards& skies) {
    ui::Canvas& on = ui::canvas();
    const challenge::ChallengePtr set = challenge::built_in_challenge(game.challenge).value_or(nullptr);
    skies.draw_view(on, box,
                    sky_of_ruleset(set ? set->ruleset : game.ruleset, fmt::format("{} {}", game.name, game.id)));
    const Brush mark{on, box.at({0.36F, 0.5F}), box.size().y * 0.36F};
    const std::string_view victor = game.winners.empty() ? "" : character_called(game.winners.front());
    if (set) {
        draw_face(on, around(mark.centre, mark.radius), SeatId{1}, villain_face(set->seats[1].name));
    } else if (!victor.empty()) {
        draw_face(on, around(mark.centre, mark.radius), SeatId{1}, victor, {.cheer = 1});
    } else if (!game.winners.empty()) {
        draw_wreath(mark, ui::ink::warning);
        draw_symbol(on, mark.centre, mark.radius * 0.45F, Symbol::trophy, ui::ink::warning);
    } else {
        on.PushClipRect(box.min, box.max, true);
        draw_flight(mark.at({0.5F, -0.25F}, 0.55F, -0.35F), SeatId{}, game.phase == GamePhase::lobby ? 0 : 2);
        on.PopClipRect();
    }
}

/// Their faces and names end at `right`. Gives the width that they take, which is at most `room`.
float draw_game_players(Vec right, float room, const GameSummary& game) {
    constexpr float step = 66;
    const int count = static_cast<int>(game.players.size());
    const int places = std::min(count, static_cast<int>(room / step));
    for (int place = 0; place < places; ++place) {
        const Vec centre = right - Vec{step * (places - place - 0.5F), 9};
        const bool rest = place == places - 1 && count > places;
        draw_face(ui::canvas(), around(centre, 22), static_cast<SeatId>(place % max_seats), "",
                  {.opacity = rest ? 0.35F : 1});
        ui::draw_text(
            ui::canvas(), centre + Vec{0, 25},
            rest ? fmt::format("{} more", count - place) : ui::fitted(game.players[place], ui::Font::small, step - 6),
            ui::Font::small, ui::ink::muted, ui::anchor::top);
    }
    return step * places;
}

}  // namespace

std::string timer_text(std::uint32_t seconds) {
    if (seconds == 0) return "No timer";
    if (seconds % one_day == 0) return plural(seconds / one_day, "{} day", "{} days");
    if (seconds % one_hour == 0) return plural(seconds / one_hour, "{} hour", "{} hours");
    if (seconds % one_minute == 0) return plural(seconds / one_minute, "{} minute", "{} minutes");
    return plural(seconds, "{} second", "{} seconds");
}

bool game_row(const GameSummary& game, std::string_view you, float spare) {
    const auto [word, colour] = badge_of(game);
    const std::string status = status_text(game, date_now(), you);
    const ui::Touch row = touch_game(game, status, {-spare, game_row_height});
    if (!ImGui::IsItemVisible()) return row.pressed;
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row.box, ui::faded(ui::ink::white, row.hovered ? 0.09F : 0.035F));
    const float room = row.box.size().x - 64 - draw_badge(row.box.at(ui::anchor::right) - ui::Vec{14, 0}, word, colour);
    const ui::Rect name = ui::draw_text(canvas, row.box.min + ui::Vec{14, 10},
                                        ui::fitted(game.name, ui::Font::strong, room), ui::Font::strong);
    if (game.has_password) {
        ui::draw_icon(canvas, name.at(ui::anchor::right) + ui::Vec{14, 0}, 6, ui::Icon::lock, ui::ink::warning);
    }
    const float indent = game.has_password ? 34 : 14;
    ui::draw_text(canvas, name.at(ui::anchor::right) + ui::Vec{indent, 1},
                  ui::fitted(status, ui::Font::small, room - name.size().x - indent), ui::Font::small, status_ink(game),
                  ui::anchor::left);
    std::string details = details_of(game);
    if (!game.players.empty()) details += fmt::format(" · {}", fmt::join(game.players, ", "));
    ui::draw_text(canvas, row.box.min + ui::Vec{14, 32}, ui::fitted(details, ui::Font::small, room), ui::Font::small,
                  ui::ink::muted);
    return row.pressed;
}

bool game_card(const GameSummary& game, std::string_view you, std::string_view place, float spare, Postcards& skies) {
    const std::string status = status_text(game, date_now(), you);
    const ui::Touch card = touch_game(game, status, {-spare, game_card_height});
    if (!ImGui::IsItemVisible()) return card.pressed;
    ui::Canvas& on = ui::canvas();
    ui::draw_box(on, card.box, ui::faded(ui::ink::raised, card.hovered ? 1 : 0.6F),
                 waits_for_player(game) ? ui::faded(ui::ink::good, 0.45F) : 0, 9);
    const Rect picture{card.box.min + Vec{4, 4},
                       card.box.min + Vec{ui::cramped() ? 124.0F : 184.0F, game_card_height - 4}};
    draw_game_picture(picture, game, skies);
    const auto [word, colour] = badge_of(game);
    Vec right = card.box.at(ui::anchor::right) - Vec{14, 0};
    right.x -= std::max(120.0F, draw_badge(right, word, colour)) + 8;
    right.x -= draw_game_players(right, (right.x - picture.max.x) * 0.42F, game) + 8;
    Vec pen{picture.max.x + 16, card.box.min.y + (status.empty() ? 16 : 7)};
    const auto line = [&](std::string_view words, ui::Font font, Ink ink) {
        if (!words.empty())
            pen.y = ui::draw_text(on, pen, ui::fitted(words, font, right.x - pen.x), font, ink).max.y + 2;
    };
    line(game.name, ui::Font::heading, ui::ink::text);
    line(status, ui::Font::label, status_ink(game));
    line(details_of(game), ui::Font::small, ui::ink::muted);
    line(place, ui::Font::caption, ui::ink::faint);
    return card.pressed;
}

}  // namespace brawl::client
