#include "client/scenes/lobby/settings_form.hpp"

#include <fmt/format.h>

#include "client/profile/choices.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/odyssey/choices.hpp"
#include "client/scenes/lobby/pace_form.hpp"
#include "client/scenes/parts/level_choice.hpp"
#include "client/session/galaxy_size.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

constexpr float label_width = 104;

Result<RulesetPtr> read_ruleset_file(const std::filesystem::path& file) {
    const auto text = read_file(file, max_ruleset_bytes);
    return text ? parse_ruleset(*text, file.filename().string()) : std::unexpected{text.error()};
}

}  // namespace

void SettingsForm::draw_galaxy(std::unique_ptr<Dialog>& dialog) {
    draw_name();
    draw_ruleset(dialog);
    draw_map(dialog);
    if (!session_.game().map) draw_size();
}

void SettingsForm::draw_name() {
    if (!session_.is_host()) return;
    form_label("Name", {}, label_width);
    if (const auto name = name_.edit("name", settings().name, {.max_characters = wire::max_game_name})) {
        session_.change_settings({.name = name});
    }
    if (name_.cancelled())
        server_.shell.context.notify("The game’s name was not changed. Enter sets it.", ui::ink::warning);
}

void SettingsForm::draw_ruleset(std::unique_ptr<Dialog>& dialog) {
    const auto offered = offered_rulesets(server_.shell.context.settings.finished_a_game);
    std::vector<std::string> choices = titled(offered);
    choices.emplace_back("From a file…");
    int chosen = place_in(offered, settings().ruleset);
    if (settings().custom_ruleset || chosen < 0) {
        chosen = static_cast<int>(choices.size());
        choices.push_back(settings().ruleset + " (host’s own)");
    }
    form_label("Rules", rulesets_tip, label_width);
    if (!ui::dropdown("rules", chosen, choices, 0, session_.is_host())) return;
    if (std::cmp_less(chosen, offered.size())) {
        change_rules({.ruleset = std::string{offered[chosen]}}, *built_in_ruleset(offered[chosen]).value());
    } else {
        dialog = file_dialog({.title = "Choose a ruleset",
                              .folder = server_.shell.profile.rulesets(),
                              .ending = ".toml",
                              .when_empty = "No ruleset files here. “brawl-sim rules blitz” prints one to start from.",
                              .open = [this](const std::filesystem::path& file) -> Result<> {
                                  const auto rules = read_ruleset_file(file);
                                  if (!rules) return std::unexpected{rules.error()};
                                  change_rules({.ruleset_toml = to_toml(**rules)}, **rules);
                                  return {};
                              }});
    }
}

void SettingsForm::change_rules(SettingsChange change, const Ruleset& rules) {
    // The name says which it is. The rules in force may lag behind it, until the server has answered.
    if (place_in(shape_names, settings().layout) >= 0) last_shape_ = settings().layout;
    if (place_in(layout_names, settings().layout) >= 0) last_layout_ = settings().layout;
    change.layout = rules.shapes.enabled ? last_shape_ : last_layout_;
    change.stars_per_seat = stars_that_fit(rules, seat_count());
    session_.change_settings(change);
}

void SettingsForm::draw_map(std::unique_ptr<Dialog>& dialog) {
    std::vector<std::string> choices{"A new galaxy", "Choose a map…"};
    const bool own_map = session_.game().map.has_value();
    if (own_map) choices.push_back(settings().map_name);
    int chosen = own_map ? 2 : 0;
    form_label("Map", "A new galaxy is drawn at the start, and no one sees it beforehand.", label_width);
    if (!ui::dropdown("map", chosen, choices, 0, session_.is_host())) return;
    if (chosen == 0) {
        const auto seating_all = [&](int seats) { return std::max(seats, session_.game().info.player_count()); };
        SettingsChange change = with_seats(seats_before_map_.refit(seat_count(), seating_all));
        change.map_toml = "";
        session_.change_settings(change);
    } else {
        dialog = map_dialog(server_.shell.profile, [this](const Map& map) { return send_map(map); });
    }
}

Result<> SettingsForm::send_map(const Map& map) {
    const std::vector<MapFault> faults = map_faults(*session_.game().rules, map);
    if (!faults.empty()) return std::unexpected{"This map cannot be played: " + faults.front().cause};
    SettingsChange change = with_seats(seats_before_map_.refit(seat_count(), [&](int) { return map.seats(); }));
    change.map_toml = to_toml(map);
    session_.change_settings(change);
    return {};
}

int SettingsForm::stars_per_seat() const {
    const int chosen = settings().stars_per_seat;
    return chosen > 0 ? chosen : session_.game().rules->galaxy.stars_per_seat;
}

int SettingsForm::seat_count() const {
    return std::max(min_seats, session_.game().info.seat_count());
}

std::optional<int> SettingsForm::stars_that_fit(const Ruleset& rules, int seats) {
    const int most = most_stars_per_seat(rules, seats);
    const int stars = stars_before_limit_.refit(stars_per_seat(), [&](int own) { return std::min(own, most); });
    return stars != stars_per_seat() ? std::optional{stars} : std::nullopt;
}

SettingsChange SettingsForm::with_seats(int seats) {
    const GameInfo& info = session_.game().info;
    const Ruleset& rules = *session_.game().rules;
    // It is always the last AI that goes: a player in a seat after it moves up.
    int place = info.seat_count();
    for (auto seat = info.seats.rbegin(); seat != info.seats.rend() && place > seats; ++seat) {
        if (!seat->has_player()) removed_seats_[--place] = *seat;
    }
    std::vector<SeatChange> added = levels_for_new_seats(info, seats);
    for (SeatChange& seat : added) {
        const auto removed = removed_seats_.extract(seat.seat);
        if (!removed) continue;
        const GameSeat& old = removed.mapped();
        seat = {.seat = seat.seat, .ai = old.ai, .team = old.team};
        if (rules.peoples.enabled && std::ranges::count(rules.peoples.all, old.people, &People::key) > 0) {
            seat.people = old.people;
        }
    }
    return {.seats = seats, .stars_per_seat = stars_that_fit(rules, seats), .seat_changes = added};
}

void SettingsForm::draw_size() {
    const bool host = session_.is_host();
    const Ruleset& rules = *session_.game().rules;
    const GalaxyRules& usual = rules.galaxy;
    const ui::Vec size{0, ui::control_height};
    int seats = seat_count();
    form_label("Seats", "AI plays any seat that is free at the start.", label_width);
    if (ui::stepper("seats", seats, {min_seats, max_seats}, std::to_string(seats), size, host)) {
        session_.change_settings(with_seats(seats));
    }

    form_label("Stars", "A larger galaxy makes a longer game. Lairs and the Veil add stars of their own.", label_width);
    int stars = stars_per_seat();
    const int in_all = stars_in_drawn_game(rules, seats, stars);
    const int extra = in_all - seats * stars;
    const std::string count = extra > 0 ? fmt::format("{} a seat and {} more", stars, extra)
                                        : fmt::format("{} a seat, {} in all", stars, grouped(in_all));
    if (ui::stepper("stars", stars, {stars_a_step, most_stars_per_seat(rules, seats), stars_a_step}, count, size,
                    host)) {
        session_.change_settings({.stars_per_seat = stars});
    }
    if (in_all > most_stars_for_an_evening) {
        ui::paragraph(
            fmt::format("Far more than an evening’s game. The usual size is {} stars a seat.", usual.stars_per_seat),
            ui::Font::small, ui::ink::warning);
    }

    if (rules.shapes.enabled) return draw_shape_choice(session_, label_width);
    int layout = settings().layout.empty() ? static_cast<int>(usual.layout) : place_in(layout_names, settings().layout);
    if (seats != 4) layout = static_cast<int>(Layout::ring);
    form_label("Layout",
               "Quadrants draws each sector on its own. Mirrored and ring give every seat the same stars. Any seat "
               "count but four plays on a ring.",
               label_width);
    if (ui::segments("layout", layout, titled(layout_names), 0, host && seats == 4)) {
        session_.change_settings({.layout = std::string{layout_names[layout]}});
    }
}

void SettingsForm::draw_pace() {
    draw_pace_form(server_, label_width);
}

void SettingsForm::draw_access() {
    if (server_.is_on(Home::solo)) return;
    draw_password();
    static const std::vector<std::string> answers{"Allowed", "Not allowed"};
    int barred = settings().allow_spectators ? 0 : 1;
    form_label("Spectators", "Until the game ends they see only what is public.", label_width);
    if (ui::segments("spectators", barred, answers, 0, session_.is_host())) {
        session_.change_settings({.allow_spectators = barred == 0});
    }
    int off = settings().officers_off ? 1 : 0;
    form_label("Officers", "They draft a player’s routine orders on request, from what that player can see.",
               label_width);
    if (ui::segments("officers", off, answers, 0, session_.is_host())) session_.change_settings({.officers = off == 0});
}

void SettingsForm::draw_password() {
    if (!session_.is_host()) return;
    form_label("Password", "For when others on this server should stay out of this game.", label_width);
    const bool locked = settings().has_password;
    auto password = password_field_.edit(
        "password", *password_,
        {.hint = locked ? "Set" : "None", .width = locked ? -42.0F : 0, .max_characters = wire::max_password});
    if (password_field_.cancelled()) {
        server_.shell.context.notify("The password was not changed. Enter sets it.", ui::ink::warning);
    }
    if (locked) {
        ui::same_line();
        if (ui::icon_button("unlock", ui::Icon::close, {.tip = "Remove the password"})) password = "";
    }
    if (!password) return;
    const std::string before = std::exchange(*password_, *password);
    const auto tell = [&context = server_.shell.context, shown = password_, before](const Result<>& answer) {
        if (answer)
            return context.notify(shown->empty() ? "The game has no password now." : "The password is set.",
                                  ui::ink::good);
        *shown = before;
        context.complain("The password was not changed. " + capitalised(answer.error()));
    };
    session_.change_settings({.password = password}, tell);
}

}  // namespace brawl::client
