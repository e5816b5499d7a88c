#include "client/map/odyssey/blueprint_sheet.hpp"

#include <fmt/format.h>

#include "client/map/brush.hpp"
#include "client/map/odyssey/mounts.hpp"
#include "client/map/odyssey/pictures.hpp"

namespace brawl::client {
namespace {

Ink sheet_ink() {
    return card_ink(Card::Kind::module);
}

void draw_sheet_grid(ui::Canvas& on, Rect box) {
    constexpr float square = 12;
    ui::draw_box(on, box, darker(sheet_ink(), 0.88F));
    const Vec middle{std::round(box.centre().x), std::round(box.centre().y)};
    const int reach = static_cast<int>(std::max(box.size().x, box.size().y) / square / 2);
    for (int line = -reach; line <= reach; ++line) {
        const Ink ink = ui::faded(sheet_ink(), line % 5 == 0 ? 0.14F : 0.05F);
        const Vec at = middle + Vec{square, square} * static_cast<float>(line);
        on.AddRectFilled({at.x, box.min.y}, {at.x + 1, box.max.y}, ink);
        on.AddRectFilled({box.min.x, at.y}, {box.max.x, at.y + 1}, ink);
    }
}

/// A line with an arrowhead and a bar at either end, which is broken for its words.
void draw_dimension(ui::Canvas& on, Vec from, Vec to, std::string_view words) {
    const Ink ink = ui::faded(sheet_ink(), 0.7F);
    const Vec middle = between(from, to, 0.5F);
    const Rect label = ui::draw_text(on, middle, words, ui::Font::caption, sheet_ink(), ui::anchor::centre);
    for (const Vec tip : {from, to}) {
        const Brush end{on, tip, 1, 1, unit(middle - tip)};
        const float clear = std::abs(dot(label.size(), end.heading)) / 2 + 5;
        end.line({{0, 0}, {length_of(middle - tip) - clear, 0}}, ink, 1);
        end.line({{0, -6}, {0, 6}}, ink, 1);
        end.fill({{0, 0}, {8, -2.5F}, {8, 2.5F}}, ink);
    }
}

/// The names stand in a column toward the prow, in the order of their mounts from the top, so that no leaders cross.
void draw_callouts(const Brush& ship, Rect column, const Ruleset& rules, const Blueprint& blueprint,
                   std::span<const Vec> mounts) {
    std::vector<std::pair<Vec, CardId>> fitted;
    for (std::size_t slot = 0; slot < std::min(mounts.size(), blueprint.modules.size()); ++slot) {
        fitted.emplace_back(mounts[slot], blueprint.modules[slot]);
    }
    std::ranges::sort(fitted, {}, [](const auto& one) { return std::pair(one.first.y, one.first.x); });
    const auto count = static_cast<float>(fitted.size());
    const float pitch = std::min(ship.radius * 0.75F, column.size().y / std::max(1.0F, count));
    // A little higher, the middle leader does not run along the keel.
    float y = ship.centre.y - pitch * (count - 1) / 2 - (fitted.size() % 2 == 1 ? pitch * 0.25F : 0);
    for (const auto& [mount, module] : fitted) {
        const Vec from = ship.place(mount);
        const Vec end{column.min.x - 6, std::round(y)};
        const Vec elbow{std::min(end.x, from.x + std::abs(end.y - from.y) * 0.7F), end.y};
        const Brush pen{ship.on, {}};
        pen.line({from, elbow, end}, ui::faded(ui::ink::space, 0.5F), 3);
        pen.line({from, elbow, end}, lighter(sheet_ink(), 0.4F), 1);
        pen.disc(from, 2, ui::ink::white);
        ui::draw_text(ship.on, {column.min.x, end.y},
                      ui::fitted(rules.discoveries[module].name, ui::Font::small, column.size().x), ui::Font::small,
                      lighter(sheet_ink(), 0.65F), ui::anchor::left);
        y += pitch;
    }
}

}  // namespace

void draw_blueprint_sheet(ui::Canvas& on, Rect box, const Ruleset& rules, const Blueprint& blueprint,
                          std::optional<SeatId> seat) {
    const ShipLook look = look_of(rules, blueprint);
    const bool annotated = box.size().y >= 150 && box.size().x >= 340;
    const float names_width = annotated ? 116 : 0;
    const Rect field = annotated ? Rect{box.min + Vec{44, 14}, box.max - Vec{names_width + 20, 30}} : box;
    const float radius = std::min(field.size().x * 0.4F, field.size().y * 0.6F) * (0.7F + 0.15F * look.bulk());
    const Brush ship{on, field.centre(), radius};
    on.PushClipRect(box.min, box.max, true);
    draw_sheet_grid(on, box);
    ship.glow({}, 1.6F, ui::faded(sheet_ink(), 0.16F));
    draw_ship_art(on, ship.centre, radius, look, seat, {.thrust = 0});
    if (annotated) {
        const bool titan = look.body == ShipLook::Body::titan;
        const float half_beam = titan ? 0.75F : 0.66F;
        const float stern = look.body == ShipLook::Body::cruiser ? -0.88F : -0.95F;
        const Hull& hull = rules.designs.hulls[blueprint.hull];
        draw_dimension(on, ship.place({stern, half_beam}) + Vec{0, 20},
                       ship.place({titan ? 1.08F : 1, half_beam}) + Vec{0, 20}, hull.name);
        draw_dimension(on, ship.place({stern, -half_beam}) - Vec{30, 0}, ship.place({stern, half_beam}) - Vec{30, 0},
                       fmt::format("{} slot{}", hull.slots, hull.slots == 1 ? "" : "s"));
        draw_callouts(ship, {{box.max.x - names_width - 8, field.min.y}, {box.max.x - 8, field.max.y}}, rules,
                      blueprint, mounts_of(look.body));
    }
    on.PopClipRect();
    ui::draw_box(on, box, 0, ui::faded(sheet_ink(), 0.4F));
}

}  // namespace brawl::client
