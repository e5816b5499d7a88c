#include <fmt/format.h>

#include <ranges>

#include "client/map/emphasis.hpp"
#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/landmarks.hpp"
#include "client/map/ship_art.hpp"
#include "client/map/star_map.hpp"
#include "client/ui/frame.hpp"

// The map's stars, with their rings and labels, and its sentries.
namespace brawl::client {
namespace {

/// Zooms, in points to a square. Below the first, emblems replace rings.
constexpr float zoom_for_rings = 6.5F;
constexpr float zoom_for_large_type = 16;

/// With more stars than this in sight from afar, their orbits and numbers would merge into noise, and be slow to draw.
constexpr std::size_t most_stars_in_detail = 700;
constexpr std::ptrdiff_t most_stacks_in_a_crowd = 40;

/// Further off, a name would seem to be another star's.
constexpr float farthest_name = 18;

bool is_chosen(StarId star, const MapNotes& notes) {
    return notes.ringed.size() == 1 && notes.ringed.front() == star;
}

float opacity_of(const View& view, const StarView& star) {
    return view.is_live(star) ? 1 : 0.65F;
}

/// A remembered star's is only a little greyer, as its ring and its turn already say that it is old.
Ink label_ink(const View& view, const StarView& star) {
    // Grey is hard to read on the Veil.
    if (!star.owner && view.space.in_veil(star.position)) return ui::rgb(0xd5cbee);
    return ui::mixed(ui::seat_ink(star.owner), ui::ink::muted, view.is_live(star) ? 0 : 0.3F);
}

/// Broken for a remembered star, and double for a garrison.
void draw_ring(ui::Canvas& on, float radius, bool live, bool garrisoned) {
    constexpr int pieces = 10;
    const float width = radius > 14 ? 2.4F : radius > 10 ? 2 : 1.5F;
    if (live) on.AddCircle({}, radius, ui::ink::white, 0, width);
    for (int piece = 0; !live && piece < pieces; ++piece) {
        on.PathArcTo({}, radius, full_circle * piece / pieces, full_circle * (piece + 0.6F) / pieces, 4);
        on.PathStroke(ui::ink::white, 0, width);
    }
    if (garrisoned) on.AddCircle({}, radius - 3.2F, ui::faded(ui::ink::white, 0.45F), 0, 1);
}

void draw_brackets(ui::Canvas& on, float radius, float width) {
    for (int piece = 0; piece < 4; ++piece) {
        on.PathArcTo({}, radius, full_circle * (piece + 0.17F) / 4, full_circle * (piece + 0.83F) / 4, 6);
        on.PathStroke(ui::ink::white, 0, width);
    }
}

/// The length of a ship in orbit round a star of this radius.
float orbiter_size(float radius) {
    return std::clamp(radius * 0.25F, 2.2F, 4.8F);
}

/// How far past the ring a stack's orbits reach.
float orbits_depth(int rank, float radius) {
    return rank == 0 ? 0 : 2 + orbiter_size(radius) * (0.4F + 1.7F * static_cast<float>(std::max(1, rank - 1)));
}

/// A few ships for the first rank, and a full orbit more for each after it.
void draw_orbits(ui::Canvas& on, float radius, int rank) {
    const float size = orbiter_size(radius);
    for (int orbit = 0; orbit < std::max(1, rank - 1); ++orbit) {
        const float out = radius + 2 + size * (1.2F + 1.7F * orbit);
        const int room = static_cast<int>(full_circle * out / (size * 2.6F));
        for (int ship = 0; ship < (rank == 1 ? room / 3 : room); ++ship) {
            const Vec way = at_angle(full_circle * (0.53F + (ship + 0.5F * orbit) / room));
            ui::draw_ship(on, way * out, size, {}, ui::faded(ui::ink::white, 1 - 0.14F * orbit), sideways(way));
        }
    }
}

void draw_holding(Stamps& stamps, const View& view, const StarView& star, Vec centre, float radius) {
    ui::Canvas& on = ui::background();
    const Ink ink = ui::faded(ui::seat_ink(star.owner), opacity_of(view, star) * (star.owner ? 1 : 0.5F));
    const bool live = view.is_live(star);
    if (star.owner || !live) {
        stamps.put(live ? Stamps::Kind::ring : Stamps::Kind::broken_ring, star.garrisoned ? 1 : 0, centre, radius, ink,
                   [&](ui::Canvas& scratch, float size) { draw_ring(scratch, size, live, star.garrisoned); });
    }
    if (star.fortresses > 0) on.AddNgon(centre, radius * 1.16F + 2, ink, 6, 1.6F);
    const Holding* holding = view.empire.holdings.find(star.id);
    if (holding != nullptr && holding->minefields > 0) {
        for (int mine = 0; mine < 12; ++mine) {
            on.AddCircleFilled(centre + at_angle(full_circle * (mine + 0.5F) / 12) * (radius + 4), 1.3F,
                               ui::ink::warning, 6);
        }
    }
    for (int upgrade = 0; upgrade < star.body.upgrades; ++upgrade) {
        ui::draw_icon(on, centre + Vec{radius * 0.8F + 6, radius * 0.8F + 2 - 5.0F * upgrade}, 4, ui::Icon::up,
                      ui::ink::good);
    }
}

/// Its ships that stay, and its fortresses.
Ships guard_of(const View& view, const StarView& star, const MapNotes& notes) {
    Ships ships = star.ships;
    if (const auto leaving = notes.leaving.find(star.id); leaving != notes.leaving.end()) ships -= leaving->second;
    ships[view.rules->defences.fortress] += star.fortresses;
    return ships;
}

/// The rank of a seat's stack there.
int rank_at(const View& view, const StarView& star, const MapNotes& notes) {
    return star.owner ? stack_rank(guard_of(view, star, notes).total()) : 0;
}

void add_garrison(Label& label, const View& view, const StarView& star, ui::Font font) {
    if (star.garrisoned) label.words(fmt::format("+{}", view.rules->garrison_ships.total()), font, ui::ink::muted);
}

/// When `brief`, a stack has only its total.
void add_guard(Label& label, const View& view, const StarView& star, Ships ships, ui::Font font, bool brief) {
    const Ink count = star.owner && view.is_live(star) ? ui::ink::text : ui::ink::muted;
    if (star.body.find == Find::guardian) {
        label.words(view.rules->guardians.creature.name, font, guardian_ink);
        ships[view.rules->ships.size()] = 0;
    }
    const Ink owner = label_ink(view, star);
    const bool stack = star.owner && stack_rank(ships.total()) > 0;
    if (stack) label.plate(*star.owner, ships.total(), owner);
    const Roster roster = roster_of(view, star.owner);
    if (!stack || !brief) {
        label.ships(roster, ships, ui::faded(owner, 0.85F), stack || ships.total() < 3 ? ui::ink::muted : count,
                    stack ? ui::Font::caption : font);
    }
    if (star.owner) label.weight(roster, ships);
    // A seat knows its own garrisons, and to repeat them at every star would only crowd the map.
    if (view.seat && star.owner != view.seat) add_garrison(label, view, star, font);
}

/// Lower is labelled sooner.
int label_rank(const View& view, const StarView& star) {
    if (!star.owner) return 3;
    if (!view.is_live(star)) return 2;
    return star.ships.empty() ? 1 : -stack_rank(star.ships.total());
}

}  // namespace

void StarMap::draw_stars(const StarList& stars, const MapNotes& notes) {
    const View& shown = playback_.stars_view();
    ui::Canvas& on = ui::background();
    const bool rings = camera.zoom() >= zoom_for_rings;
    crowded_ = !rings && stars.size() > most_stars_in_detail;
    for (const StarView* star : stars) {
        const Vec centre = camera.to_screen(star->position);
        const int rank = crowded_ ? 0 : rank_at(shown, *star, notes);
        const float reach = reach_of(star->body, radius()) + orbits_depth(rank, radius());
        placer_.take(around(centre, reach + (rings && rank == 0 ? 3 : 0)));
        const Ink owner = ui::faded(ui::seat_ink(star->owner), opacity_of(shown, *star));
        if (rank > 0) suns_.halo(on, centre, reach * 1.9F, ui::faded(owner, 0.12F + 0.08F * rank));
        if (star->body.job == Job::well) continue;
        if (camera.zoom() >= zoom_for_names && star->owner)
            suns_.halo(on, centre, radius() * 1.7F, ui::faded(ui::ink::space, 0.85F));
        if (rings || !star->owner) suns_.draw(on, centre, radius(), star->body.colour, opacity_of(shown, *star));
    }
    for (const StarView* star : stars) {
        const Vec centre = camera.to_screen(star->position);
        const float opacity = opacity_of(shown, *star);
        if (star->body.job == Job::well && (rings || !star->owner)) {
            draw_veil_star(shown, *star, centre, radius(), 0.4F + 0.6F * opacity);
        }
        draw_enchantments(*star, centre);
        if (const int rank = crowded_ ? 0 : rank_at(shown, *star, notes); rank > 0) {
            const float inner = reach_of(star->body, radius());
            stamps_.put(Stamps::Kind::orbits, rank, centre, (inner + orbits_depth(rank, inner)) / 1.2F,
                        ui::faded(lighter(ui::seat_ink(star->owner), 0.25F), opacity),
                        [&](ui::Canvas& scratch, float) { draw_orbits(scratch, inner, rank); });
        }
        if (rings) {
            draw_holding(stamps_, shown, *star, centre, radius());
        } else if (star->owner) {
            stamps_.put_emblem(centre, radius() * 0.7F, *star->owner, ui::faded(ui::seat_ink(star->owner), opacity));
        }
        const bool ringed = star->body.landmark != Landmark::none || (rings && (star->owner || !shown.is_live(*star)));
        draw_body_marks(on, centre, ringed ? reach_of(star->body, radius()) : radius() * 0.65F, star->body, opacity,
                        &stamps_);
        if (star->id == notes.hovered.star) {
            on.AddCircle(centre, radius() + 4, ui::faded(ui::ink::white, 0.4F), 0, 1.2F);
        }
    }
    for (const StarId star : notes.ringed) {
        // Far out, full-sized brackets would merge into a mesh that hides the stars.
        const float size = reach_of(view().stars[star].body, radius()) + (rings ? 6 : 1.5F);
        for (const Vec place : places_of(star)) {
            stamps_.put(Stamps::Kind::brackets, rings ? 1 : 0, place, size, ui::ink::white,
                        [&](ui::Canvas& scratch, float half) { draw_brackets(scratch, half, rings ? 2 : 1); });
        }
    }
    stamps_.flush(on);
}

bool StarMap::is_named(StarId star, const MapNotes& notes) const {
    return std::ranges::count(notes.favoured, star) + std::ranges::count(in_news_, star) > 0;
}

void StarMap::label_major_stacks(StarList& stars, const MapNotes& notes) {
    const View& shown = playback_.stars_view();
    const auto major = std::ranges::stable_partition(stars, [&](const StarView* star) {
        return !star->owner || !is_major(roster_of(shown, star->owner), guard_of(shown, *star, notes), largest_force_);
    });
    std::ranges::stable_sort(major, std::greater{}, [](const StarView* star) { return star->ships.total(); });
    for (const StarView* star : major | std::views::take(crowded_ ? most_stacks_in_a_crowd : std::ssize(major))) {
        const bool by_name =
            is_named(star->id, notes) || camera.zoom() >= zoom_for_names || rank_at(shown, *star, notes) > 1;
        if (by_name && (label_star(*star, notes, Detail::full) || label_star(*star, notes, Detail::ships))) continue;
        label_star(*star, notes, Detail::total);
    }
    stars.erase(major.begin(), major.end());
}

void StarMap::label_stars(StarList stars, const MapNotes& notes, bool named) {
    if (crowded_ && !named) return;
    const View& shown = playback_.stars_view();
    const float zoom = camera.zoom();
    std::ranges::stable_sort(stars, {}, [&](const StarView* star) { return label_rank(shown, *star); });
    const auto label_all = [&](Detail detail) {
        // The Veil's stars lie close, so their names wait for more room.
        const bool crowds = !named && zoom < zoom_for_large_type && detail <= Detail::full_far_off;
        std::erase_if(stars, [&](const StarView* star) {
            return !(crowds && shown.space.in_veil(star->position)) && label_star(*star, notes, detail);
        });
    };
    if (named || zoom >= zoom_for_names) {
        label_all(Detail::full_below);
        label_all(Detail::full);
        if (named) label_all(Detail::full_far_off);
    } else {
        std::erase_if(stars, [&](const StarView* star) {
            return !star->owner || (rank_at(shown, *star, notes) > 1 && label_star(*star, notes, Detail::full));
        });
    }
    if (zoom >= zoom_for_names) label_all(Detail::ships);
    for (const StarView* star : stars) {
        label_star(*star, notes, Detail::total);
        if (zoom < zoom_for_rings || !star->owner) continue;
        const Vec centre = camera.to_screen(star->position);
        // With no room for a label, its owner's emblem sits just outside its ring, where it hides no part of the sun.
        const Vec shoulder = centre + Vec{-0.7F, 0.7F} * (radius() + 4);
        stamps_.put_emblem(shoulder, 3.5F, *star->owner, ui::seat_ink(star->owner));
    }
}

bool StarMap::label_star(const StarView& star, const MapNotes& notes, Detail detail) {
    const View& shown = playback_.stars_view();
    const Ink ink = label_ink(shown, star);
    const bool large = camera.zoom() >= zoom_for_large_type;
    const ui::Font plain = large ? ui::Font::small : ui::Font::caption;
    const Ships ships = guard_of(shown, star, notes);
    const int rank = rank_at(shown, star, notes);
    const Roster roster = roster_of(shown, star.owner);
    const bool must_show =
        star.owner && (is_major(roster, ships, largest_force_) || (rank > 0 && camera.zoom() >= zoom_for_rings));
    // A stack's number belongs at its star, even at the cost of its name.
    if (must_show && detail == Detail::full_far_off) return false;
    Label first;
    Label second;
    if (detail == Detail::total) {
        // From afar, a few ships at every star would be confetti.
        if (rank == 0 && !must_show && camera.zoom() < zoom_for_rings) return true;
        if (rank > 0) first.plate(*star.owner, ships.total(), ink);
        if (rank == 0 && !ships.empty()) first.words(std::to_string(ships.total()), ui::Font::caption, ink);
        if (star.owner) first.weight(roster, ships);
        if (shown.seat && is_hostile(shown, star.owner)) add_garrison(first, shown, star, ui::Font::caption);
        if (first.empty()) return true;
    } else if (star.owner && (detail != Detail::ships || rank == 0)) {
        first.emblem(*star.owner, ink);
    }
    if (detail == Detail::ships) add_guard(first, shown, star, ships, ui::Font::caption, true);
    if (detail <= Detail::full_far_off) {
        first.words(star.name, large ? ui::Font::label : ui::Font::caption, ink);
        const auto handover = std::ranges::find(playback_.handovers(), star.id, &Playback::Handover::star);
        if (handover != playback_.handovers().end()) {
            const bool lost = shown.seat && handover->from == shown.seat;
            first.words(lost ? "lost" : "taken", ui::Font::caption, lost ? ui::ink::danger : ui::ink::text);
        }
        add_guard(second, shown, star, ships, plain, camera.zoom() < zoom_for_classes && !is_chosen(star.id, notes));
        if (!shown.is_live(star)) second.words(fmt::format("turn {}", star.seen), plain, ui::ink::muted);
    }

    const float margin = camera.zoom() < zoom_for_rings ? 0 : large ? 6 : 4;
    const Rect disc = around(camera.to_screen(star.position),
                             reach_of(star.body, radius()) + std::max(margin, orbits_depth(rank, radius())));
    const Vec size{std::max(first.size().x, second.size().x), first.size().y + second.size().y};
    auto box = placer_.place_below(disc, size);
    if (!box && detail != Detail::full_below) box = placer_.place(disc, size);
    if (!box && detail == Detail::full_far_off) {
        box = placer_.place_near(disc, size, ui::screen(), farthest_name);
        if (box) ui::background().AddLine(clamped(box->centre(), disc), clamped(disc.centre(), *box), ink);
    }
    if (!box && must_show && detail == Detail::total) {
        pin(around(disc.centre(), radius() + 2), std::move(first), {.star = star.id});
        return true;
    }
    if (!box) return false;
    const bool on_border = detail <= Detail::full_far_off && !border_marks_.is_free(box->grown(-2));
    if (on_border ||
        std::ranges::any_of(lines_, [&](const auto& line) { return crosses(line.first, line.second, *box); })) {
        ui::draw_box(ui::background(), {box->min - Vec{3, 0}, box->max + Vec{3, 0}}, ui::rgb(0x0c1528, 205), 0, 5);
    }
    // Beside its star, a label lines up on the edge that faces it.
    const float edge = box->min.x > disc.centre().x ? 0 : box->max.x < disc.centre().x ? 1 : 0.5F;
    first.draw(ui::background(), box->at({edge, 0}), {edge, 0}, &stamps_);
    second.draw(ui::background(), box->at({edge, 1}), {edge, 1}, &stamps_);
    spots_.push_back({*box, {.star = star.id}});
    return true;
}

void StarMap::draw_flagship(const StarView& star, const MapNotes& notes) {
    const View& shown = playback_.stars_view();
    if (!shown.rules->designs.enabled || !star.owner) return;
    // Far out, ships at rest would be taken for fleets.
    if (camera.zoom() < zoom_for_large_type && notes.hovered.star != star.id) return;
    const Ships ships = guard_of(shown, star, notes);
    const ShipTypeIndex type = flagship_of(roster_of(shown, star.owner), ships);
    if (type < shown.rules->ships.size()) return;
    const ShipLook look = look_of(shown, star.owner, type);
    const float size = radius() * (0.3F + 0.27F * look.bulk());
    const Rect disc = around(camera.to_screen(star.position), reach_of(star.body, radius()) + 4);
    if (const auto berth = placer_.place(disc, Vec{1.7F, 1.7F} * size)) {
        draw_ship_art(ui::background(), berth->centre(), size, look, star.owner,
                      {.heading = unit({0.5F, -1}), .opacity = opacity_of(shown, star), .thrust = 0});
    }
}

void StarMap::draw_sentries(const MapNotes& notes) {
    for (const SentryView& sentry : playback_.stars_view().sentries) {
        const Vec centre = camera.to_screen(sentry.place);
        const Ink ink = ui::seat_ink(sentry.owner);
        ui::draw_emblem(ui::background(), centre, 3.5F, sentry.owner, ink);
        draw_broken_ring(centre, 7, 2, 0.5F, ink, 1.4F, full_circle / 4);
        draw_broken_ring(centre, 11, 2, 0.4F, ui::faded(ink, 0.6F), 1.4F, full_circle / 4);
        if (sentry.id == notes.selected.sentry || sentry.id == notes.hovered.sentry) {
            const float scan = view().rules->defences.sentry_scan * camera.zoom();
            draw_broken_ring(centre, scan, 48, 0.5F, ui::faded(ink, 0.6F), 1.2F);
        }
        placer_.take(around(centre, 11));
        spots_.push_back({around(centre, 14), {.sentry = sentry.id}});
    }
}

}  // namespace brawl::client
