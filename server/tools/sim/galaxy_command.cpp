#include <fmt/format.h>

#include "server/engine/new_game.hpp"
#include "server/tools/sim/commands.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"

namespace brawl::sim {
namespace {

struct GalaxyFlags {
    int seats = 4;
    std::string layout;
    std::string rules = "classic";
    std::uint64_t seed = 1;
    int count = 1;
    std::optional<int> stars_per_seat;
    bool json = false;
};

std::optional<Layout> layout_of(const GalaxyFlags& flags) {
    if (flags.layout.empty()) return std::nullopt;
    const auto name = std::ranges::find(layout_names, keyword(flags.layout));
    if (name == layout_names.end()) throw std::runtime_error("--layout must be quadrants, mirrored or ring");
    return static_cast<Layout>(name - layout_names.begin());
}

nlohmann::ordered_json json_of(const Map& map) {
    auto stars = nlohmann::ordered_json::array();
    for (const MapStar& star : map.stars) {
        stars.push_back({{"name", star.name},
                         {"x", in_squares<double>(star.position.x)},
                         {"y", in_squares<double>(star.position.y)},
                         {"colour", colour_names[index(star.colour)]},
                         {"home", star.home.has_value()}});
    }
    return {{"width", in_squares<double>(map.outline.size.x)},
            {"height", in_squares<double>(map.outline.size.y)},
            {"stars", stars}};
}

void print_galaxies(const GalaxyFlags& flags) {
    engine::GameSetup setup{or_fail(load_ruleset(flags.rules)), flags.seats, layout_of(flags), flags.stars_per_seat};
    for (int number = 0; number < flags.count; ++number) {
        setup.map_seed = key_from(flags.seed, number);
        Map map = engine::starting_map(or_fail(engine::new_game(setup)));
        map.name = fmt::format("Seed {}", flags.seed);
        if (flags.json) {
            print_json(json_of(map));
        } else {
            fmt::print("{}{}", number == 0 ? "" : "\n", to_toml(map));
        }
    }
}

}  // namespace

void add_galaxy_command(CLI::App& app) {
    const auto flags = std::make_shared<GalaxyFlags>();
    CLI::App* command = app.add_subcommand("galaxy", "Draw maps, and print them in the map format");
    command->add_option("--seats", flags->seats, "2 to 16")->capture_default_str();
    command->add_option("--layout", flags->layout, "quadrants, mirrored or ring; any seat count but 4 gets ring");
    command->add_option("--rules", flags->rules, "A built-in ruleset or a file")->capture_default_str();
    command->add_option("--seed", flags->seed, "The same seed gives the same maps")->capture_default_str();
    command->add_option("--count", flags->count, "How many maps")->check(CLI::Range(1, 1'000'000));
    command->add_option("--stars-per-seat", flags->stars_per_seat, "A multiple of 5 (the ruleset's: 15)");
    command->add_flag("--json", flags->json, "Print one JSON object for each map");
    command->footer("Example:\n  brawl-sim galaxy --seats 6 --seed 7 > six.toml");
    command->callback([flags] { print_galaxies(*flags); });
}

}  // namespace brawl::sim
