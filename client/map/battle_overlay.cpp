#include "client/map/battle_overlay.hpp"

#include <fmt/format.h>

#include "client/map/brush.hpp"
#include "client/map/fitted_name.hpp"
#include "client/session/words/news.hpp"
#include "client/ui/control_list.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

constexpr float seconds_on_result = 2.2F;

/// The viewer stands on the left, and otherwise the attacker.
int left_side_of(const View& view, const BattleReport& report) {
    return view.seat && report.defender == view.seat ? 1 : 0;
}

bool went_well(const View& view, const BattleReport& report) {
    return (report.battle.result == BattleResult::captured) == (left_side_of(view, report) == 0);
}

std::string result_words(const View& view, const BattleReport& report) {
    const std::string star = star_name(view, report.star);
    if (report.battle.result == BattleResult::retreated) return fmt::format("The attack on {} falls back", star);
    if (report.battle.result == BattleResult::held) {
        const bool wiped_out = report.battle.defenders_left.empty() && report.battle.attackers_left.empty();
        return wiped_out ? fmt::format("Both fall, so {} holds", star) : fmt::format("{} holds", star);
    }
    return left_side_of(view, report) == 1 ? fmt::format("{} is lost", star) : fmt::format("{} is taken", star);
}

void mark_battle_star(const StarMap& map, StarId star) {
    ui::background().AddRectFilled(ui::screen().min, ui::screen().max, ui::faded(ui::ink::space, 0.4F));
    if (!map.view().stars.contains(star)) return;
    const Vec centre = map.place_of(star);
    ui::draw_glow(ui::background(), centre, map.radius() * 3.2F, ui::faded(ui::ink::warning, 0.35F));
    draw_broken_ring(centre, map.radius() + 5, 4, 0.75F, ui::ink::warning, 2.4F);
    draw_ripple(centre, map.radius() + 5, static_cast<float>(std::fmod(ui::ambient_time() / 1.6, 1)), ui::ink::warning);
}

}  // namespace

void BattleOverlay::play(std::vector<BattleReport> battles, Ending ending, Turn fought) {
    battles_ = std::move(battles);
    fought_ = fought;
    ending_ = ending;
    begin(0);
}

void BattleOverlay::begin(std::size_t battle) {
    if (battle >= battles_.size()) close();
    current_ = battle;
    script_.reset();
    time_ = -0.75F;
    result_seconds_ = 0;
    ui::request_frame();
}

void BattleOverlay::advance(Context& context, const View& view) {
    const float before = time_;
    if (!ui::reduced_motion()) {
        // A long battle plays faster, so that none takes much over six seconds.
        time_ += ui::frame_seconds() / std::clamp(6.0F / std::max(1, script_->acts()), 0.4F, 1.0F);
    } else if (time_ < 0) {
        time_ = script_->end();
    }
    const auto passed = [&](float moment) { return before < moment && moment <= time_; };
    const auto sound_for = [&](Sound sound, auto&& happens) {
        if (!ui::reduced_motion() && std::ranges::any_of(script_->shots, happens)) context.play(sound);
    };
    using Shot = BattleScript::Shot;
    sound_for(Sound::shot, [&](const Shot& shot) { return passed(std::floor(shot.fired)); });
    sound_for(Sound::explosion,
              [&](const Shot& shot) { return shot.effect == Shot::Effect::hit && passed(shot.lands()); });
    sound_for(Sound::shield,
              [&](const Shot& shot) { return shot.effect == Shot::Effect::blocked && passed(shot.lands()); });
    if (passed(script_->acts()) && took_part(view, report())) {
        context.play(went_well(view, report()) ? Sound::captured : Sound::lost);
    }
    if (decided()) result_seconds_ += ui::frame_seconds();
    if (result_seconds_ < seconds_on_result && (decided() || !ui::reduced_motion())) ui::request_frame();
}

void BattleOverlay::frame(Context& context, StarMap& map, const SeatNames& names, OddsCache& odds_cache,
                          const std::string& note) {
    const View& view = map.view();
    const Rect screen = ui::screen();
    // A band across the screen, with room above it for the star on the map.
    const Vec size{screen.size().x, std::round(std::clamp(screen.size().y * 0.72F, 296.0F, 760.0F))};
    const Vec corner{0, screen.max.y - size.y};
    if (!script_) {
        script_ = stage_battle(*view.rules, report().battle);
        const Vec above_panel{screen.centre().x, corner.y * 0.5F};
        if (const StarView* star = view.stars.find(report().star)) {
            map.camera.look_at(in_squares(star->position), above_panel - map.camera.window().centre());
        }
    }
    advance(context, view);
    mark_battle_star(map, report().star);

    const ui::Panel panel("battle", {.at = corner, .size = size, .padding = {0, 0}, .rounding = 0, .framed = false});
    ui::Canvas& on = ui::canvas();
    const Rect band{corner, screen.max};
    const float head = ui::cramped() ? 72 : 112;
    const float margin = ui::cramped() ? 12 : std::max(32.0F, (size.x - 1500) / 2);
    const Rect box{corner + Vec{margin, ui::cramped() ? 6.0F : 16.0F},
                   band.max - Vec{margin, ui::cramped() ? 4.0F : 14.0F}};
    const BattleStage stage =
        stage_for(view, report(), {{box.min.x, corner.y + head}, box.max - Vec{0, 54}}, left_side_of(view, report()));
    if (!painter_) painter_.emplace();
    on.PushClipRect(band.min, band.max);
    painter_->draw_scenery(on, band, map.sky(), stage);
    const Ink dark = ui::faded(ui::ink::space, 0.85F);
    shade_down(on, {corner, {band.max.x, corner.y + head + 16}}, dark, ui::faded(dark, 0));
    shade_down(on, {{0, box.max.y - 80}, band.max}, ui::faded(dark, 0), dark);
    painter_->draw_fleets(on, *script_, stage, time_);
    const auto side_ink = [&](int place) { return ui::seat_ink(stage.seats[(stage.left_side + place) % 2]); };
    shade_across(on, {corner, {band.max.x, corner.y + 2}}, side_ink(0), side_ink(1));
    on.PopClipRect();

    draw_heading(box, view, names, odds_cache);
    for (const int side : {0, 1}) draw_side(box, view, names, side);
    if (!note.empty()) {
        const Vec half = ui::text_size(note, ui::Font::small, box.size().x - 40) * 0.5F + Vec{12, 5};
        const Vec middle{box.centre().x, ui::cramped() ? stage.box.min.y + half.y : corner.y - half.y - 8};
        ui::draw_box(ui::foreground(), {middle - half, middle + half}, dark);
        ui::list_banner(note, {middle - half, middle + half});
        ui::draw_text(ui::foreground(), middle, note, ui::Font::small, ui::ink::warning, ui::anchor::centre,
                      box.size().x - 40);
    }
    draw_controls(context, box);
}

void BattleOverlay::draw_heading(Rect box, const View& view, const SeatNames& names, OddsCache& odds_cache) const {
    const Battle& battle = report().battle;
    const bool defends = left_side_of(view, report()) == 1;
    std::optional<double> chance;
    if (const auto odds = odds_cache.ask(battle.attacker, battle.defender))
        chance = defends ? 1 - odds->win : odds->win;
    const std::string who = took_part(view, report()) ? "you" : seat_label(view, names, report().attacker);
    const std::string odds = fmt::format("{} had {} to {}", who, chance_text(chance), defends ? "hold" : "win");

    const int rounds = static_cast<int>(battle.rounds.size());
    const int act = static_cast<int>(std::max(0.0F, time_));
    const int round = act + 1 - script_->acts_before_rounds();
    std::string progress = round > 0 ? fmt::format("Round {}", round) : "Minefields fire";
    if (script_->is_opening(act)) progress = "Opening volley";
    if (decided()) progress = plural(rounds, "After {} round", "After {} rounds");
    if (decided() && rounds == 0) {
        progress = script_->has_opening        ? "In the opening volley"
                   : script_->opens_with_mines ? "In the minefields"
                                               : "Not a shot fired";
    }
    Ink ink = ui::ink::text;
    if (decided() && took_part(view, report())) ink = went_well(view, report()) ? ui::ink::good : ui::ink::danger;
    const std::string title = decided() ? result_words(view, report()) : "Battle of " + star_name(view, report().star);
    const Vec top = box.at(ui::anchor::top);
    const ui::Font font = ui::cramped() ? ui::Font::heading : ui::Font::title;
    const Rect words =
        ui::draw_text(ui::canvas(), top, ui::fitted(title, font, box.size().x * 0.44F), font, ink, ui::anchor::top);
    const Rect line = ui::draw_text(ui::canvas(), words.at(ui::anchor::bottom) + Vec{0, 3}, progress + " · " + odds,
                                    ui::Font::small, ui::mixed(ui::ink::text, ui::ink::muted, 0.4F), ui::anchor::top);
    draw_rounds(line.at(ui::anchor::bottom) + Vec{0, 12});
}

/// A mark for each act that has begun. Marks for the rest would give away how long the battle lasts.
void BattleOverlay::draw_rounds(Vec centre) const {
    const int acts = std::min(script_->acts(), static_cast<int>(std::floor(time_)) + 1);
    const Brush row{ui::canvas(), centre, std::min(16.0F, 240.0F / std::max(1, acts))};
    for (int act = 0; act < acts; ++act) {
        row.polygon({act - (acts - 1) * 0.5F, 0}, 0.3F, 4, ui::ink::warning);
    }
}

void BattleOverlay::draw_side(Rect box, const View& view, const SeatNames& names, int side) const {
    const Battle& battle = report().battle;
    const Force& force = side == 0 ? battle.attacker : battle.defender;
    const std::optional<SeatId> seat = side == 0 ? report().attacker : report().defender;
    const float edge = side == left_side_of(view, report()) ? 0 : 1;
    const Vec pivot{edge, 0};
    const Vec top = box.at(pivot);
    ui::Canvas& on = ui::canvas();

    Label name;
    if (seat) name.emblem(*seat, ui::seat_ink(seat));
    const Roster roster = roster_of(view, seat);
    const ShipTypeIndex guardian = view.rules->ships.size();
    const bool creature = !seat && guardian < roster.size() && force.ships[guardian] > 0;
    name.words(fitted_name(creature ? roster[guardian].name : seat_label(view, names, seat), ui::Font::strong,
                           ui::cramped() ? 130 : 200),
               ui::Font::strong, ui::seat_ink(seat));
    // The count of ships stands at the edge, with the name and the dice beside it and a bar below.
    const float inward = 1 - 2 * edge;
    const ui::Font figures = ui::cramped() ? ui::Font::heading : ui::Font::title;
    Ships lost = script_->lost_by(side, time_);
    if (decided()) lost = side == 0 ? attacker_losses(battle) : defender_losses(battle);
    const int left = force.ships.total() - lost.total();
    const float indent = ui::text_size(grouped(force.ships.total()), figures).x + 14;
    ui::draw_text(on, top, grouped(left), figures, left > 0 ? ui::ink::text : ui::ink::faint, pivot);
    name.draw(on, top + Vec{inward * indent, ui::cramped() ? 3.0F : 0}, pivot);
    std::string dice =
        creature && force.ships.total() == 1
            ? plural(roster[guardian].hits, "{} hit · {}% to hit", "{} hits · {}% to hit", force.attack_chance)
            : plural(force.ships.total(), "of {} ship · {}% to hit", "of {} ships · {}% to hit", force.attack_chance);
    if (force.defence_chance != force.attack_chance) dice += fmt::format(", {}% to block", force.defence_chance);
    ui::draw_text(on, top + (ui::cramped() ? Vec{0, 28} : Vec{inward * indent, 20}), dice, ui::Font::small,
                  ui::ink::muted, pivot);
    // Both bars have one scale, so the larger fleet has the longer bar.
    const float each = box.size().x * 0.26F /
                       static_cast<float>(std::max({1, battle.attacker.ships.total(), battle.defender.ships.total()}));
    const auto bar = [&](int ships, Ink ink) {
        const Rect filled = spanning(top + Vec{0, 48}, top + Vec{inward * each * ships, 55});
        if (ships > 0) on.AddRectFilled(filled.min, filled.max, ink, 2);
    };
    bar(force.ships.total(), ui::faded(ui::ink::white, 0.14F));
    bar(left, ui::seat_ink(seat));

    const std::string losses = lost.empty() ? "No losses" : "Lost " + describe(roster, lost);
    ui::draw_text(on, box.at({edge, 1}) - Vec{0, 48}, ui::fitted(losses, ui::Font::label, box.size().x * 0.49F),
                  ui::Font::label, lost.empty() ? ui::ink::muted : ui::ink::text, pivot);
}

void BattleOverlay::offer_stills(Commands& commands, Rect box) {
    const std::string keys = fmt::format("{} and {}", commands.keymap.hint(Command::cursor_left),
                                         commands.keymap.hint(Command::cursor_right));
    ui::draw_text(ui::canvas(), box.max - Vec{0, 22}, keys + (ui::cramped() ? ": rounds" : " step through the rounds"),
                  ui::Font::label, ui::ink::warning, ui::anchor::top_right);
    const int steps = commands.pressed(Command::cursor_left) ? -1 : commands.pressed(Command::cursor_right) ? 1 : 0;
    if (steps == 0) return;
    time_ = script_->still_from(time_, steps);
    ending_ = Ending::waits;
    ui::request_frame();
}

void BattleOverlay::draw_controls(Context& context, Rect box) {
    Commands& commands = context.commands;
    if (ui::reduced_motion() && script_->acts() > 0) offer_stills(commands, box);
    if (script_->ships_per_mark > 1) {
        ui::draw_text(ui::canvas(), box.at(ui::anchor::bottom_left) - Vec{0, 22},
                      fmt::format("A hull is {} ships", script_->ships_per_mark), ui::Font::small, ui::ink::faint);
    }
    constexpr float width = 150;
    ImGui::SetCursorScreenPos(box.at(ui::anchor::bottom) - Vec{width * 1.5F + 8, 28});
    const auto control = [&](const std::string& words, Command command) {
        const bool clicked = ui::button(fmt::format("{} · {}", words, commands.keymap.hint(command)),
                                        {.look = ui::Look::quiet, .size = {width, 28}, .font = ui::Font::small});
        ui::same_line();
        return clicked || commands.pressed(command);
    };
    const bool last = current_ + 1 == battles_.size();
    const std::string onward = last ? "Close" : fmt::format("Next ({} of {})", current_ + 2, battles_.size());
    const bool again = control("Watch again", Command::watch_battles);
    const bool next = control(decided() ? onward : "Result", Command::confirm) || clicked_map(ImGuiMouseButton_Left);
    const bool skip = control("Skip all", Command::back) || commands.pressed(Command::end_turn);
    // A pointer on its way to a button keeps the result up.
    if (ImGui::IsWindowHovered() && length_of(ImGui::GetIO().MouseDelta) > 0) result_seconds_ = 0;
    if (skip) {
        close();
    } else if (again) {
        ending_ = Ending::waits;
        const float first_still = script_->still_from(0, 0);
        begin(current_);
        if (ui::reduced_motion()) time_ = first_still;
    } else if (next && !decided()) {
        time_ = script_->end();
        ui::request_frame();
    } else if (next || (result_seconds_ >= seconds_on_result && ending_ == Ending::moves_on)) {
        begin(current_ + 1);
    }
}

}  // namespace brawl::client
