#include <fmt/format.h>

#include <ranges>

#include "client/map/art/parade.hpp"
#include "client/map/challenge_art.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/scenes/menu/menu_page.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/dates.hpp"
#include "client/session/words/record_words.hpp"
#include "client/session/words/wording.hpp"
#include "client/ui/control_list.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t most_games_listed = 30;
constexpr std::size_t games_to_fill_a_column = 6;

void draw_wins_row(const Wins& row) {
    ui::figure(row.name, row.played == 0 ? "not played" : fmt::format("{} of {}", row.won, row.played),
               row.played == 0 ? ui::ink::faint : ui::ink::text);
    ui::gap(-5);
    ui::bar(static_cast<float>(row.won) / static_cast<float>(std::max(1, row.played)), ui::ink::good);
}

void draw_wins(std::string_view heading, const std::vector<Wins>& rows) {
    if (rows.empty()) return;
    ui::caption(heading);
    for (const Wins& row : rows) draw_wins_row(row);
    ui::gap(14);
}

/// A rival stands for each level, and smiles until it has been beaten.
void draw_ladder(const std::vector<Wins>& rows) {
    static constexpr std::array faces{"zephyr", "quill", "basalt", "vex", "umbra"};
    constexpr float side = 60;
    ui::caption("Wins by the strongest AI rival");
    for (std::size_t rung = 0; rung < rows.size(); ++rung) {
        draw_face(ui::canvas(), ui::reserve({side, side}), static_cast<SeatId>(rung),
                  rung < faces.size() ? faces[rung] : "", {.cheer = rows[rung].won > 0 ? -1 : 1});
        ui::same_line(12);
        ImGui::BeginGroup();
        ui::reserve({1, 6});
        draw_wins_row(rows[rung]);
        ImGui::EndGroup();
    }
    ui::gap(14);
}

bool medal_name_wraps(std::string_view name, float width) {
    return name.contains(' ') && ui::text_size(name, ui::Font::small).x > width;
}

/// Centred below `top`, with its last word on a second line if it is too wide. Gives the last line's box.
Rect draw_medal_name(Vec top, std::string_view name, float width, Ink colour) {
    const auto line = [&](Vec at, std::string_view words) {
        return ui::draw_text(ui::canvas(), at, words, ui::Font::small, colour, ui::anchor::top);
    };
    if (!medal_name_wraps(name, width)) return line(top, name);
    const std::size_t space = name.rfind(' ');
    return line(line(top, name.substr(0, space)).at(ui::anchor::bottom), name.substr(space + 1));
}

void draw_played_game(const PlayedGame& game, Date now) {
    static constexpr std::array results{"Lost", "Drawn", "Won"};
    static constexpr std::array inks{ui::ink::danger, ui::ink::muted, ui::ink::good};
    const std::string verdict = plural(game.turns, "{1} in {0} turn", "{1} in {0} turns", results[index(game.result)]);
    const std::string what = game_text(game);
    const ui::Rect row = ui::reserve({0, 44});
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row, ui::faded(ui::ink::white, 0.035F));
    ui::draw_text(canvas, row.min + ui::Vec{12, 4}, verdict, ui::Font::strong, inks[index(game.result)]);
    ui::draw_text(canvas, row.at(ui::anchor::top_right) + ui::Vec{-12, 6}, day_text(game.ended, now), ui::Font::small,
                  ui::ink::faint, ui::anchor::top_right);
    ui::draw_text(canvas, row.min + ui::Vec{12, 23}, ui::fitted(what, ui::Font::small, row.size().x - 24),
                  ui::Font::small, ui::ink::muted);
    ui::list_control("played game", row, ui::Listed::text, fmt::format("{}: {}", verdict, what));
    ui::gap(-4);
}

void draw_tile(ui::Rect box, std::string_view name, const std::string& value) {
    ui::Canvas& canvas = ui::background();
    ui::draw_box(canvas, box, ui::ink::panel, ui::ink::edge, 10);
    ui::draw_text(canvas, box.min + ui::Vec{16, 12}, name, ui::Font::caption, ui::ink::muted);
    ui::draw_text(canvas, box.min + ui::Vec{16, 28}, ui::fitted(value, ui::Font::title, box.size().x - 32),
                  ui::Font::title, ui::ink::warning);
    ui::list_control(name, box, ui::Listed::text, value);
}

class RecordPage final : public Page {
public:
    explicit RecordPage(Shell& shell) : shell_{shell} { shell.record.refresh(); }

    void frame() override {
        const PageFrame page = page_frame(shell_, "Your record", "Every game that you have finished here", 1240);
        if (page.back) go_back_to_menu(shell_, "Record");
        // The medals' names need the widest column, where there is room for it.
        const float side = ui::cramped() ? 0.335F : 0.285F;
        const std::array edges{0.0F, side, 1 - side, 1.0F};
        const auto part = [&](std::size_t column, float top, float bottom) {
            const auto edge = [&](std::size_t place) { return std::floor((page.body.size().x + 12) * edges[place]); };
            return ui::Rect{page.body.min + ui::Vec{edge(column), top},
                            page.body.min + ui::Vec{edge(column + 1) - 12, bottom}};
        };
        constexpr float tile_height = 76;
        const Wins all = wins_in_all(games());
        draw_tile(part(0, 0, tile_height), "GAMES WON",
                  all.played == 0 ? "None played" : fmt::format("{} of {}", all.won, all.played));
        const auto challenges = challenge::built_in_challenges();
        const auto medals =
            std::ranges::count_if(challenges, [&](const auto& one) { return medal_in(*one).has_value(); });
        draw_tile(part(1, 0, tile_height), "CHALLENGE MEDALS", fmt::format("{} of {}", medals, challenges.size()));
        draw_tile(part(2, 0, tile_height), "SUGGESTED RIVALS", capitalised(suggest_level(games()).level));
        // Every column scrolls alike, since not all have a control to take the focus.
        const int pages = take_page_key(shell_.context.commands);
        const auto fill = [&](const char* id, std::size_t place, void (RecordPage::*draw)()) {
            const ui::Panel panel{id, filling(part(place, tile_height + 12, page.body.size().y))};
            scroll_by_pages(pages);
            (this->*draw)();
        };
        fill("wins", 0, &RecordPage::draw_all_wins);
        fill("medals", 1, &RecordPage::draw_medals);
        fill("last games", 2, &RecordPage::draw_last_games);
    }

    std::string title() const override { return "Your record"; }

private:
    std::span<const PlayedGame> games() const { return shell_.record.games(); }

    void draw_all_wins() {
        draw_ladder(wins_by_level(games()));
        if (wins_in_all(games()).played == 0)
            ui::paragraph("Each smiles until you have beaten their rank.", ui::Font::small);
        draw_wins("By ruleset", wins_by_ruleset(games()));
        draw_wins("By your people", wins_by_people(games()));
    }

    void draw_bests() const {
        const std::vector<Best> bests = bests_of(games());
        if (bests.empty()) return;
        ui::caption("Bests");
        for (const Best& best : bests) {
            ui::figure(best.name, best.value, ui::ink::warning);
            const PlayedGame& game = *std::ranges::find(games(), best.key, &PlayedGame::key);
            ui::gap(-7);
            ui::paragraph(game_text(game), ui::Font::small, ui::ink::faint);
        }
        ui::gap(14);
    }

    std::optional<challenge::Medal> medal_in(const challenge::Challenge& one) const {
        const PlayedGame* best = best_of_challenge(games(), one.id);
        return best != nullptr ? challenge::medal_for(one.par, best->turns) : std::nullopt;
    }

    void draw_medal_of(const challenge::Challenge& one, Rect cell) const {
        const auto medal = medal_in(one);
        ui::Canvas& on = ui::canvas();
        // The medal and its lines of text stand in the middle of the tile.
        const int lines = (medal_name_wraps(one.name(), cell.size().x - 8) ? 2 : 1) + (medal ? 1 : 0);
        const Vec top = cell.at(ui::anchor::top) + Vec{0, lines > 2 ? 0.0F : 12.0F};
        ui::draw_box(on, cell, medal ? ui::faded(medal_ink(*medal), 0.1F) : ui::faded(ui::ink::white, 0.03F));
        draw_medal(on, top + Vec{0, 44}, 20, medal);
        const Rect name =
            draw_medal_name(top + Vec{0, 68}, one.name(), cell.size().x - 8, medal ? ui::ink::text : ui::ink::muted);
        std::string result = "no medal";
        if (medal) {
            const std::string turns = plural(best_of_challenge(games(), one.id)->turns, "{} turn", "{} turns");
            ui::draw_text(on, name.at(ui::anchor::bottom), turns, ui::Font::small, medal_ink(*medal), ui::anchor::top);
            result = fmt::format("{}, in {}", capitalised(challenge::medal_names[index(*medal)]), turns);
        }
        ui::tooltip(fmt::format("{}: {}", one.name(), result));
        ui::list_control(one.name(), cell, ui::Listed::text, result);
    }

    void draw_medals() {
        ui::caption("Challenges");
        ui::paragraph("They earn medals, and do not count as games.", ui::Font::small);
        const int columns = std::clamp(static_cast<int>(ui::room() / 100), 2, 4);
        const float width = ui::share_of_room(columns);
        int place = 0;
        for (const challenge::ChallengePtr& one : challenge::built_in_challenges()) {
            if (place++ % columns > 0) ui::same_line();
            draw_medal_of(*one, ui::reserve({width, 120}));
        }
    }

    /// It has the room that the list leaves.
    void draw_invitation(bool first) {
        ui::gap(4);
        const Rect stage = ui::reserve({0, std::clamp(ImGui::GetContentRegionAvail().y - 140, 90.0F, 400.0F)});
        ui::Canvas& on = ui::canvas();
        skies_.draw_view(on, stage, {});
        on.PushClipRect(stage.min, stage.max, true);
        draw_flight({on, stage.at({0.52F, 0.34F}), std::min(36.0F, stage.size().y * 0.2F), 1, unit({1, -0.5F})},
                    SeatId{}, 2);
        on.PopClipRect();
        ui::text(first ? "The galaxy is waiting" : "Room for more", ui::Font::heading);
        ui::paragraph("Each game that you finish appears here, unless you went back in it.", ui::Font::small);
        if (ui::button("Play a game", {.look = ui::Look::primary, .size = {0, 44}})) go_to_quick_play(shell_);
    }

    void draw_last_games() {
        draw_bests();
        ui::caption("Last games");
        const Date now = date_now();
        std::size_t listed = 0;
        for (const PlayedGame& game : games() | std::views::reverse) {
            if (game.challenge.empty() && listed++ < most_games_listed) draw_played_game(game, now);
        }
        if (listed < games_to_fill_a_column) draw_invitation(listed == 0);
        for (const std::string& fault : shell_.record.faults()) {
            ui::gap(4);
            ui::paragraph("Left out: " + fault, ui::Font::small, ui::ink::warning);
        }
    }

    Shell& shell_;
    Postcards skies_;
};

}  // namespace

void go_to_record(Shell& shell) {
    shell.go([](Shell& owner) { return std::make_unique<RecordPage>(owner); });
}

}  // namespace brawl::client
