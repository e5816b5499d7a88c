#include "client/panels/odyssey/designer.hpp"

#include "client/map/odyssey/blueprint_sheet.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "client/ui/control_list.hpp"
#include "client/ui/typing.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

const std::vector<Design>& designs_of(const GameScreen& game) {
    return game.planner().empire().odyssey.designs;
}

void draw_design_figures(const View& view, const ShipType& type) {
    const Ruleset& rules = *view.rules;
    const auto row = [](std::string_view name, const std::string& value, std::string_view tip) {
        explained(name, value, tip);
        ui::gap(-4);
    };
    row("Cost", fmt::format("{}{}", grouped(type.cost), type.ore_tons > 0 ? fmt::format(" + {} t", type.ore_tons) : ""),
        fmt::format("It costs {} more for each ton of Adamantine that you lack.", rules.designs.missing_ton_cost));
    if (const auto turns = turns_to_build(view, type))
        row("Built in", plural(*turns, "{} turn", "{} turns"),
            "At your best shipyard, with all its output and ore to hand.");
    row("Attack dice", grouped(type.attack_dice), "Rolled in each round.");
    row("Defence dice", grouped(type.defence_dice), "Rolled against each shot. They make each hit dearer to build.");
    row("Hits", grouped(type.hits), "The hits that destroy it.");
    row("Speed", fmt::format("{}%", 100 + type.pace_percent), "A fleet flies at the pace of its slowest ship.");
    if (type.opening_dice > 0) row("Opening dice", grouped(type.opening_dice), "One shot before the first round.");
    if (type.repair_percent > 0) row("Mended", fmt::format("{}%", type.repair_percent), "Of its losses, after a win.");
}

/// The ship has the room that the controls and the list of modules leave.
float bench_stage_height(const GameScreen& game, bool fixed) {
    if (fixed) return std::clamp(ImGui::GetContentRegionAvail().y - 112, 70.0F, ui::room() * 0.85F);
    if (ui::cramped()) return 70;
    constexpr float controls = 185;
    constexpr float module_row = 34;
    const auto modules = static_cast<float>(cards_of_kind(game.view(), game.orders(), Card::Kind::module).size());
    return std::clamp(ImGui::GetContentRegionAvail().y - controls - module_row * modules, 220.0F, 360.0F);
}

void draw_duel(GameScreen& game, const ShipType& own, const Opponent& other) {
    const Rect row = ui::reserve({0, 30});
    if (!ImGui::IsItemVisible()) return;
    ui::tooltip(fmt::format("{}{}\n{}", other.type->name,
                            other.owner ? fmt::format(" · {}\n{}", game.name_of(other.owner),
                                                      blueprint_text(game.rules(), *other.blueprint))
                                        : "",
                            ship_figures(*other.type)));
    const auto chance = duel_chance(game.view(), game.control.odds_cache(), own, *other.type);
    ui::Canvas& on = ui::canvas();
    draw_ship_art(on, row.at(anchor::left) + Vec{15, 0}, 14,
                  other.blueprint != nullptr ? look_of(game.rules(), *other.blueprint) : look_of(*other.type),
                  other.owner, {.thrust = 0});
    ui::draw_text(on, row.min + Vec{38, 0}, ui::fitted(other.type->plural, Font::label, row.size().x - 84), Font::label,
                  other.owner ? ui::seat_ink(other.owner) : ink::text);
    // An even fight is no gamble here, so the colours turn at one half.
    const Ink colour = !chance ? ink::muted : *chance > 0.55 ? ink::good : *chance < 0.45 ? ink::danger : ink::warning;
    ui::draw_text(on, row.at(anchor::top_right), chance_text(chance), Font::strong, colour, anchor::top_right);
    ui::draw_bar(on, {row.min + Vec{38, 22}, row.max - Vec{0, 3}}, static_cast<float>(chance.value_or(0)), colour);
    ui::list_control("duel", row, ui::Listed::text, fmt::format("{}: {}", other.type->plural, chance_text(chance)));
}

}  // namespace

const Design* Designer::original(const GameScreen& game) const {
    return bench_->number < designs_of(game).size() ? &designs_of(game)[bench_->number] : nullptr;
}

std::vector<DesignOrder> Designer::begun(const Ruleset& rules) const {
    std::vector<DesignOrder> all;
    all.reserve(unordered_.size());
    for (const auto& [number, blueprint] : unordered_) all.push_back({number.value_or(design_limit(rules)), blueprint});
    if (bench_ && bench_->blueprint != taken_up_as_) {
        all.push_back({taken_up_from_.value_or(design_limit(rules)), bench_->blueprint});
    }
    return all;
}

void Designer::go_on_with(const GameScreen& game, const std::vector<DesignOrder>& begun) {
    const Ruleset& rules = game.rules();
    const auto exists = [&](CardId card) { return index(card) < rules.discoveries.cards.size(); };
    for (const auto& [number, blueprint] : begun) {
        // A file is not checked as orders are.
        if (blueprint.hull >= rules.designs.hulls.size() || !std::ranges::all_of(blueprint.modules, exists)) continue;
        unordered_[number < designs_of(game).size() ? std::optional{number} : std::nullopt] = blueprint;
    }
}

DesignOrder Designer::wanted() const {
    DesignOrder design = *bench_;
    design.blueprint.name = clean_line(design.blueprint.name, max_design_name, "").value_or(design.blueprint.name);
    return design;
}

/// A design that a card or an undo has brought or taken away leaves the bench out of date.
void Designer::take_up(GameScreen& game) {
    std::vector<Blueprint> now(designs_of(game).size());
    std::ranges::transform(designs_of(game), now.begin(), &Design::blueprint);
    if (std::exchange(known_, now) == now && bench_) return;
    const std::vector<DesignOrder>& drafted = game.orders().odyssey.designs;
    put_on_bench(game, !drafted.empty() ? drafted.back()
                       : now.empty()    ? new_design(game.planner())
                                        : DesignOrder{now.size() - 1, now.back()});
}

void Designer::put_on_bench(const GameScreen& game, DesignOrder design) {
    if (bench_ && bench_->blueprint != taken_up_as_) unordered_[taken_up_from_] = bench_->blueprint;
    bench_ = std::move(design);
    taken_up_as_ = bench_->blueprint;
    const Design* had = original(game);
    taken_up_from_ = had != nullptr ? std::optional{bench_->number} : std::nullopt;
    const auto begun = unordered_.extract(taken_up_from_);
    if (begun) bench_->blueprint = begun.mapped();
    steps_ = {bench_->blueprint};
    modules_ = {};
    step_ = 0;
}

void Designer::follow_undo(GameScreen& game) {
    if (!ui::typing() && steps_[step_] != bench_->blueprint) {
        steps_.resize(++step_);
        steps_.push_back(bench_->blueprint);
    }
    if (!ui::one_dialog_has_keyboard()) return;
    Commands& commands = game.context.commands;
    const bool undo = commands.pressed_over_dialog(Command::undo);
    const bool redo = commands.pressed_over_dialog(Command::redo);
    if (!undo && !redo) return;
    if (undo ? step_ == 0 : step_ + 1 == steps_.size()) {
        return game.context.notify("Here that key steps through this design’s changes, and there are no more.");
    }
    bench_->blueprint = steps_[undo ? --step_ : ++step_];
}

void Designer::carry_on_if_built(GameScreen& game) {
    const Design* had = original(game);
    if (had == nullptr || !had->built || had->blueprint == bench_->blueprint) return;
    const Blueprint changed = std::exchange(bench_->blueprint, had->blueprint);
    const bool new_one_waits = unordered_.contains(std::nullopt);
    const bool has_room = designs_of(game).size() + (new_one_waits ? 1 : 0) < design_limit(game.rules());
    if (has_room && new_one_waits) {
        unordered_[bench_->number] = changed;
        return game.context.notify(fmt::format(
            "The {} has been built. Your changes to it wait until your new design is ordered.", had->type.name));
    }
    game.context.notify(has_room
                            ? fmt::format("The {} has been built. Your changes go on as a new design.", had->type.name)
                            : fmt::format("The {} has been built, and can no longer change.", had->type.name));
    if (!has_room) return;
    put_on_bench(game, new_design(game.planner()));
    bench_->blueprint = changed;
}

void Designer::draw_list(GameScreen& game) {
    const std::vector<Design>& designs = designs_of(game);
    ui::caption(fmt::format("Designs: {} of {}", designs.size(), design_limit(game.rules())));
    for (std::size_t number = 0; number < designs.size(); ++number) {
        const ui::Scope scope(number);
        const Design& design = designs[number];
        const ui::Touch row = ui::list_row("design", 46, number == bench_->number, design.type.name);
        const float room = row.box.size().x - 54;
        draw_ship_art(ui::canvas(), row.box.at(anchor::left) + Vec{25, 0}, 18, look_of(game.rules(), design.blueprint),
                      game.view().seat, {.thrust = 0});
        ui::draw_text(ui::canvas(), row.box.min + Vec{52, 5}, ui::fitted(design.type.name, Font::strong, room),
                      Font::strong);
        ui::draw_text(ui::canvas(), row.box.min + Vec{52, 25},
                      design.built                  ? "built"
                      : unordered_.contains(number) ? "changes not ordered"
                                                    : "can still change",
                      Font::small, ink::muted);
        if (row.pressed && number != bench_->number) put_on_bench(game, {number, design.blueprint});
        ui::gap(-5);
    }
    ui::gap(3);
    if (designs.size() < design_limit(game.rules()) &&
        small_button(unordered_.contains(std::nullopt) ? "Back to the new design" : "New design", 0,
                     "It starts as the one that is advised against the ships that you have seen.", true,
                     original(game) == nullptr ? ui::Look::chosen : ui::Look::normal)) {
        put_on_bench(game, new_design(game.planner()));
    }
    if (designs.empty()) return;
    section("The empire builds");
    draw_pattern_controls(game, {});
    ui::paragraph("A star's panel can tell it otherwise.", Font::small, ink::faint);
}

void Designer::draw_slots(const GameScreen& game, bool fixed) {
    std::vector<CardId>& modules = bench_->blueprint.modules;
    const int slots = game.rules().designs.hulls[bench_->blueprint.hull].slots;
    const float side = std::min(48.0F, ui::share_of_room(slots));
    std::optional<int> emptied;
    for (int slot = 0; slot < slots; ++slot) {
        const ui::Scope scope(slot);
        if (slot > 0) ui::same_line();
        const Card* card = slot < std::ssize(modules) ? &game.rules().discoveries[modules[slot]] : nullptr;
        const std::string name = card != nullptr ? card->name : "";
        const ui::Touch touched =
            ui::touch("slot", {side, side}, {.enabled = card != nullptr && !fixed, .words = name});
        ui::tooltip(card == nullptr ? "An empty slot" : fixed ? card->name : card->name + ". Click to take it out.");
        if (card != nullptr) draw_card_picture(ui::canvas(), touched.box, *card, touched.hovered ? 0.5F : 1);
        if (card == nullptr) ui::draw_box(ui::canvas(), touched.box, ink::well, ink::edge);
        if (touched.pressed) emptied = slot;
    }
    if (emptied) modules.erase(modules.begin() + *emptied);
}

void Designer::draw_modules(const GameScreen& game) {
    Blueprint& blueprint = bench_->blueprint;
    const int slots = game.rules().designs.hulls[blueprint.hull].slots;
    const bool full = std::ssize(blueprint.modules) >= slots;
    section(full ? "Click a module to put it in the last slot" : "Click a module to fit it");
    for (const CardId id : cards_of_kind(game.view(), game.orders(), Card::Kind::module)) {
        const Card& card = game.rules().discoveries[id];
        const ui::Touch row = ui::list_row(card.key, 32, false, card.name);
        ui::tooltip(card_text(game.rules(), card));
        const Vec left = row.box.at(anchor::left);
        draw_card_icon(ui::canvas(), left + Vec{16, 0}, 11, card);
        const Rect name =
            ui::draw_text(ui::canvas(), left + Vec{36, 0}, card.name, Font::label, ink::text, anchor::left);
        ui::draw_text(ui::canvas(), name.at(anchor::right) + Vec{10, 0},
                      ui::fitted(card_text(game.rules(), card), Font::small, row.box.max.x - name.max.x - 14),
                      Font::small, ink::muted, anchor::left);
        ui::gap(-6);
        if (!row.pressed) continue;
        blueprint.modules.resize(std::min<std::size_t>(blueprint.modules.size(), slots - 1));
        blueprint.modules.push_back(id);
    }
}

void Designer::draw_bench(GameScreen& game) {
    const Ruleset& rules = game.rules();
    Blueprint& blueprint = bench_->blueprint;
    const bool fixed = original(game) != nullptr && original(game)->built;
    const Rect stage = ui::reserve({0, bench_stage_height(game, fixed)});
    draw_blueprint_sheet(ui::canvas(), stage, rules, blueprint, game.view().seat);
    if (fixed) {
        ui::paragraph(fmt::format("The {} has been built, and can no longer change.", blueprint.name));
        return draw_slots(game, true);
    }
    ui::text_field("design name", blueprint.name,
                   {.hint = "Name", .width = ui::share_of_room(2), .max_characters = max_design_name});
    ui::same_line();
    static const std::vector<std::string> classes{"Attack", "Defence"};
    if (int chosen = static_cast<int>(blueprint.ship_class); ui::segments("class", chosen, classes)) {
        blueprint.ship_class = built_classes[chosen];
    }
    ui::tooltip("Whose place it takes in shipyards. The defence class stands in front, and is hit first.");
    std::vector<std::string> hulls;
    hulls.reserve(rules.designs.hulls.size());
    for (const Hull& hull : rules.designs.hulls) {
        hulls.push_back(ui::cramped() ? hull.name : plural(hull.slots, "{1} · {0} slot", "{1} · {0} slots", hull.name));
    }
    if (int chosen = static_cast<int>(blueprint.hull); ui::segments("hull", chosen, hulls)) {
        if (const int shed = change_hull(rules, blueprint, chosen, modules_); shed > 0) {
            game.context.notify(plural(shed, "{} module has no slot on this hull. A larger one gets it back.",
                                       "{} modules have no slot on this hull. A larger one gets them back."));
        }
    }
    draw_slots(game, false);
    draw_modules(game);
}

void Designer::draw_trials(GameScreen& game) const {
    Blueprint blueprint = bench_->blueprint;
    blueprint.name = "Draft";
    if (const Result<> sound = check_fittings(game.rules(), blueprint); !sound) {
        return ui::paragraph(sound.error() + ".", Font::body, ink::warning);
    }
    const ShipType type = design_of(game.rules(), blueprint).type;
    draw_design_figures(game.view(), type);
    section("Odds at equal cost");
    ui::tooltip(
        "Two fleets of one cost and one level, each with an escort of stock ships of the other class. The figure is "
        "the "
        "mean of attacking and defending. Speed and mending do not count in it.");
    for (const Opponent& other : opponents_of(game.planner(), bench_->number)) draw_duel(game, type, other);
}

void Designer::draw_order_button(GameScreen& game) {
    const DesignOrder design = wanted();
    const Design* had = original(game);
    const bool unchanged = had != nullptr && had->blueprint == design.blueprint;
    const PatternOrder pattern{std::nullopt, design.blueprint.ship_class, pattern_of(design.number)};
    if (unchanged && game.planner().empire().odyssey.patterns[index(pattern.ship_class)] == pattern.pattern) {
        if (ui::button("Done", {.size = {0, 52}, .detail = "Your shipyards build it"})) {
            game.control.open(GameDialog::none);
        }
        return;
    }
    const Draft::Change change = [&](Orders& all) {
        unchanged ? set_pattern(game.view(), all, pattern) : set_design(game.view(), all, design);
    };
    Result<> allowed = game.planner().allows(change);
    // Designs are too few to spend one on a copy.
    for (const Design& other : designs_of(game)) {
        const Blueprint& its = other.blueprint;
        if (!unchanged && &other != had && its.hull == design.blueprint.hull && its.ship_class == pattern.ship_class &&
            std::ranges::is_permutation(its.modules, design.blueprint.modules)) {
            allowed = std::unexpected("You have it already: the " + its.name);
        }
    }
    const std::string detail = !allowed                                  ? allowed.error()
                               : pattern.ship_class == ShipClass::attack ? "As the empire's attack ship"
                                                                         : "As the empire's defence ship";
    if (!ui::button("Build it", {.look = ui::Look::primary,
                                 .size = {0, 52},
                                 .enabled = allowed.has_value(),
                                 .detail = detail,
                                 .tip = allowed ? "" : detail}) ||
        !game.control.order(change)) {
        return;
    }
    bench_.reset();
    take_up(game);
    put_on_bench(game, design);
}

void Designer::frame(GameScreen& game) {
    const ui::Modal modal("designer", "Ship designer", {1060, 640});
    take_up(game);
    follow_undo(game);
    carry_on_if_built(game);
    const float list_width = ui::cramped() ? 150 : 210;
    const float trials_width = ui::cramped() ? 180 : 280;
    const float spacing = ui::cramped() ? 6 : 18;
    {
        const ui::Region list("list", {list_width, 0});
        draw_list(game);
    }
    ui::same_line(spacing);
    {
        const ui::Region bench("bench", {-trials_width - spacing, 0});
        draw_bench(game);
    }
    ui::same_line(spacing);
    const ui::Region side("side");
    {
        const ui::Region trials("trials", {0, -60});
        draw_trials(game);
    }
    draw_order_button(game);
    if (!modal.dismissed()) return;
    game.control.open(GameDialog::none);
    if (const std::vector<DesignOrder> waiting = begun(game.rules()); !waiting.empty()) {
        game.context.notify(fmt::format("Your work on the {} stays in the designer. It is no order until “Build it”.",
                                        waiting.back().blueprint.name));
    }
}

}  // namespace brawl::client
