#include "client/session/map_draft.hpp"

#include <algorithm>
#include <array>

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t undo_steps_kept = 200;

/// Made of syllables, so that there are enough for the largest map.
std::string unused_star_name(const Map& map) {
    static constexpr std::array heads{"Al",  "Ber", "Cor", "Dra", "El",  "Fen", "Gal", "Hy", "Ith",
                                      "Jor", "Kal", "Lum", "Mer", "Nov", "Or",  "Pra", "Ras"};
    static constexpr std::array middles{"", "an", "ed", "im", "ol", "ur", "av", "es", "ik", "om", "ut"};
    static constexpr std::array tails{"a", "is", "on", "ar", "eth", "us", "ia", "or", "ax", "en", "ys", "ane", "o"};
    for (std::size_t number = map.stars.size();; ++number) {
        const std::string name = std::string{heads[number % heads.size()]} +
                                 middles[number / heads.size() / tails.size() % middles.size()] +
                                 tails[number % tails.size()];
        if (std::ranges::count(map.stars, name, &MapStar::name) == 0) return name;
    }
}

}  // namespace

Map blank_map() {
    return {.name = "New map", .outline = {.size = {60 * one_square, 60 * one_square}}};
}

Result<Map> load_map(const std::filesystem::path& file) {
    const auto text = read_file(file, max_map_bytes);
    return text ? parse_map(*text, file.filename().string()) : std::unexpected{text.error()};
}

Map& MapDraft::edit() {
    if (std::exchange(step_open_, true)) return map_;
    if (past_.size() == undo_steps_kept) past_.erase(past_.begin());
    past_.push_back(map_);
    future_.clear();
    return map_;
}

void MapDraft::undo() {
    if (!can_undo()) return;
    future_.push_back(std::exchange(map_, std::move(past_.back())));
    past_.pop_back();
    begin_step();
}

void MapDraft::redo() {
    if (!can_redo()) return;
    past_.push_back(std::exchange(map_, std::move(future_.back())));
    future_.pop_back();
    begin_step();
}

std::vector<Point> MapDraft::images(Point place) const {
    const Point far{map_.outline.size.x - place.x, map_.outline.size.y - place.y};
    switch (mirror) {
        case Mirror::left_right: return {place, {far.x, place.y}};
        case Mirror::four_ways: return {place, {far.x, place.y}, {place.x, far.y}, far};
        case Mirror::half_turn: return {place, far};
        case Mirror::off: break;
    }
    return {place};
}

std::optional<std::size_t> MapDraft::star_at(Point place) const {
    const auto star = std::ranges::find(map_.stars, place, &MapStar::position);
    if (star == map_.stars.end()) return std::nullopt;
    return star - map_.stars.begin();
}

std::vector<std::size_t> MapDraft::family(std::size_t star) const {
    std::vector stars{star};
    for (const Point place : images(map_.stars[star].position)) {
        if (const auto twin = star_at(place); twin && std::ranges::count(stars, *twin) == 0) stars.push_back(*twin);
    }
    return stars;
}

void MapDraft::add_images(const MapStar& model) {
    for (const Point place : images(model.position)) {
        if (star_at(place) || std::cmp_greater_equal(map_.stars.size(), max_stars)) continue;
        edit().stars.push_back({unused_star_name(map_), place, model.colour, model.home});
    }
}

std::optional<std::size_t> MapDraft::add(Point place, Colour colour) {
    if (!map_.outline.contains(place) || star_at(place)) return std::nullopt;
    add_images({.position = place, .colour = colour});
    return star_at(place);
}

void MapDraft::complete_mirror() {
    for (const MapStar& star : std::vector{map_.stars}) add_images(star);
    number_homes();
}

void MapDraft::move(std::size_t star, Point place) {
    if (!map_.outline.contains(place) || star_at(place)) return;
    const std::vector<Point> from = images(map_.stars[star].position);
    const std::vector<Point> to = images(place);
    std::vector<std::pair<std::size_t, Point>> moves{{star, place}};
    for (std::size_t image = 1; image < from.size(); ++image) {
        const auto twin = star_at(from[image]);
        if (!twin || std::ranges::any_of(moves, [&](const auto& other) { return other.first == *twin; })) continue;
        if (star_at(to[image]) ||
            std::ranges::any_of(moves, [&](const auto& other) { return other.second == to[image]; })) {
            return;
        }
        moves.emplace_back(*twin, to[image]);
    }
    for (const auto& [moved, position] : moves) edit().stars[moved].position = position;
}

void MapDraft::remove(std::size_t star) {
    std::vector<std::size_t> stars = family(star);
    std::ranges::sort(stars, std::greater{});
    for (const std::size_t gone : stars) edit().stars.erase(map_.stars.begin() + static_cast<std::ptrdiff_t>(gone));
    number_homes();
}

void MapDraft::recolour(std::size_t star, Colour colour) {
    for (const std::size_t twin : family(star)) edit().stars[twin].colour = colour;
}

void MapDraft::rename(std::size_t star, std::string name) {
    edit().stars[star].name = std::move(name);
}

void MapDraft::toggle_home(std::size_t star) {
    const bool makes = !map_.stars[star].home;
    for (const std::size_t twin : family(star)) {
        if (!makes) edit().stars[twin].home.reset();
        if (!makes || map_.stars[twin].home || map_.seats() == max_seats) continue;
        const auto seat = static_cast<SeatId>(map_.seats());
        edit().stars[twin].home = seat;
        map_.stars[twin].colour = Colour::yellow;
    }
    number_homes();
}

void MapDraft::number_homes() {
    std::vector<MapStar*> homes;
    for (MapStar& star : map_.stars) {
        if (star.home) homes.push_back(&star);
    }
    std::ranges::stable_sort(homes, {}, [](const MapStar* star) { return *star->home; });
    for (std::size_t seat = 0; seat < homes.size(); ++seat) {
        homes[seat]->home = std::cmp_less(seat, max_seats) ? std::optional{static_cast<SeatId>(seat)} : std::nullopt;
    }
}

void MapDraft::describe(std::string name, std::string description) {
    edit().name = std::move(name);
    map_.description = std::move(description);
}

void MapDraft::reshape(Outline outline) {
    if (outline.round) outline.size.y = outline.size.x;
    const Point shift{(outline.size.x - map_.outline.size.x) / 2, (outline.size.y - map_.outline.size.y) / 2};
    edit().outline = outline;
    for (MapStar& star : map_.stars) star.position = {star.position.x + shift.x, star.position.y + shift.y};
}

}  // namespace brawl::client
