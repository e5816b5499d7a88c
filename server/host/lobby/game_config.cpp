#include "server/host/lobby/game_config.hpp"

#include "server/host/lobby/pace.hpp"
#include "server/host/lobby/password.hpp"
#include "server/host/play/bots.hpp"
#include "server/host/rivals/casting.hpp"
#include "shared/game/look_alikes.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

constexpr std::string_view default_ruleset = "blitz";
constexpr int default_seats = 4;
constexpr std::uint32_t default_pace_ms = 1000;

std::optional<Layout> layout_named(std::string_view name) {
    const auto* found = std::ranges::find(layout_names, name);
    return found == layout_names.end() ? std::nullopt
                                       : std::optional(static_cast<Layout>(found - layout_names.begin()));
}

std::optional<Shape> shape_named(std::string_view name) {
    const auto* found = std::ranges::find(shape_names, name);
    return found == shape_names.end() ? std::nullopt : std::optional(static_cast<Shape>(found - shape_names.begin()));
}

std::optional<PeopleId> people_named(const PeopleRules& rules, std::string_view key) {
    const auto found = std::ranges::find(rules.all, key, &People::key);
    if (!rules.enabled || found == rules.all.end()) return std::nullopt;
    return static_cast<PeopleId>(found - rules.all.begin());
}

/// Parsing a ruleset costs more than several turns, and nearly every game on a server uses the same one.
Result<RulesetPtr> rules_in(const std::string& text) {
    thread_local std::string last_text;
    thread_local RulesetPtr last_rules;
    if (last_rules && text == last_text) return last_rules;
    auto rules = parse_ruleset(text);
    if (rules) std::tie(last_text, last_rules) = std::tie(text, *rules);
    return rules;
}

bool is_layout_of(const Ruleset& rules, std::string_view name) {
    return rules.shapes.enabled ? shape_named(name).has_value() : layout_named(name).has_value();
}

Result<> change_rules(GameConfig& config, const v1::ChangeSettings& changes) {
    if (!changes_rules(changes)) return {};
    const auto rules =
        changes.has_ruleset() ? built_in_ruleset(changes.ruleset()) : parse_ruleset(changes.ruleset_toml());
    if (!rules) return std::unexpected(rules.error());
    if ((*rules)->goal.enabled) return refuse("A ruleset has no goal; only a challenge does.");
    config.rules.set_ruleset_toml(to_toml(**rules));
    config.saved.mutable_settings()->set_ruleset(printable((*rules)->name, wire::max_game_name));
    config.saved.mutable_settings()->set_custom_ruleset(changes.has_ruleset_toml());
    if (!is_layout_of(**rules, config.saved.settings().layout())) config.saved.mutable_settings()->clear_layout();
    return {};
}

/// Players in the seats that go move to the last free ones, which are the least likely to have been set up.
Result<> resize_table(v1::SavedGame& saved, std::int64_t count) {
    if (count < min_seats || count > max_seats) return refuse("A game has {} to {} seats.", min_seats, max_seats);
    auto& seats = *saved.mutable_seats();
    while (seats.size() < count) seats.Add()->mutable_info()->set_ai(std::string(default_ai));
    for (; seats.size() > count; seats.RemoveLast()) {
        const v1::SavedSeat& last = *seats.rbegin();
        if (last.info().player() == 0) continue;
        const auto free =
            std::find_if(seats.rbegin(), seats.rend(), [](const auto& s) { return s.info().player() == 0; });
        if (free == seats.rend()) return std::unexpected("There would be fewer seats than players.");
        *free = last;
    }
    return {};
}

Result<> change_galaxy(GameConfig& config, const v1::ChangeSettings& changes) {
    v1::GameSettings& settings = *config.saved.mutable_settings();
    if (changes.has_stars_per_seat()) {
        if (changes.stars_per_seat() > max_stars) return refuse("A galaxy has at most {} stars.", max_stars);
        settings.set_stars_per_seat(changes.stars_per_seat());
    }
    if (changes.has_layout()) {
        settings.set_layout(keyword(changes.layout()));
        const auto rules = rules_in(config.rules.ruleset_toml());
        if (!rules) return std::unexpected(rules.error());
        if (!settings.layout().empty() && !is_layout_of(**rules, settings.layout())) {
            return std::unexpected((*rules)->shapes.enabled ? "The shape must be spiral, clusters, rift, ring or any."
                                                            : "The layout must be quadrants, mirrored or ring.");
        }
    }
    std::int64_t seats = config.saved.seats_size();
    if (changes.has_map_toml() && changes.map_toml().empty()) {
        config.rules.clear_map_toml();
        settings.clear_map_name();
    } else if (changes.has_map_toml()) {
        const auto map = parse_map(changes.map_toml());
        if (!map) return std::unexpected(map.error());
        config.rules.set_map_toml(to_toml(*map));
        settings.set_map_name(map->name.empty() ? "Unnamed map" : printable(map->name, wire::max_game_name));
        seats = map->seats();
    }
    return resize_table(config.saved, changes.has_seats() ? changes.seats() : seats);
}

/// A choice that new rules do not have falls back on the lot. It outlasts rules with no peoples, as the host may go
/// back.
Result<> change_peoples(GameConfig& config, const v1::ChangeSettings& changes) {
    const bool new_rules = changes_rules(changes);
    if (!new_rules && std::ranges::none_of(changes.seat_changes(), &v1::SeatChange::has_people)) return {};
    const auto rules = rules_in(config.rules.ruleset_toml());
    if (!rules) return std::unexpected(rules.error());
    for (v1::SavedSeat& seat : *config.saved.mutable_seats()) {
        if ((*rules)->peoples.enabled && !people_named((*rules)->peoples, seat.info().people()))
            seat.mutable_info()->clear_people();
    }
    for (const v1::SeatChange& change : changes.seat_changes()) {
        if (!change.has_people()) continue;
        const std::string key = keyword(change.people());
        if (!key.empty() && !people_named((*rules)->peoples, key))
            return refuse("These rules have no people called {}.", printable(key));
        config.saved.mutable_seats(static_cast<int>(change.seat()))->mutable_info()->set_people(key);
    }
    return {};
}

Result<> change_seats(v1::SavedGame& saved, const v1::ChangeSettings& changes) {
    for (const v1::SeatChange& change : changes.seat_changes()) {
        if (std::cmp_greater_equal(change.seat(), saved.seats_size())) return std::unexpected("There is no such seat.");
        v1::SeatInfo& seat = *saved.mutable_seats(static_cast<int>(change.seat()))->mutable_info();
        if (change.team() > wire::max_teams) return refuse("Teams are numbered from 1 to {}.", wire::max_teams);
        if (change.has_team()) seat.set_team(change.team());
        if (!change.has_ai()) continue;
        const auto bot = ai::parse_bot(change.ai());
        if (!bot) return std::unexpected(bot.error());
        seat.set_ai(bot->personality.empty() ? bot->level : bot->level + ":" + bot->personality);
    }
    return {};
}

Result<> change_texts(v1::SavedGame& saved, const v1::ChangeSettings& changes) {
    if (changes.has_name()) {
        const auto name = clean_name(changes.name(), wire::max_game_name, "A game's name");
        if (!name) return std::unexpected(name.error());
        saved.mutable_settings()->set_name(*name);
    }
    if (!changes.has_password()) return {};
    const auto password = changes.password().empty() ? Result<std::string>{}
                                                     : clean_line(changes.password(), wire::max_password, "A password");
    if (!password) return std::unexpected(password.error());
    set_password(saved, *password);
    return {};
}

Result<> change_timing(v1::SavedGame& saved, const v1::ChangeSettings& changes) {
    v1::GameSettings& settings = *saved.mutable_settings();
    if (auto paced = change_pace(settings, changes); !paced) return paced;
    if (changes.has_pace_ms()) {
        if (changes.pace_ms() < wire::min_pace_ms || changes.pace_ms() > wire::max_pace_ms) {
            return refuse("The pace runs from {} to {} ms.", wire::min_pace_ms, wire::max_pace_ms);
        }
        settings.set_pace_ms(changes.pace_ms());
    }
    if (changes.has_paused()) {
        if (saved.state() == v1::GAME_STATE_LOBBY) return std::unexpected("A game that has not started cannot pause.");
        saved.set_state(changes.paused() ? v1::GAME_STATE_PAUSED : v1::GAME_STATE_PLAYING);
    }
    return {};
}

}  // namespace

bool changes_rules(const v1::ChangeSettings& changes) {
    return changes.rules_case() != v1::ChangeSettings::RULES_NOT_SET;
}

bool changes_galaxy(const v1::ChangeSettings& changes) {
    return changes_rules(changes) || changes.has_seats() || changes.has_stars_per_seat() || changes.has_layout() ||
           changes.has_map_toml();
}

bool is_slow_to_check(const GameConfig& config, const v1::ChangeSettings& changes) {
    return changes.has_ruleset_toml() || !changes.map_toml().empty() ||
           (changes_galaxy(changes) && (config.saved.settings().custom_ruleset() || !config.rules.map_toml().empty()));
}

Result<GameConfig> with_galaxy_changes(GameConfig config, const v1::ChangeSettings& changes) {
    if (!changes_galaxy(changes)) return config;
    Result<> result = change_rules(config, changes);
    if (result) result = change_galaxy(config, changes);
    if (!result) return std::unexpected(result.error());
    const auto setup = setup_of(config);
    if (!setup) return std::unexpected(setup.error());
    if (const auto sound = engine::check_setup(*setup); !sound) return std::unexpected(sound.error());
    return config;
}

Result<GameConfig> with_changes(GameConfig config, const GameConfig& checked, const v1::ChangeSettings& changes) {
    v1::GameSettings& settings = *config.saved.mutable_settings();
    const v1::GameSettings& galaxy = checked.saved.settings();
    config.rules = checked.rules;
    settings.set_ruleset(galaxy.ruleset());
    settings.set_custom_ruleset(galaxy.custom_ruleset());
    settings.set_stars_per_seat(galaxy.stars_per_seat());
    settings.set_layout(galaxy.layout());
    settings.set_map_name(galaxy.map_name());
    Result<> result = resize_table(config.saved, checked.saved.seats_size());
    if (result) result = change_texts(config.saved, changes);
    if (result) result = change_timing(config.saved, changes);
    if (result) result = change_seats(config.saved, changes);
    if (result) result = change_peoples(config, changes);
    if (!result) return std::unexpected(result.error());
    if (changes.has_seats() || changes.has_map_toml()) config.saved.clear_seats_added();
    if (changes.has_officers()) settings.set_officers_off(!changes.officers());
    if (changes.has_allow_spectators()) settings.set_allow_spectators(changes.allow_spectators());
    return config;
}

GameConfig config_of(const Game& game) {
    return {.saved = game.saved(), .rules = game.contents->rules};
}

GameConfig config_of_sequel(const Game& game) {
    GameConfig config{.rules = game.contents->rules};
    *config.saved.mutable_settings() = game.settings();
    config.saved.set_password_salt(game.saved().password_salt());
    config.saved.set_password_hash(game.saved().password_hash());
    *config.saved.mutable_barred() = game.saved().barred();
    config.saved.set_cast_seed(game.saved().cast_seed());
    return config;
}

Result<GameConfig> first_config(const std::string& host_name, const v1::ChangeSettings& changes) {
    GameConfig config;
    v1::GameSettings& settings = *config.saved.mutable_settings();
    settings.set_name(host_name + "'s game");
    settings.set_pace_ms(default_pace_ms);
    settings.set_allow_spectators(true);
    std::ignore = resize_table(config.saved, default_seats);
    v1::ChangeSettings with_rules = changes;
    if (!changes_rules(changes)) with_rules.set_ruleset(std::string(default_ruleset));
    auto checked = with_galaxy_changes(config, with_rules);
    return checked ? with_changes(std::move(config), *checked, changes) : checked;
}

Result<engine::GameSetup> setup_of(const GameConfig& config) {
    const auto rules = rules_in(config.rules.ruleset_toml());
    if (!rules) return std::unexpected(rules.error());
    engine::GameSetup setup{.rules = *rules, .seats = config.saved.seats_size()};
    if (!config.rules.map_toml().empty()) {
        auto map = parse_map(config.rules.map_toml());
        if (!map) return std::unexpected(map.error());
        setup.map = std::move(*map);
        return setup;
    }
    const v1::GameSettings& settings = config.saved.settings();
    setup.shape = shape_named(settings.layout());
    setup.layout = layout_named(settings.layout());
    if (settings.stars_per_seat() != 0) setup.stars_per_seat = static_cast<int>(settings.stars_per_seat());
    return setup;
}

std::vector<int> teams_of(const v1::SavedGame& game) {
    std::vector<int> teams;
    for (const auto& seat : game.seats()) teams.push_back(static_cast<int>(seat.info().team()));
    return teams;
}

std::vector<std::optional<PeopleId>> peoples_of(const v1::SavedGame& game, const Ruleset& rules) {
    std::vector<std::optional<PeopleId>> peoples;
    const std::vector<const Character*> rivals = cast_of(game);
    for (const auto& seat : game.seats()) {
        const Character* rival = rivals[peoples.size()];
        const std::string_view chosen = seat.info().people();
        peoples.push_back(people_named(rules.peoples, chosen.empty() && rival != nullptr ? rival->people : chosen));
    }
    return peoples;
}

bool same_sides(const v1::SavedGame& a, const v1::SavedGame& b) {
    return std::ranges::equal(a.seats(), b.seats(), [](const v1::SavedSeat& one, const v1::SavedSeat& other) {
        return one.info().team() == other.info().team() && one.info().people() == other.info().people();
    });
}

bool same_galaxy(const GameConfig& a, const GameConfig& b) {
    const auto parts = [](const GameConfig& config) {
        const v1::GameSettings& settings = config.saved.settings();
        return std::tuple(config.rules.SerializeAsString(), settings.stars_per_seat(), settings.layout(),
                          config.saved.seats_size());
    };
    return parts(a) == parts(b);
}

}  // namespace brawl::host
