#include "client/map/fitted_name.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/spells.hpp"

// The seat's people and cards, and what it knows of its rivals'.
namespace brawl::client {
namespace {

constexpr float lore_indent = 48;

/// A name over its words, with room at the left for a picture, whose centre it gives.
Vec lore_row(std::string_view name, Ink colour, std::string_view words) {
    const Rect picture = ui::reserve({lore_indent - 8, 38});
    ui::same_line();
    ImGui::BeginGroup();
    ui::paragraph(name, Font::strong, colour);
    ui::gap(-7);
    ui::paragraph(words, Font::small);
    ImGui::EndGroup();
    return picture.centre();
}

void list_cards(const Ruleset& rules, CardSet cards, Whose whose) {
    cards.for_each([&](CardId id) {
        const Card& card = rules.discoveries[id];
        const std::string kind = card.kind == Card::Kind::spell ? fmt::format("spell, {} aether", card.aether)
                                                                : std::string(card_kind_names[index(card.kind)]);
        const Vec centre =
            lore_row(fmt::format("{} · {}", card.name, kind), card_ink(card.kind), card_text(rules, card, whose));
        draw_card_picture(ui::canvas(), around(centre, 19), card);
    });
}

void list_design(const Ruleset& rules, const Design& design, SeatId owner) {
    const Vec centre =
        lore_row(design.type.name, ui::seat_ink(owner),
                 fmt::format("{}\n{}", blueprint_text(rules, design.blueprint), ship_figures(design.type)));
    draw_ship_art(ui::canvas(), centre, 19, look_of(rules, design.blueprint), owner);
}

void draw_own_lore(GameScreen& game) {
    const Ruleset& rules = game.rules();
    ui::caption(game.name_of(game.view().seat));
    if (const auto id = game.view().empire.odyssey.lore.people) {
        const People& people = rules.peoples[*id];
        draw_people_emblem(ui::canvas(), lore_row(people.name, ink::text, people_text(rules, people)), 19, people);
    }
    if (!rules.discoveries.enabled) return;
    section("Discoveries");
    const CardSet cards = cards_under(game.view(), game.orders());
    if (cards == CardSet{}) ui::paragraph("None yet. Each level offers a choice of cards.", Font::small);
    list_cards(rules, cards, Whose::own);
    const std::vector<Design>& designs = game.planner().empire().odyssey.designs;
    if (!game.control.can_design()) return;
    section("Designs");
    if (game.control.can_order() && small_button(game.with_key("Ship designer", Command::designer), ui::snug, ""))
        game.control.open(GameDialog::designer);
    for (const Design& design : designs) list_design(rules, design, *game.view().seat);
}

void draw_rivals_lore(const GameScreen& game, SeatId seat) {
    const Ruleset& rules = game.rules();
    const SeatView& rival = game.view()[seat];
    ui::seat_label(seat, fitted_name(game.name_of(seat), Font::strong, ui::room() - 20));
    if (rival.lore.people) {
        const People& people = rules.peoples[*rival.lore.people];
        const Vec centre =
            lore_row(people.name, ink::text, effect_text(rules, people.effect, people.amount, Whose::rivals));
        draw_people_emblem(ui::canvas(), centre, 19, people);
    }
    list_cards(rules, rival.lore.cards, Whose::rivals);
    for (const std::optional<Design>& design : rival.designs) {
        if (design) list_design(rules, *design, seat);
    }
    ui::divider();
}

}  // namespace

void draw_lore_dialog(GameScreen& game) {
    const ui::Modal modal("lore", "Peoples and discoveries", {980, 620});
    const bool has_seat = game.view().seat.has_value();
    if (has_seat) {
        const ui::Region own("own", {ui::share_of_room(2) - 12, 0});
        draw_own_lore(game);
    }
    if (has_seat) ui::same_line(20);
    const ui::Region others("others");
    ui::caption(has_seat ? "The others" : "The seats");
    ui::tooltip("Peoples and doctrines are public. A design is secret until you see one of its ships.");
    for (const SeatId seat : first_seats(game.view().seats.size())) {
        if (seat != game.view().seat && !game.view()[seat].out) draw_rivals_lore(game, seat);
    }
    if (modal.dismissed()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
