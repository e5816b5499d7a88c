#pragma once

#include <filesystem>

#include "shared/game/map.hpp"

namespace brawl::client {

/// Which copies of a star the editor keeps alike.
enum class Mirror : std::uint8_t { off, left_right, four_ways, half_turn };

/// A map in the editor, with undo. A star is known by its place in `Map::stars`.
/// With a mirror on, each change is also made to the stars at the mirrored places.
class MapDraft {
public:
    explicit MapDraft(Map map) : map_{std::move(map)} {}

    const Map& map() const { return map_; }
    Mirror mirror = Mirror::off;

    /// Makes all changes from here to the next call one step of undo.
    void begin_step() { step_open_ = false; }
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

    void replace(Map map) { edit() = std::move(map); }
    /// Nothing if the place is outside the outline or taken, or the map is full.
    std::optional<std::size_t> add(Point place, Colour colour);
    /// Does nothing if the star would leave the outline or land on another.
    void move(std::size_t star, Point place);
    void remove(std::size_t star);
    void recolour(std::size_t star, Colour colour);
    void rename(std::size_t star, std::string name);
    /// Homes stay numbered from the first seat without gaps.
    void toggle_home(std::size_t star);
    void describe(std::string name, std::string description);
    /// The stars keep their places about the centre, so that mirrored ones stay so.
    void reshape(Outline outline);
    /// Gives every star its missing mirror images.
    void complete_mirror();

    /// The place itself first, then where the mirror repeats it. A place on an axis comes twice.
    std::vector<Point> images(Point place) const;

private:
    std::optional<std::size_t> star_at(Point place) const;
    /// The star and those at its images, each once.
    std::vector<std::size_t> family(std::size_t star) const;
    void add_images(const MapStar& model);
    void number_homes();
    /// The map, to be changed.
    Map& edit();

    Map map_;
    std::vector<Map> past_;
    std::vector<Map> future_;
    bool step_open_ = false;
};

Map blank_map();
Result<Map> load_map(const std::filesystem::path& file);

}  // namespace brawl::client
