#include "client/map/fitted_name.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "client/panels/rivals_page.hpp"
#include "client/panels/tiles.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/spells.hpp"

// The seat's people and cards, and what it knows of its rivals'.
namespace brawl::client {
namespace {

constexpr float lore_padding = 10;

/// What the view shows of one seat.
struct SeatLore {
    SeatId seat{};
    Whose whose = Whose::rivals;
    const People* people = nullptr;
    std::vector<const Card*> cards;
    std::vector<const Design*> designs;
};

SeatLore lore_of_seat(const GameScreen& game, SeatId seat) {
    const View& view = game.view();
    const bool own = seat == view.seat;
    const Lore& known = own ? view.empire.odyssey.lore : view[seat].lore;
    SeatLore lore{.seat = seat, .whose = own ? Whose::own : Whose::rivals};
    if (known.people) lore.people = &game.rules().peoples[*known.people];
    const CardSet cards = own ? cards_under(view, game.orders()) : known.cards;
    cards.for_each([&](CardId id) { lore.cards.push_back(&game.rules().discoveries[id]); });
    if (own) {
        for (const Design& design : game.planner().empire().odyssey.designs) lore.designs.push_back(&design);
        return lore;
    }
    for (const std::optional<Design>& design : view[seat].designs) {
        if (design) lore.designs.push_back(&*design);
    }
    return lore;
}

/// Its face, name and people, over a mark for each card. Says whether it was pressed.
bool lore_seat_row(const GameScreen& game, const SeatLore& lore, bool chosen) {
    const ui::Scope scope(index(lore.seat));
    const std::string name = game.name_of(lore.seat);
    const ui::Touch row = ui::list_row("seat", lore.cards.empty() ? 54 : 78, chosen, name);
    ui::gap(-4);
    if (!ImGui::IsItemVisible()) return row.pressed;
    ui::Canvas& on = ui::canvas();
    const Vec corner = row.box.min;
    const float width = row.box.size().x;
    const Ink colour = ui::seat_ink(lore.seat);
    draw_seat_face(game, {corner + Vec{5, 5}, corner + Vec{49, 49}}, lore.seat);
    ui::draw_emblem(on, corner + Vec{65, 17}, 5, lore.seat, colour);
    ui::draw_text(on, corner + Vec{78, 9}, fitted_name(name, Font::label, width - 82), Font::label, colour);
    if (lore.people != nullptr) {
        draw_people_emblem(on, corner + Vec{65, 37}, 8, *lore.people);
        ui::draw_text(on, corner + Vec{78, 29}, ui::fitted(lore.people->name, Font::small, width - 82), Font::small);
    }
    const float step = std::min(21.0F, (width - 16) / std::max<float>(1, lore.cards.size()));
    for (std::size_t place = 0; place < lore.cards.size(); ++place) {
        draw_card_icon(on, corner + Vec{8 + step * (place + 0.5F), 64}, std::min(8.5F, step * 0.55F),
                       *lore.cards[place]);
    }
    return row.pressed;
}

void draw_people_banner(const Ruleset& rules, const SeatLore& lore) {
    const People& people = *lore.people;
    const float radius = ui::cramped() ? 32 : 44;
    const float indent = 2 * radius + 38;
    const float wrap = ui::room() - indent - 14;
    const Card* module = people.module && rules.designs.enabled ? &rules.discoveries[*people.module] : nullptr;
    const std::string trait = effect_text(rules, people.effect, people.amount, lore.whose);
    const std::string secret =
        module != nullptr ? fmt::format("Only they can discover the {}: {}", module->name, card_text(rules, *module))
                          : "";
    const float height = 54 + ui::text_size(people.story, Font::small, wrap).y +
                         ui::text_size(trait, Font::strong, wrap).y +
                         (module != nullptr ? ui::text_size(secret, Font::small, wrap - 24).y + 6 : 0);
    const std::string words = fmt::format("{} · {}", people.name, people.story);
    const ui::Touch banner = ui::touch("people", {0, std::max(height, 2 * radius + 20)}, {.words = words});
    ui::Canvas& on = ui::canvas();
    const Ink colour = ui::seat_ink(lore.seat);
    const Vec badge = banner.box.at(anchor::left) + Vec{radius + 18, 0};
    draw_tile(banner.box, colour);
    ui::draw_glow(on, badge, radius + 18, ui::faded(colour, 0.6F));
    draw_people_emblem(on, badge, radius, people);
    Vec pen = banner.box.min + Vec{indent, 11};
    pen.y = ui::draw_text(on, pen, ui::fitted(people.name, Font::heading, wrap), Font::heading, colour).max.y;
    pen.y = ui::draw_text(on, pen, people.story, Font::small, ink::muted, anchor::top_left, wrap).max.y + 7;
    pen.y = ui::draw_text(on, pen, trait, Font::strong, ink::text, anchor::top_left, wrap).max.y + 6;
    if (module == nullptr) return;
    draw_card_icon(on, pen + Vec{8, 8}, 8, *module);
    ui::draw_text(on, pen + Vec{24, 0}, secret, Font::small, card_ink(module->kind), anchor::top_left, wrap - 24);
}

/// Rows of tiles at least this wide, each row as tall as its tallest. They take the focus, so the keyboard can scroll.
template <class Item, class Height, class Draw>
void lay_out_tiles(const std::vector<const Item*>& items, float least_width, Height height_of_item, Draw draw) {
    const int columns = std::max(1, static_cast<int>((ui::room() + 8) / (least_width + 8)));
    const float width = ui::share_of_room(columns);
    for (std::size_t first = 0; first < items.size(); first += columns) {
        const std::size_t end = std::min(items.size(), first + columns);
        float height = 0;
        for (std::size_t place = first; place < end; ++place)
            height = std::max(height, height_of_item(*items[place], width));
        for (std::size_t place = first; place < end; ++place) {
            const ui::Scope scope(place);
            if (place > first) ui::same_line();
            draw(*items[place], Vec{width, height});
        }
    }
}

void draw_known_cards(const Ruleset& rules, const SeatLore& lore) {
    constexpr float picture = 60;
    const auto height = [&](const Card& card, float width) {
        return picture + 37 +
               ui::text_size(card_text(rules, card, lore.whose), Font::small, width - 2 * lore_padding).y;
    };
    lay_out_tiles(lore.cards, 156, height, [&](const Card& card, Vec size) {
        const std::string words = fmt::format("{} · {}", card.name, card_kind_names[index(card.kind)]);
        const Rect box = ui::touch("known card", size, {.words = words}).box;
        if (!ImGui::IsItemVisible()) return;
        ui::Canvas& on = ui::canvas();
        const float wrap = size.x - 2 * lore_padding;
        const Vec pen = box.min + Vec{lore_padding, picture + 7};
        draw_tile(box, card_ink(card.kind));
        draw_card_picture(on, {box.min + Vec{4, 4}, {box.max.x - 4, box.min.y + picture}}, card);
        const std::string kind = card.kind == Card::Kind::spell ? fmt::format("{} aether", card.aether)
                                                                : std::string(card_kind_names[index(card.kind)]);
        const Rect tag =
            ui::draw_text(on, pen + Vec{wrap, 2}, kind, Font::caption, card_ink(card.kind), anchor::top_right);
        ui::draw_text(on, pen, ui::fitted(card.name, Font::label, tag.min.x - pen.x - 3), Font::label);
        ui::draw_text(on, pen + Vec{0, 21}, card_text(rules, card, lore.whose), Font::small, ink::muted,
                      anchor::top_left, wrap);
    });
}

void draw_known_designs(const Ruleset& rules, const SeatLore& lore) {
    constexpr float picture = 86;
    const auto height = [&](const Design& design, float width) {
        return 66 +
               ui::text_size(blueprint_text(rules, design.blueprint), Font::small, width - picture - lore_padding).y;
    };
    lay_out_tiles(lore.designs, 270, height, [&](const Design& design, Vec size) {
        const ShipType& type = design.type;
        const std::string parts = blueprint_text(rules, design.blueprint);
        const ui::Touch tile = ui::touch("known design", size, {.words = fmt::format("{} · {}", type.name, parts)});
        if (tile.hovered || tile.focused) ui::show_tooltip(ship_figures(type), tile.box);
        if (!ImGui::IsItemVisible()) return;
        ui::Canvas& on = ui::canvas();
        const float wrap = size.x - picture - lore_padding;
        const Vec ship = tile.box.at(anchor::left) + Vec{picture / 2 + 2, 0};
        const Vec pen = tile.box.min + Vec{picture, 9};
        draw_tile(tile.box, ui::seat_ink(lore.seat));
        ui::draw_glow(on, ship, 40, ui::faded(ui::seat_ink(lore.seat), 0.3F));
        draw_ship_art(on, ship, 31, look_of(rules, design.blueprint), lore.seat, {.thrust = 0.4F});
        const Rect cost =
            ui::draw_text(on, pen + Vec{wrap, 2}, grouped(type.cost), Font::small, ink::muted, anchor::top_right);
        draw_symbol(on, cost.at(anchor::left) - Vec{10, 0}, 7, Symbol::gear, ink::muted);
        ui::draw_text(on, pen, ui::fitted(type.name, Font::strong, cost.min.x - pen.x - 22), Font::strong);
        ui::draw_text(on, pen + Vec{0, 21}, parts, Font::small, ink::muted, anchor::top_left, wrap);
        Vec at{pen.x, tile.box.max.y - 18};
        const auto figure = [&](Symbol symbol, Ink colour, const std::string& words) {
            draw_symbol(on, at + Vec{8, 0}, 8, symbol, colour);
            at.x = ui::draw_text(on, at + Vec{21, 0}, words, Font::label, ink::text, anchor::left).max.x + 14;
        };
        figure(Symbol::sights, ink::danger, grouped(type.attack_dice));
        figure(Symbol::shield, ink::accent, grouped(type.defence_dice));
        figure(Symbol::ship, ink::good, plural(type.hits, "{} hit", "{} hits"));
    });
}

void draw_seat_lore(GameScreen& game, const SeatLore& lore) {
    const Ruleset& rules = game.rules();
    const bool own = lore.whose == Whose::own;
    if (lore.people != nullptr) draw_people_banner(rules, lore);
    if (rules.discoveries.enabled) {
        section(fmt::format("{} · {}", own ? "Discoveries" : "Known discoveries", lore.cards.size()));
        if (lore.cards.empty()) {
            ui::paragraph(own ? "None yet. Each level offers a choice of cards."
                              : "None yet. Doctrines are public, and other cards are secret.",
                          Font::small);
        }
        draw_known_cards(rules, lore);
    }
    if (own ? !game.control.can_design() : !rules.designs.enabled) return;
    section(fmt::format("{} · {}", own ? "Designs" : "Designs seen", lore.designs.size()));
    if (!own && lore.designs.empty()) ui::paragraph("A design is secret until you see one of its ships.", Font::small);
    draw_known_designs(rules, lore);
    if (own && game.control.can_order() &&
        small_button(game.with_key("Ship designer", Command::designer), ui::snug, ""))
        game.control.open(GameDialog::designer);
}

void draw_lore_pages(GameScreen& game) {
    const View& view = game.view();
    std::vector<SeatId> seats;
    if (view.seat) seats.push_back(*view.seat);
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (seat != view.seat && !view[seat].out) seats.push_back(seat);
    }
    if (seats.empty()) return;
    // It opens on the player's own seat each time, so the window can keep the choice.
    const ImGuiID key = ImGui::GetID("chosen seat");
    auto chosen = static_cast<SeatId>(ImGui::GetStateStorage()->GetInt(key));
    if (ImGui::IsWindowAppearing() || std::ranges::count(seats, chosen) == 0) chosen = seats.front();
    {
        const ui::Region list("seats", {ui::cramped() ? 180.0F : 220.0F, 0});
        for (const SeatId seat : seats) {
            if (lore_seat_row(game, lore_of_seat(game, seat), seat == chosen)) chosen = seat;
        }
    }
    ImGui::GetStateStorage()->SetInt(key, static_cast<int>(chosen));
    ui::same_line(16);
    const ui::Scope scope(index(chosen));
    const ui::Region page("page");
    draw_seat_lore(game, lore_of_seat(game, chosen));
}

}  // namespace

void draw_lore_dialog(GameScreen& game) {
    const ui::Modal modal("lore", "Peoples and discoveries", {1160, 656});
    draw_lore_pages(game);
    if (modal.finished()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
