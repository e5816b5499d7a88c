#include "client/map/odyssey/landmarks.hpp"
#include "client/map/strokes.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/order_check.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

constexpr float spell_height = 40;

void draw_spell(GameScreen& game, CardId id, float width) {
    GameController& control = game.control;
    const Card& card = game.rules().discoveries[id];
    const Cast* cast = find_cast(game.orders(), id);
    const bool in_hand = control.tool() == Tool::cast && control.spell() == id;
    const bool affordable = can_afford(game.view(), game.orders(), id);
    const std::string state =
        cast != nullptr ? "on " + star_name(game.view(), cast->star) : fmt::format("{} aether", card.aether);
    const ui::Touch touched =
        ui::touch("spell", {width - (cast != nullptr ? 20 : 0), spell_height}, {.words = card.name});
    ui::tooltip(fmt::format("{} · {}\n{}\n{}", card.name, state, card_text(game.rules(), card),
                            game.with_key("Click it, then a star", Command::next_spell)));
    const float opacity = affordable ? 1 : 0.45F;
    const Rect box{touched.box.min, touched.box.min + Vec{width, spell_height}};
    ui::Canvas& on = ui::canvas();
    ui::draw_box(on, box,
                 ui::mixed(ink::well, aether_ink,
                           in_hand || cast != nullptr ? 0.3F
                           : touched.hovered          ? 0.16F
                                                      : 0.07F),
                 in_hand ? ink::white : ui::faded(aether_ink, 0.6F * opacity), 8);
    draw_card_icon(on, box.at(anchor::left) + Vec{19, 0}, 12, card, opacity);
    if (const float room = touched.box.size().x - 40; room > 24) {
        ui::draw_text(on, box.min + Vec{37, 4}, ui::fitted(card.name, Font::label, room), Font::label,
                      ui::faded(ink::text, opacity));
        ui::draw_text(on, box.min + Vec{37, 21}, ui::fitted(state, Font::small, room), Font::small,
                      ui::faded(aether_ink, opacity));
    }
    if (touched.pressed) control.take_spell(id);
    if (cast == nullptr) return;
    ui::same_line(0);
    if (ui::icon_button("call off", ui::Icon::close,
                        {.look = ui::Look::quiet, .size = {20, spell_height}, .tip = "Call it off"})) {
        control.order([&](Orders& all) { set_cast(all, id, std::nullopt); });
    }
}

}  // namespace

float draw_spell_bar(GameScreen& game, float foot) {
    const std::vector<CardId> spells = cards_of_kind(game.view(), game.orders(), Card::Kind::spell);
    if (spells.empty() || !game.control.can_order()) return foot;
    const Rect free = game.map.camera.window();
    const float width =
        std::clamp(std::floor((free.size().x - 12) / static_cast<float>(spells.size())) - 6, 54.0F, 140.0F);
    const ui::Panel panel("spells",
                          {.at = {free.centre().x, foot}, .pivot = anchor::bottom, .padding = {2, 2}, .framed = false});
    for (const CardId spell : spells) {
        const ui::Scope scope(index(spell));
        if (spell != spells.front()) ui::same_line(6);
        draw_spell(game, spell, width);
    }
    return panel.box().min.y - 4;
}

void draw_spell_targets(const GameScreen& game) {
    if (game.control.tool() != Tool::cast) return;
    const Spell spell = game.rules().discoveries[game.control.spell()].spell;
    const auto turn = static_cast<float>(ui::ambient_time() * 0.6);
    for (const StarView& star : game.view().stars) {
        if (!check_spell_target(game.view(), spell, star.id)) continue;
        // Any wider, it would cut through the star's name.
        const float radius = reach_of(star.body, game.map.radius()) + 3.5F;
        const bool under_cursor = game.control.cursor().leads && game.control.cursor().star == star.id;
        for (const Vec place : game.map.places_of(star.id)) {
            if (!ui::screen().grown(radius).contains(place)) continue;
            ui::draw_glow(ui::background(), place, radius * 2.2F, ui::faded(aether_ink, 0.4F));
            draw_broken_ring(place, radius, 6, 0.7F, under_cursor ? ink::white : aether_ink, under_cursor ? 3 : 2.4F,
                             turn);
        }
    }
}

}  // namespace brawl::client
