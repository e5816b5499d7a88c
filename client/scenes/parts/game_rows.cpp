#include "client/scenes/parts/game_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/scenes/parts/forms.hpp"
#include "client/session/words/game_status.hpp"
#include "client/session/words/wording.hpp"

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

std::string details_of(const GameSummary& game, std::string_view place) {
    std::vector<std::string> parts;
    if (!place.empty()) parts.emplace_back(place);
    parts.push_back(capitalised(game.ruleset));
    parts.push_back(plural(game.seats, "{} seat", "{} seats"));
    if (game.over_days) parts.emplace_back("over days");
    if (game.turn_seconds > 0) parts.push_back(timer_text(game.turn_seconds) + " a turn");
    parts.push_back(age_text(game.changed_at));
    if (game.ai_only) parts.emplace_back("AI only");
    if (!game.players.empty()) parts.push_back(fmt::to_string(fmt::join(game.players, ", ")));
    return fmt::to_string(fmt::join(parts, " · "));
}

}  // namespace

std::string timer_text(std::uint32_t seconds) {
    if (seconds == 0) return "No timer";
    if (seconds % one_day == 0) return plural(seconds / one_day, "{} day", "{} days");
    if (seconds % one_hour == 0) return plural(seconds / one_hour, "{} hour", "{} hours");
    if (seconds % one_minute == 0) return plural(seconds / one_minute, "{} minute", "{} minutes");
    return plural(seconds, "{} second", "{} seconds");
}

bool game_row(const GameSummary& game, std::string_view place, float spare) {
    const auto [word, colour] = badge_of(game);
    const std::string status = status_text(game, date_now());
    const ui::Touch row =
        ui::touch("game", {-spare, game_row_height}, {.words = fmt::format("{}: {}: {}", game.name, word, status)});
    if (game.deadline) ui::request_frame_in(*game.deadline - date_now() > std::chrono::hours{1} ? 20 : 1);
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
                  ui::fitted(status, ui::Font::small, room - name.size().x - indent), ui::Font::small,
                  waits_for_player(game) ? ui::ink::good : ui::ink::accent, ui::anchor::left);
    ui::draw_text(canvas, row.box.min + ui::Vec{14, 32}, ui::fitted(details_of(game, place), ui::Font::small, room),
                  ui::Font::small, ui::ink::muted);
    return row.pressed;
}

}  // namespace brawl::client
