#include "client/scenes/menu/menu_page.hpp"

#include <fmt/format.h>

#include "client/map/art/symbols.hpp"
#include "client/map/ship_art.hpp"
#include "client/profile/choices.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/odyssey/choices.hpp"
#include "client/scenes/menu/my_games.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/level_choice.hpp"
#include "client/scenes/reach/reach.hpp"
#include "client/session/words/record_words.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::client {
namespace {

class MenuPage final : public Page {
public:
    MenuPage(Shell& shell, std::string first_focus)
        : shell_{shell}, games_{shell, MyGames::Use::glance}, first_focus_{std::move(first_focus)} {
        shell.record.refresh();
    }

    bool poll() override {
        if (!games_.poll()) return false;
        const std::ptrdiff_t before = std::exchange(waiting_, games_.waiting());
        if (waiting_ > before) shell_.context.attention_wanted = true;
        return true;
    }

    void frame() override {
        shell_.draw_sky(ui::cramped() ? 0.3F : 1);
        draw_column();
        draw_name();
        draw_hosting();
        const ui::Vec corner = ui::cramped() ? ui::anchor::bottom_right : ui::anchor::bottom_left;
        ui::draw_text(ui::background(), ui::screen().at(corner) + ui::Vec{18 - 36 * corner.x, -14},
                      "Version " BRAWL_VERSION, ui::Font::small, ui::ink::muted, corner);
        run_dialog(dialog_);
    }

    std::string title() const override {
        return waiting_ > 0 ? plural(waiting_, "Menu: {} game waits for you", "Menu: {} games wait for you") : "Menu";
    }

private:
    void offer_focus(std::string_view label) const {
        if (label == first_focus_) ui::default_focus();
    }

    /// A button of two lines, with a symbol before the first.
    bool way_in(std::string_view label, Symbol symbol, const ui::ButtonOptions& options) const {
        offer_focus(label);
        const bool pressed = ui::button(label, options);
        const ui::Vec middle = ui::Rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.centre();
        draw_symbol(ui::canvas(), middle - ui::Vec{ui::text_size(label, options.font).x / 2 + 16, 9}, 8, symbol,
                    ui::ink::accent);
        return pressed;
    }

    void draw_column() {
        const bool cramped = ui::cramped();
        const ui::Vec place{cramped ? 12 : std::floor(ui::screen().size().x * 0.075F), ui::screen().centre().y};
        const ui::Panel panel{"menu",
                              {.at = place,
                               .pivot = ui::anchor::left,
                               .size = {cramped ? 372.0F : 420.0F, 0},
                               .padding = {4, 4},
                               .framed = false}};
        if (cramped) {
            draw_logo(ui::background(), {panel.box().max.x + 28, place.y - 76});
        } else {
            draw_logo(ui::canvas(), ui::reserve({0, ui::screen().size().y > 640 ? 168.0F : 136.0F}).min);
        }
        offer_focus("Quick play");
        if (ui::button("Quick play", {.look = ui::Look::primary,
                                      .size = {cramped ? -152.0F : -168.0F, 64},
                                      .font = ui::Font::heading,
                                      .detail = "Straight to the map, against AI"})) {
            go_to_quick_play(shell_);
        }
        ui::same_line();
        if (way_in("Challenges", Symbol::star, {.size = {0, 64}, .detail = "Lessons and medals"}))
            go_to_challenges(shell_);
        draw_quick_options();
        const float spacing = cramped && rules_->peoples.enabled ? 0 : 10;
        ui::gap(spacing);
        draw_ways_in();
        ui::gap(spacing);
        draw_extras();
    }

    static void draw_logo(ui::Canvas& canvas, ui::Vec corner) {
        ui::Vec pen = corner + ui::Vec{2, 0};
        for (const char letter : std::string_view{"INTERSTELLAR"}) {
            pen.x = ui::draw_text(canvas, pen, {&letter, 1}, ui::Font::heading, ui::ink::accent).max.x + 8;
        }
        const ui::Rect word = ui::draw_text(canvas, corner + ui::Vec{-2, 22}, "BRAWL", ui::Font::logo);
        ui::draw_text(canvas, corner + ui::Vec{2, 102}, "Take the galaxy in one evening.", ui::Font::body,
                      ui::ink::muted);
        if (word.max.x + 150 > ui::screen().max.x) return;
        for (const int side : {0, 1}) {
            draw_ship_art(canvas, word.at(ui::anchor::right) + ui::Vec{50.0F + 62 * side, 0}, 27, {},
                          static_cast<SeatId>(side), {.heading = {side == 0 ? 1.0F : -1.0F, 0}});
        }
    }

    void draw_quick_options() {
        Settings& settings = shell_.context.settings;
        if (!rules_ || rules_->name != settings.quick_rules) rules_ = built_in_ruleset(settings.quick_rules).value();
        const bool has_peoples = rules_->peoples.enabled;
        const float width = ui::share_of_room(has_peoples ? 2 : 3);
        const auto offered = offered_rulesets(settings.finished_a_game);
        int rules = place_in(offered, settings.quick_rules);
        if (ui::dropdown("rules", rules, titled(offered), width)) settings.quick_rules = offered[rules];
        ui::tooltip(rulesets_tip);
        ui::same_line();
        if (has_peoples) people_dropdown(*rules_, settings.quick_people, width);
        const LevelSuggestion suggestion = suggest_level(shell_.record.games());
        level_dropdown(settings.quick_ai, width, true, suggestion.level);
        ui::same_line();
        ui::stepper("seats", settings.quick_seats, {min_seats, max_seats},
                    plural(settings.quick_seats, "{} seat", "{} seats"), {0, ui::control_height});
        const std::string_view level = level_in(settings.quick_ai);
        // A level that the player has chosen is questioned only on the strength of some game.
        if (level != suggested_level && (level == suggestion.level || shell_.record.games().empty())) return;
        ui::gap(-4);
        ui::text(ui::fitted(suggestion.reason, ui::Font::small, ui::room()), ui::Font::small, ui::ink::muted);
        ui::gap(-6);
    }

    void draw_ways_in() {
        const ui::Vec size{ui::share_of_room(2), 56};
        if (way_in("Host", Symbol::people, {.size = size, .detail = "Invite your friends"}))
            go_to_new_lobby(shell_, Home::hosted);
        ui::same_line();
        if (way_in("Join", Symbol::door, {.size = size, .detail = "By invite, or nearby"}))
            dialog_ = join_dialog(shell_);
        const std::string games = waiting_ > 0 ? plural(waiting_, "{} game waits for you", "{} games wait for you")
                                               : "Saved and running games";
        if (way_in("Continue", Symbol::play,
                   {.look = waiting_ > 0 ? ui::Look::chosen : ui::Look::normal, .size = size, .detail = games})) {
            go_to_continue(shell_);
        }
        ui::same_line();
        if (way_in("Custom game", Symbol::flag, {.size = size, .detail = "Teams and maps, with AI"})) {
            go_to_new_lobby(shell_, Home::solo);
        }
    }

    void draw_extras() {
        struct Extra {
            std::string_view label;
            Symbol symbol;
            void (*go)(Shell&);
            std::string_view tip;
        };
        static constexpr std::array<Extra, 7> extras{
            {{"Watch AI", Symbol::radar, go_to_ai_game,
              "A game of AI seats alone, with the settings under Quick play."},
             {"Replays", Symbol::clock, go_to_shelf},
             {"Map editor", Symbol::globe, go_to_editor},
             {"Record", Symbol::trophy, go_to_record},
             {"Settings", Symbol::gear, [](Shell& shell) { shell.context.wanted_overlay = Overlay::settings; }},
             {"Help", Symbol::question, [](Shell& shell) { shell.context.wanted_overlay = Overlay::help; }},
             {"Quit", Symbol::door, [](Shell& shell) { shell.quit(); }}}};
        const auto width_of = [](const Extra& extra) {
            return std::max(36.0F, ui::text_size(extra.label, ui::Font::caption).x);
        };
        float spare = ui::room();
        for (const Extra& extra : extras) spare -= width_of(extra);
        for (const Extra& extra : extras) {
            if (&extra != extras.data()) ui::same_line(0);
            offer_focus(extra.label);
            const ui::Touch tile = ui::touch(extra.label, {std::floor(width_of(extra) + spare / extras.size()), 56},
                                             {.words = extra.label});
            const ui::Ink colour = tile.hovered ? ui::ink::text : ui::mixed(ui::ink::muted, ui::ink::text, 0.3F);
            if (tile.hovered) ui::draw_box(ui::canvas(), tile.box, ui::ink::raised);
            draw_symbol(ui::canvas(), tile.box.at({0.5F, 0.36F}), 10, extra.symbol, colour);
            ui::draw_text(ui::canvas(), tile.box.at({0.5F, 0.66F}), extra.label, ui::Font::caption, colour,
                          ui::anchor::top);
            ui::tooltip(extra.tip);
            if (tile.pressed) extra.go(shell_);
        }
    }

    void draw_name() {
        const ui::Panel panel{
            "name",
            {.at = {ui::screen().max.x - 14, 14}, .pivot = ui::anchor::top_right, .padding = {4, 4}, .framed = false}};
        player_name_field(shell_.context, 190);
    }

    void draw_hosting() {
        const OwnServer* server = shell_.own_servers.hosting();
        if (server == nullptr) return;
        const ui::Panel panel{"hosting", {.at = ui::screen().max - ui::Vec{18, 42}, .pivot = ui::anchor::bottom_right}};
        const bool on_internet = server->status.port == lan::HostingStatus::Port::open;
        ui::text(fmt::format("Hosting on {}, port {}", on_internet ? "the internet" : "this network",
                             server->status.invite.address.port),
                 ui::Font::strong, ui::ink::good);
        if (ui::button("Games and invite")) go_to_server(shell_, Home::hosted);
        ui::same_line();
        if (ui::button("Stop")) {
            dialog_ = confirm_dialog("Stop hosting?", cost_of_not_hosting, "Stop hosting",
                                     [this] { shell_.own_servers.stop_hosting(); });
        }
    }

    Shell& shell_;
    MyGames games_;
    std::string first_focus_;
    /// Those of Quick play.
    RulesetPtr rules_;
    std::ptrdiff_t waiting_ = 0;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

void go_back_to_menu(Shell& shell, std::string_view label) {
    shell.go([focus = std::string{label}](Shell& owner) { return std::make_unique<MenuPage>(owner, focus); });
}

void go_to_menu(Shell& shell) {
    go_back_to_menu(shell, "Quick play");
}

}  // namespace brawl::client
