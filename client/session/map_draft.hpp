#pragma once

#include <array>
#include <filesystem>
#include <map>

#include "client/session/displaced.hpp"
#include "shared/game/map.hpp"

namespace brawl::client {

/// Which copies of a star the editor keeps alike.
enum class Mirror : std::uint8_t { off, left_right, four_ways, half_turn };
inline constexpr std::array<std::string_view, 4> mirror_names{"off", "left_right", "four_ways", "half_turn"};

/// A map in the editor, with undo. A star or a nebula is known by its place in its list.
/// With a mirror on, each change is also made to those at the mirrored places.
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

    void replace(Map map);
    /// Nothing if the place is outside the outline or taken, or the map is full.
    std::optional<std::size_t> add(Point place, Colour colour);
    /// Does nothing if the star would leave the outline or land on another.
    void move(std::size_t star, Point place);
    void remove(std::size_t star);
    void recolour(std::size_t star, Colour colour);
    void rename(std::size_t star, std::string name);
    /// Homes stay numbered from the first seat without gaps.
    void toggle_home(std::size_t star);
    /// A lair holds no find, so each takes the other away.
    void set_landmark(std::size_t star, Landmark landmark);
    void set_find(std::size_t star, Find find);

    /// As for stars.
    std::optional<std::size_t> add_nebula(Nebula nebula);
    void move_nebula(std::size_t nebula, Point centre);
    void remove_nebula(std::size_t nebula);
    /// The radius is kept within what a map file allows.
    void resize_nebula(std::size_t nebula, Length radius);

    void describe(std::string name, std::string description);
    /// Stars and nebulae keep their places about the centre, so that mirrored ones stay so.
    void reshape(Outline outline);
    /// Gives every star and nebula its missing mirror images.
    void complete_mirror();

    /// The place itself first, then where the mirror repeats it. A place on an axis comes twice.
    std::vector<Point> images(Point place) const;

private:
    template <class Item>
    using List = std::vector<Item> Map::*;

    /// The item and those at its images, each once.
    template <class Item>
    std::vector<std::size_t> family(List<Item> list, std::size_t item) const;
    template <class Item>
    void move_family(List<Item> list, std::size_t item, Point place);
    template <class Item>
    void remove_family(List<Item> list, std::size_t item);
    void add_images(MapStar model);
    void add_images(const Nebula& model);
    void number_homes();
    /// The map, to be changed.
    Map& edit();

    Map map_;
    std::vector<Map> past_;
    std::vector<Map> future_;
    bool step_open_ = false;
    /// By a disc.
    Displaced<Length> height_;
    /// From the middle, by an edge that has come nearer.
    std::vector<Displaced<Point>> nebula_offsets_;
    /// By a home and by a lair.
    struct StarChoices {
        Displaced<Colour> colour;
        Displaced<Find> find;
    };
    /// By the star's name.
    std::map<std::string, StarChoices> displaced_;
};

Map blank_map();
Result<Map> load_map(const std::filesystem::path& file);

}  // namespace brawl::client
