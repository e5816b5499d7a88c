#include "client/control/star_settings.hpp"

#include "shared/game/production.hpp"

namespace brawl::client {
namespace {

int rounded_share(int amount, int part, int whole) {
    return (amount * part + whole / 2) / whole;
}

void change_splits(GameController& control, const std::vector<StarId>& stars, std::string_view gesture,
                   const std::function<Split(const Holding&)>& split_for) {
    control.order(
        [&](Orders& all) {
            for (const StarId star : shipyards_among(control.view(), stars)) {
                set_split(control.view(), all, star, split_for(control.planner().empire().holdings[star]));
            }
        },
        gesture);
}

bool change_rallies(GameController& control, const std::vector<StarId>& stars, std::string_view gesture,
                    const std::function<Rally(const Holding&)>& rally_for) {
    return control.order(
        [&](Orders& all) {
            for (const StarId star : stars) {
                set_rally(control.view(), all, star, rally_for(control.planner().empire().holdings[star]));
            }
        },
        gesture);
}

}  // namespace

SettingRange range_of(const GameController& control, const std::vector<StarId>& stars,
                      const std::function<int(const Holding&)>& setting) {
    const auto value = [&](StarId star) { return setting(control.planner().empire().holdings[star]); };
    const auto [lowest, highest] = std::ranges::minmax(stars, {}, value);
    return {value(lowest), value(highest)};
}

std::vector<StarId> shipyards_among(const View& view, std::vector<StarId> stars) {
    std::erase_if(stars, [&](StarId star) { return !builds_ships(*view.rules, view.empire, view.stars[star].body); });
    return stars;
}

void set_defence_share(GameController& control, const std::vector<StarId>& stars, int part, int whole) {
    change_splits(control, stars, "defence share", [&](const Holding& holding) {
        const int gold = holding.split.gold;
        return Split{rounded_share(100 - gold, whole - part, whole), gold};
    });
}

void set_gold_share(GameController& control, const std::vector<StarId>& stars, int percent) {
    change_splits(control, stars, "gold share", [&](const Holding& holding) {
        return control.split_before_gold(holding.id).refit(holding.split, [&](Split old) {
            const int ships = 100 - percent;
            return Split{old.gold == 100 ? ships : rounded_share(ships, old.attack, 100 - old.gold), percent};
        });
    });
}

void shift_to_attack(GameController& control, const std::vector<StarId>& stars, int percent) {
    change_splits(control, stars, "defence share", [&](const Holding& holding) {
        const Split split = holding.split;
        return Split{std::clamp(split.attack + percent, 0, 100 - split.gold), split.gold};
    });
}

void set_rally_mode(GameController& control, const std::vector<StarId>& stars, Rally::Mode mode) {
    change_rallies(control, stars, {}, [&](const Holding& holding) { return Rally{mode, {}, holding.rally.keep}; });
}

void set_ships_kept(GameController& control, const std::vector<StarId>& stars, int keep) {
    change_rallies(control, stars, "keep",
                   [&](const Holding& holding) { return Rally{holding.rally.mode, holding.rally.target, keep}; });
}

bool rally_at(GameController& control, const std::vector<StarId>& stars, StarId target) {
    return change_rallies(control, stars, {}, [&](const Holding& holding) {
        return Rally{holding.id == target ? Rally::Mode::stay : Rally::Mode::own, target, holding.rally.keep};
    });
}

void toggle_empire_rally(GameController& control, StarId star) {
    const auto wanted = control.planner().empire().rally == star ? std::nullopt : std::optional(star);
    control.order([&](Orders& all) { set_empire_rally(control.view(), all, wanted); });
}

}  // namespace brawl::client
