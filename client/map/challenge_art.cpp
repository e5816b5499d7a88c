#include "client/map/challenge_art.hpp"

#include <algorithm>

#include "client/map/brush.hpp"
#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/map/odyssey/terrain.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/session/words/rival_words.hpp"

namespace brawl::client {
namespace {

/// Fits a challenge's stars into a box.
class PictureFrame {
public:
    PictureFrame(const Map& map, Rect inner) : centre_{inner.centre()} {
        Rect stars{in_squares(map.stars.front().position), in_squares(map.stars.front().position)};
        for (const MapStar& star : map.stars) {
            const Vec place = in_squares(star.position);
            stars = {spanning(stars.min, place).min, spanning(stars.max, place).max};
        }
        middle_ = stars.centre();
        zoom = std::min(inner.size().x / std::max(stars.size().x, 12.0F),
                        inner.size().y / std::max(stars.size().y, 12.0F));
    }

    Vec operator()(Point place) const { return centre_ + (in_squares(place) - middle_) * zoom; }

    float zoom = 1;

private:
    Vec centre_;
    Vec middle_;
};

void draw_fleets_under_way(ui::Canvas& on, const challenge::Challenge& challenge, const PictureFrame& frame,
                           float radius) {
    const std::vector<MapStar>& stars = challenge.map.stars;
    for (const challenge::FleetStart& fleet : challenge.fleets) {
        const auto from = std::ranges::find(stars, fleet.from, &MapStar::name);
        const auto to = std::ranges::find(stars, fleet.to, &MapStar::name);
        if (from == stars.end() || to == stars.end()) continue;
        const Vec start = frame(from->position);
        const Vec heading = unit(frame(to->position) - start);
        const Vec tip = frame(to->position) - heading * (radius * 1.5F);
        const Ink colour = ui::seat_ink(fleet.owner);
        const float size = radius * (fleet.ships.total() > 15 ? 1.1F : 0.7F);
        on.AddLine(start + heading * radius, tip - heading * size, ui::faded(colour, 0.45F), size * 0.22F + 0.5F);
        Brush{on, tip, size, 1, heading}.fill({{0, 0}, {-1.5F, 0.6F}, {-1.5F, -0.6F}}, colour);
    }
}

}  // namespace

Ink medal_ink(challenge::Medal medal) {
    constexpr std::array inks{ui::rgb(0xffcf4d), ui::rgb(0xcfd9e8), ui::rgb(0xd58e5a)};
    return inks[index(medal)];
}

void draw_medal(ui::Canvas& on, Vec centre, float radius, std::optional<challenge::Medal> medal, float opacity) {
    const Brush brush{on, centre, radius, opacity};
    const Ink metal = medal ? medal_ink(*medal) : ui::rgb(0x34425f);
    if (radius >= 14) {
        if (medal) brush.glow({}, 2.4F, ui::faded(metal, 0.3F));
        for (const float side : {-1.0F, 1.0F}) {
            const Ink cloth = darker(medal ? ui::ink::primary : ui::ink::edge, side < 0 ? 0.4F : 0.1F);
            brush.fill({{side * 0.95F, -2}, {side * 0.3F, -2}, {side * -0.35F, -0.7F}, {side * 0.3F, -0.7F}}, cloth);
            brush.line({{side * 0.625F, -2}, {side * -0.025F, -0.7F}}, ui::mixed(cloth, metal, 0.7F), 0.07F);
        }
        for (int tooth = 0; tooth < 24; ++tooth)
            brush.disc(at_angle(full_circle * tooth / 24) * 0.95F, 0.11F, darker(metal, 0.3F));
    }
    brush.disc({}, 1, darker(metal, 0.3F));
    brush.disc({-0.02F, -0.03F}, 0.94F, metal);
    brush.disc({}, 0.78F, darker(metal, 0.42F));
    brush.glow({-0.2F, -0.25F}, 0.7F, ui::faded(metal, 0.55F));
    if (!medal) return brush.spark({}, 0.5F, lighter(metal, 0.08F));
    brush.arc(0.87F, -2.9F, -1.5F, lighter(metal, 0.75F), 0.07F);
    const int sparks = 3 - static_cast<int>(*medal);
    for (int spark = 0; spark < sparks; ++spark) {
        const float angle = full_circle * spark / sparks - (sparks == 3 ? full_circle / 4 : 0);
        brush.spark(at_angle(angle) * (sparks == 1 ? 0 : 0.33F), sparks == 1 ? 0.58F : 0.38F, lighter(metal, 0.7F));
    }
}

void draw_pennant(ui::Canvas& on, Vec centre, float radius, Ink colour) {
    const Brush brush{on, centre, radius};
    brush.fill({{-0.6F, -1}, {1, -0.42F}, {-0.6F, 0.16F}}, colour);
    brush.line({{-0.6F, -1}, {-0.6F, 1}}, lighter(colour, 0.5F), 0.2F);
}

void draw_keep_mark(ui::Canvas& on, Vec centre, float radius, Ink colour) {
    const Brush brush{on, centre, radius};
    brush.fill({{0, -1}, {0.85F, -0.7F}, {0.72F, 0.3F}, {0, 1}, {-0.72F, 0.3F}, {-0.85F, -0.7F}}, colour);
    brush.fill({{0, -0.72F}, {0.6F, -0.5F}, {0.5F, 0.2F}, {0, 0.68F}}, darker(colour, 0.45F));
}

void draw_challenge_picture(ui::Canvas& on, Rect box, const challenge::Challenge& challenge, const StarPainter& suns,
                            Postcards& skies) {
    const Map& map = challenge.map;
    const Goal& goal = challenge.rules->goal;
    const bool large = box.size().y > 130;
    // The rival has the left edge.
    const float face = large ? 88 : 48;
    const Rect inner = large ? Rect{box.min + Vec{face + 40, 32}, box.max - Vec{36, 30}}
                             : Rect{box.min + Vec{face + 13, 17}, box.max - Vec{10, 9}};
    const PictureFrame frame{map, inner};
    const float radius = std::clamp(frame.zoom * 1.5F, 2.5F, large ? 10.0F : 4.5F);
    // A map that the player has yet to explore shows only what is theirs.
    const auto shown = [&](std::size_t star) { return challenge.charted || challenge.stars[star].owner == challenger; };

    skies.draw_sky(on, box, sky_of_ruleset(challenge.ruleset, challenge.id));
    on.PushClipRect(box.min + Vec{1, 1}, box.max - Vec{1, 1}, true);
    for (const Nebula& nebula : map.nebulae) {
        ui::draw_glow(on, frame(nebula.centre), in_squares(nebula.radius) * frame.zoom * 1.6F,
                      ui::faded(nebula_ink(nebula), 0.7F));
    }
    for (std::size_t star = 0; star < map.stars.size(); ++star) {
        const auto owner = challenge.stars[star].owner;
        if (!owner || !shown(star)) continue;
        ui::draw_glow(on, frame(map.stars[star].position), frame.zoom * 11, ui::faded(ui::seat_ink(owner), 0.26F));
    }
    if (challenge.charted) draw_fleets_under_way(on, challenge, frame, radius);
    for (std::size_t star = 0; star < map.stars.size(); ++star) {
        if (shown(star)) suns.draw(on, frame(map.stars[star].position), radius, map.stars[star].colour);
    }
    for (std::size_t place = 0; place < map.stars.size(); ++place) {
        if (!shown(place)) continue;
        const MapStar& star = map.stars[place];
        const auto owner = challenge.stars[place].owner;
        const Vec centre = frame(star.position);
        if (owner) on.AddCircle(centre, radius, ui::seat_ink(owner), 0, large ? 1.4F : 1);
        if (star.landmark == Landmark::gate) on.AddCircle(centre, radius * 1.5F, aether_ink, 0, 1.4F);
        if (star.landmark == Landmark::lair) on.AddNgon(centre, radius * 1.7F, guardian_ink, 4, 1.4F);
        const bool to_take = std::ranges::count(goal.take, star.name) > 0;
        const bool to_keep = std::ranges::count(goal.keep, star.name) > 0;
        const float mark = large ? 7 : 4.5F;
        const Vec above = centre + Vec{to_take ? mark * 0.6F : 0, -radius - mark};
        if (to_take) draw_pennant(on, above, mark, ui::ink::warning);
        if (to_keep && !to_take) draw_keep_mark(on, above - Vec{0, 1}, mark, ui::ink::good);
        if (large && (to_take || to_keep || star.home == challenger)) {
            ui::draw_text(on, centre + Vec{0, radius + 2}, star.name, ui::Font::small, ui::seat_ink(owner),
                          ui::anchor::top);
        }
    }
    if (challenge.seats.size() > 1) {
        const std::string& rival = challenge.seats[1].name;
        const Vec foot = box.at(ui::anchor::bottom_left) + (large ? Vec{8, -26} : Vec{3, -3});
        draw_face(on, {foot - Vec{0, face}, foot + Vec{face, 0}}, SeatId{1}, villain_face(rival));
        if (large) ui::draw_text(on, foot + Vec{0, 4}, rival, ui::Font::label, ui::seat_ink(SeatId{1}));
    }
    on.PopClipRect();
}

}  // namespace brawl::client
