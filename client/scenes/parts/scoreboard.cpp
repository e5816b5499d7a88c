#include "client/scenes/parts/scoreboard.hpp"

#include <fmt/format.h>

#include "client/session/words/wording.hpp"
#include "client/ui/control_list.hpp"
#include "client/ui/layout.hpp"

namespace brawl::client {
namespace {

const ui::Vec smallest_score_card{170, 48};
constexpr int most_score_cards_a_line = 4;

std::string score_heading(const Score& score) {
    return plural(score.games, "The score after {} game", "The score after {} games");
}

/// Under the name.
std::string form_of(const Score& score, const Score::Entry& entry) {
    if (entry.games == 0) return "New to this table";
    if (entry.streak > 1) return fmt::format("Won the last {}", entry.streak);
    if (entry.games < score.games) return plural(entry.games, "Played {} game", "Played {} games");
    return entry.streak == 1 ? "Won the last game" : "";
}

std::string head_to_head(const GameInfo& info, std::size_t place) {
    const Score& score = info.score;
    const Score::Entry& entry = score.entries[place];
    std::string text = plural(entry.games, "{1} has won {2} of {0} game with others at this table.",
                              "{1} has won {2} of {0} games with others at this table.",
                              info.seats[index(entry.seat)].name, entry.wins);
    for (std::size_t other = 0; other < score.entries.size(); ++other) {
        const Score::Entry& rival = score.entries[other];
        if (entry.wins_over[other] + rival.wins_over[place] == 0) continue;
        text += fmt::format("\nAgainst {}: {} won, {} lost.", info.seats[index(rival.seat)].name,
                            entry.wins_over[other], rival.wins_over[place]);
    }
    if (score.won_by_none == 0) return text;
    return text + plural(score.won_by_none, "\nNo one here won {} game.", "\nNo one here won {} games.");
}

void draw_score_card(const GameInfo& info, std::size_t place, float width) {
    const Score::Entry& entry = info.score.entries[place];
    const std::string& name = info.seats[index(entry.seat)].name;
    const bool leads = entry.wins > 0 && entry.wins == info.score.entries.front().wins;
    // A control, so that the keyboard reaches its tip too.
    const ui::Touch touch = ui::touch("score card", {width, smallest_score_card.y});
    const ui::Rect card = touch.box;
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, card, leads ? ui::faded(ui::ink::warning, 0.1F) : ui::faded(ui::ink::white, 0.035F));
    const ui::Rect wins = ui::draw_text(canvas, card.at(ui::anchor::right) - ui::Vec{14, 0}, grouped(entry.wins),
                                        ui::Font::title, leads ? ui::ink::warning : ui::ink::muted, ui::anchor::right);
    const std::string form = form_of(info.score, entry);
    const ui::Vec left = card.at(ui::anchor::left);
    const float room = wins.min.x - left.x - 42;
    ui::draw_emblem(canvas, left + ui::Vec{16, 0}, 7, entry.seat, ui::seat_ink(entry.seat));
    ui::draw_text(canvas, left + ui::Vec{34, form.empty() ? 0.0F : -8.0F}, ui::fitted(name, ui::Font::strong, room),
                  ui::Font::strong, ui::seat_ink(entry.seat), ui::anchor::left);
    ui::draw_text(canvas, left + ui::Vec{34, 10}, ui::fitted(form, ui::Font::small, room), ui::Font::small,
                  ui::ink::muted, ui::anchor::left);
    ui::list_control("score", card, ui::Listed::text, fmt::format("{}: {}", name, entry.wins));
    if (touch.hovered || touch.focused) ui::show_tooltip(head_to_head(info, place), card);
}

}  // namespace

void draw_scoreboard(const GameInfo& info) {
    const std::size_t count = info.score.entries.size();
    if (count == 0) return;
    ui::gap(8);
    ui::caption(score_heading(info.score));
    const int fit = std::clamp(static_cast<int>(ui::room() / smallest_score_card.x), 1, most_score_cards_a_line);
    const int a_line = std::min(fit, static_cast<int>(count));
    const float width = ui::share_of_room(a_line);
    for (std::size_t place = 0; place < count; ++place) {
        const ui::Scope scope(static_cast<int>(place));
        if (place % a_line != 0) ui::same_line();
        draw_score_card(info, place, width);
    }
}

}  // namespace brawl::client
