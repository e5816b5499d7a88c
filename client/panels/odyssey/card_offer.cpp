#include "client/panels/odyssey/panels.hpp"
#include "client/session/odyssey/workshop.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/designs.hpp"

// The cards of a discovery. They lie at the foot of the map, and the game goes on around them.
namespace brawl::client {
namespace {

constexpr float card_padding = 10;
constexpr float widest_card = 260;
constexpr std::array card_keys{Command::keep_first, Command::keep_second, Command::keep_third};

/// A card as it is laid out.
struct CardFace {
    const Card* card = nullptr;
    std::string words;
    const Suggestion* suggestion = nullptr;
    std::string design;
};

/// On a low screen the picture stands beside the name, which leaves more of the map in sight.
float picture_height() {
    constexpr float low_screen = 700;
    const float screen = ui::screen().size().y;
    return screen < low_screen ? 0 : std::min(120.0F, std::round(screen * 0.12F));
}

std::string design_note(const View& view, const Suggestion& suggestion) {
    const Blueprint& blueprint = suggestion.advice.order.blueprint;
    if (!suggestion.helps) return "No design with it would serve you better yet.";
    const std::string odds = fmt::format("Builds the {}: {} against your {} at equal cost.", blueprint.name,
                                         chance_text(suggestion.chance), suggestion.replaces);
    const auto turns = turns_to_build(view, figures_of(*view.rules, blueprint));
    return turns && !ui::cramped()
               ? plural(*turns, "{1} A ship takes {0} turn to build.", "{1} A ship takes {0} turns to build.", odds)
               : odds;
}

void uncover_own_stars(GameScreen& game, Rect cards) {
    std::vector<Vec> places;
    for (const Holding& holding : game.view().empire.holdings) {
        places.push_back(in_squares(game.view().stars[holding.id].position));
    }
    game.map.camera.make_way({cards.min, {cards.max.x, ui::screen().max.y}}, places);
}

std::vector<CardFace> faces_of_offer(GameScreen& game) {
    const std::vector<CardId>& offer = game.view().empire.odyssey.offer;
    std::vector<CardFace> faces(offer.size());
    for (std::size_t place = 0; place < offer.size(); ++place) {
        CardFace& face = faces[place];
        face.card = &game.rules().discoveries[offer[place]];
        face.words = card_text(game.rules(), *face.card);
        if (face.card->kind == Card::Kind::spell) face.words += fmt::format(" Costs {} aether.", face.card->aether);
        if (const auto& suggestion = game.control.suggestions()[place]) {
            face.suggestion = &*suggestion;
            face.design = design_note(game.view(), *suggestion);
        }
    }
    return faces;
}

float height_of(const CardFace& face, float width) {
    const float wrap = width - 2 * card_padding;
    const float design = face.design.empty() ? 0 : ui::text_size(face.design, Font::small, wrap).y + 4;
    return picture_height() + 30 + ui::text_size(face.words, Font::small, wrap).y + design + card_padding;
}

/// A key of the keyboard, which has its `pivot` at `place`.
Rect draw_key_cap(Vec place, Vec pivot, const std::string& key) {
    const Vec size{ui::text_size(key, Font::label).x + 13, 20};
    const Vec corner = place - Vec{size.x * pivot.x, size.y * pivot.y};
    const Rect cap{corner, corner + size};
    ui::draw_box(ui::canvas(), {cap.min, cap.max + Vec{0, 2}}, ink::faint, 0, 5);
    ui::draw_box(ui::canvas(), cap, ink::well, ink::faint, 5);
    ui::draw_text(ui::canvas(), cap.centre(), key, Font::label, ink::text, anchor::centre);
    return cap;
}

void draw_face_picture(const GameScreen& game, const CardFace& face, Rect box, const std::string& key) {
    ui::Canvas& on = ui::canvas();
    draw_card_picture(on, box, *face.card);
    if (face.suggestion != nullptr && face.suggestion->helps) {
        const Vec centre = box.at(anchor::right) - Vec{34, 0};
        on.AddCircleFilled(centre, 29, ui::faded(ink::space, 0.7F));
        draw_ship_art(on, centre, 25, look_of(game.rules(), face.suggestion->advice.order.blueprint), game.view().seat);
    }
    if (!key.empty()) draw_key_cap(box.min + Vec{5, 5}, anchor::top_left, key);
}

bool draw_card(const GameScreen& game, const CardFace& face, Vec size, bool kept, const std::string& key) {
    const ui::Touch touched = ui::touch("card", size, {.words = face.card->name});
    const Rect box = touched.box;
    const Ink colour = card_ink(face.card->kind);
    ui::Canvas& on = ui::canvas();
    ui::draw_box(on, box, ui::mixed(ink::well, colour, touched.hovered || kept ? 0.2F : 0.07F),
                 kept ? ink::white : ui::faded(colour, touched.hovered ? 1 : 0.5F), 9);
    if (picture_height() > 0) {
        draw_face_picture(game, face, {box.min + Vec{4, 4}, {box.max.x - 4, box.min.y + picture_height()}}, key);
    }
    const float wrap = size.x - 2 * card_padding;
    const Vec pen = box.min + Vec{card_padding, picture_height() + 7};
    const bool beside = picture_height() == 0 && !ui::cramped();
    if (beside) draw_card_picture(on, {pen - Vec{4, 3}, pen + Vec{32, 21}}, *face.card);
    const std::string kind = kept ? "kept" : ui::cramped() ? "" : std::string(card_kind_names[index(face.card->kind)]);
    float right = pen.x + wrap;
    if (beside && !key.empty()) right = draw_key_cap({right, pen.y - 2}, anchor::top_right, key).min.x - 6;
    const Rect tag = ui::draw_text(on, {right, pen.y + 2}, kind, Font::small, colour, anchor::top_right);
    const Vec name = pen + Vec{beside ? 39.0F : 0, 0};
    ui::draw_text(on, name, ui::fitted(face.card->name, Font::strong, tag.min.x - name.x - 4), Font::strong);
    const Rect words = ui::draw_text(on, pen + Vec{0, 23}, face.words, Font::small,
                                     ui::mixed(ink::text, ink::muted, 0.3F), anchor::top_left, wrap);
    if (face.suggestion != nullptr) {
        ui::draw_text(on, {pen.x, words.max.y + 4}, face.design, Font::small,
                      face.suggestion->helps ? ink::good : ink::muted, anchor::top_left, wrap);
    }
    return touched.pressed;
}

float draw_laid_out(GameScreen& game, Vec foot) {
    const OdysseyEmpire& own = game.view().empire.odyssey;
    const std::vector<CardFace> faces = faces_of_offer(game);
    const auto count = static_cast<float>(faces.size());
    const float width = std::min(game.map.camera.window().size().x - 12, count * (widest_card + 8) + 12);
    const ui::Panel panel("cards", {.at = foot, .pivot = anchor::bottom, .size = {width, 0}, .padding = {10, 8}});
    const Rect line = ui::reserve({-68, 24});
    const Rect title =
        ui::draw_text(ui::canvas(), line.at(anchor::left), ui::cramped() ? "" : "A discovery! Click the card to keep  ",
                      Font::strong, ink::text, anchor::left);
    const std::string lapse = lapse_text(game.view()) +
                              (own.discoveries_due > 0 ? fmt::format(" · {} more to come", own.discoveries_due) : "");
    ui::draw_text(ui::canvas(), title.at(anchor::right), ui::fitted(lapse, Font::small, line.max.x - title.max.x),
                  Font::small, own.offer_ends <= game.view().turn ? ink::warning : ink::muted, anchor::left);
    ui::same_line();
    if (ui::button(game.orders().odyssey.keep ? "Close" : "Later",
                   {.look = ui::Look::quiet, .size = {60, 24}, .font = Font::label})) {
        game.control.show_cards(false);
    }
    ui::gap(-4);
    Vec size{ui::share_of_room(static_cast<int>(faces.size())), 0};
    for (const CardFace& face : faces) size.y = std::max(size.y, height_of(face, size.x));
    if (ImGui::IsWindowAppearing() || game.map.camera.making_way())
        uncover_own_stars(game, {foot - Vec{width / 2, size.y + 48}, foot + Vec{width / 2, 0}});
    std::optional<std::size_t> chosen;
    for (std::size_t place = 0; place < faces.size(); ++place) {
        const ui::Scope scope(place);
        if (place > 0) ui::same_line();
        const std::string key = place < card_keys.size() ? game.key(card_keys[place]) : "";
        if (draw_card(game, faces[place], size, game.orders().odyssey.keep == own.offer[place], key)) chosen = place;
    }
    if (chosen) game.control.choose_card(*chosen);
    return panel.box().min.y - 6;
}

float draw_folded(GameScreen& game, Vec foot) {
    const OdysseyOrders& given = game.orders().odyssey;
    const ui::Panel panel("cards folded", {.at = foot, .pivot = anchor::bottom, .padding = {2, 2}, .framed = false});
    const std::string label =
        given.keep ? game.rules().discoveries[*given.keep].name + " kept · change" : "A discovery waits";
    if (small_button(label, ui::snug, given.keep ? "" : lapse_text(game.view()), true,
                     given.keep ? ui::Look::normal : ui::Look::chosen)) {
        game.control.show_cards(true);
    }
    if (!given.designs.empty()) {
        ui::same_line(6);
        if (small_button("See the " + given.designs.back().blueprint.name, ui::snug,
                         game.with_key("Your new design", Command::designer))) {
            game.control.open(GameDialog::designer);
        }
    }
    return panel.box().min.y - 4;
}

}  // namespace

float draw_card_offer(GameScreen& game, float foot) {
    const GameController& control = game.control;
    // The star that the player is making for may lie under the cards.
    const bool aims = control.drag() == Drag::aim || control.tool() != Tool::select;
    const bool offered = control.can_order() && !game.view().empire.odyssey.offer.empty();
    const bool pointer_at_work = aims || ImGui::IsAnyMouseDown();
    if (!(offered && control.shows_cards()) && !pointer_at_work) game.map.camera.slide_back();
    if (!offered || aims) return foot;
    const Vec place{game.map.camera.window().centre().x, foot};
    return control.shows_cards() ? draw_laid_out(game, place) : draw_folded(game, place);
}

}  // namespace brawl::client
