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

template <class Item>
auto& spot_of(Item& item) {
    if constexpr (requires { item.centre; }) {
        return item.centre;
    } else {
        return item.position;
    }
}

template <class Item>
std::optional<std::size_t> item_at(const std::vector<Item>& items, Point place) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return spot_of(item) == place; });
    if (found == items.end()) return std::nullopt;
    return found - items.begin();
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

void MapDraft::replace(Map map) {
    edit() = std::move(map);
    height_ = {};
    nebula_offsets_.clear();
    displaced_.clear();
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

template <class Item>
std::vector<std::size_t> MapDraft::family(List<Item> list, std::size_t item) const {
    std::vector items{item};
    for (const Point place : images(spot_of((map_.*list)[item]))) {
        const auto twin = item_at(map_.*list, place);
        if (twin && std::ranges::count(items, *twin) == 0) items.push_back(*twin);
    }
    return items;
}

template <class Item>
void MapDraft::move_family(List<Item> list, std::size_t item, Point place) {
    const std::vector<Item>& items = map_.*list;
    if (!map_.outline.contains(place) || item_at(items, place)) return;
    const std::vector<Point> from = images(spot_of(items[item]));
    const std::vector<Point> to = images(place);
    std::vector<std::pair<std::size_t, Point>> moves{{item, place}};
    for (std::size_t image = 1; image < from.size(); ++image) {
        const auto twin = item_at(items, from[image]);
        if (!twin || std::ranges::any_of(moves, [&](const auto& other) { return other.first == *twin; })) continue;
        if (item_at(items, to[image]) ||
            std::ranges::any_of(moves, [&](const auto& other) { return other.second == to[image]; })) {
            return;
        }
        moves.emplace_back(*twin, to[image]);
    }
    for (const auto& [moved, position] : moves) spot_of((edit().*list)[moved]) = position;
}

template <class Item>
void MapDraft::remove_family(List<Item> list, std::size_t item) {
    std::vector<std::size_t> leaving = family(list, item);
    std::ranges::sort(leaving, std::greater{});
    std::vector<Item>& items = edit().*list;
    for (const std::size_t gone : leaving) items.erase(items.begin() + static_cast<std::ptrdiff_t>(gone));
}

void MapDraft::add_images(MapStar model) {
    for (const Point place : images(model.position)) {
        if (item_at(map_.stars, place) || std::cmp_greater_equal(map_.stars.size(), max_stars)) continue;
        model.name = unused_star_name(map_);
        model.position = place;
        displaced_.erase(model.name);
        edit().stars.push_back(model);
    }
}

void MapDraft::add_images(const Nebula& model) {
    for (const Point place : images(model.centre)) {
        if (item_at(map_.nebulae, place) || map_.nebulae.size() >= max_nebulae) continue;
        edit().nebulae.push_back({place, model.radius});
    }
}

std::optional<std::size_t> MapDraft::add(Point place, Colour colour) {
    if (!map_.outline.contains(place) || item_at(map_.stars, place)) return std::nullopt;
    add_images(MapStar{.position = place, .colour = colour});
    return item_at(map_.stars, place);
}

void MapDraft::complete_mirror() {
    for (const MapStar& star : std::vector{map_.stars}) add_images(star);
    for (const Nebula& nebula : std::vector{map_.nebulae}) add_images(nebula);
    number_homes();
}

void MapDraft::move(std::size_t star, Point place) {
    move_family(&Map::stars, star, place);
}

void MapDraft::remove(std::size_t star) {
    remove_family(&Map::stars, star);
    number_homes();
}

void MapDraft::set_landmark(std::size_t star, Landmark landmark) {
    for (const std::size_t twin : family(&Map::stars, star)) {
        MapStar& marked = edit().stars[twin];
        marked.landmark = landmark;
        marked.find = displaced_[marked.name].find.refit(
            marked.find, [&](Find own) { return landmark == Landmark::lair ? Find::none : own; });
    }
}

void MapDraft::set_find(std::size_t star, Find find) {
    for (const std::size_t twin : family(&Map::stars, star)) {
        MapStar& marked = edit().stars[twin];
        marked.find = find;
        displaced_[marked.name].find = {};
        if (find != Find::none && marked.landmark == Landmark::lair) marked.landmark = Landmark::none;
    }
}

std::optional<std::size_t> MapDraft::add_nebula(Nebula nebula) {
    if (!map_.outline.contains(nebula.centre) || item_at(map_.nebulae, nebula.centre)) return std::nullopt;
    add_images(nebula);
    return item_at(map_.nebulae, nebula.centre);
}

void MapDraft::move_nebula(std::size_t nebula, Point centre) {
    move_family(&Map::nebulae, nebula, centre);
}

void MapDraft::remove_nebula(std::size_t nebula) {
    remove_family(&Map::nebulae, nebula);
}

void MapDraft::resize_nebula(std::size_t nebula, Length radius) {
    radius = std::clamp<Length>(radius, one_square, max_nebula_radius * one_square);
    if (radius == map_.nebulae[nebula].radius) return;
    for (const std::size_t twin : family(&Map::nebulae, nebula)) edit().nebulae[twin].radius = radius;
}

void MapDraft::recolour(std::size_t star, Colour colour) {
    for (const std::size_t twin : family(&Map::stars, star)) {
        edit().stars[twin].colour = colour;
        displaced_[map_.stars[twin].name].colour = {};
    }
}

void MapDraft::rename(std::size_t star, std::string name) {
    const auto choices = displaced_.extract(map_.stars[star].name);
    displaced_[name] = choices ? choices.mapped() : StarChoices{};
    edit().stars[star].name = std::move(name);
}

void MapDraft::toggle_home(std::size_t star) {
    const bool makes = !map_.stars[star].home;
    for (const std::size_t twin : family(&Map::stars, star)) {
        if (map_.stars[twin].home.has_value() == makes || (makes && map_.seats() == max_seats)) continue;
        MapStar& changed = edit().stars[twin];
        changed.home = makes ? std::optional{static_cast<SeatId>(map_.seats())} : std::nullopt;
        changed.colour = displaced_[changed.name].colour.refit(
            changed.colour, [&](Colour own) { return makes ? Colour::yellow : own; });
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
    if (outline.round || map_.outline.round) {
        outline.size.y =
            height_.refit(outline.size.y, [&](Length own) { return outline.round ? outline.size.x : own; });
    }
    const Point from{map_.outline.size.x / 2, map_.outline.size.y / 2};
    const Point to{outline.size.x / 2, outline.size.y / 2};
    edit().outline = outline;
    for (MapStar& star : map_.stars) star.position = {star.position.x + to.x - from.x, star.position.y + to.y - from.y};
    nebula_offsets_.resize(map_.nebulae.size());
    for (std::size_t nebula = 0; nebula < map_.nebulae.size(); ++nebula) {
        Point& centre = map_.nebulae[nebula].centre;
        // Nothing would report a nebula beyond the edge as a fault, so it stops there.
        const Point offset = nebula_offsets_[nebula].refit({centre.x - from.x, centre.y - from.y}, [&](Point own) {
            return Point{std::clamp<Length>(own.x, -to.x, to.x), std::clamp<Length>(own.y, -to.y, to.y)};
        });
        centre = {to.x + offset.x, to.y + offset.y};
    }
}

}  // namespace brawl::client
