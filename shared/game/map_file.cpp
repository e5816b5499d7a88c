#include <fmt/format.h>

#include <cmath>
#include <sstream>

#include "shared/game/embedded.hpp"
#include "shared/game/map.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_parts.hpp"

namespace brawl {
namespace {

/// A map with no marks or nebulae is still written as format 1, which every release reads.
constexpr int map_format = 2;
constexpr std::size_t max_map_name = 40;
constexpr std::size_t max_description = 200;
constexpr std::array<std::string_view, 2> outline_names{"box", "disc"};

enum class MapForm : bool { finished, draft };

void read_words(const TomlReader& table, std::string_view key, std::string& words, std::size_t most, MapForm form) {
    if (form == MapForm::finished || !table.has(key)) return table.text(key, words, most);
    words = table.find(key)->value_or(std::string{});
}

void read_coordinate(const TomlReader& row, std::string_view key, Length& place, MapForm form) {
    if (form == MapForm::finished || !row.has(key)) return row.length(key, place, max_map_side);
    const auto squares = row.find(key)->value<double>();
    row.require(squares && std::abs(*squares) <= 2 * max_map_side, key, "must be a number of squares near the map");
    place = static_cast<Length>(std::lround(*squares * one_square));
}

void read_star(const TomlReader& row, MapStar& star, MapForm form) {
    read_words(row, "name", star.name, max_star_name, form);
    read_coordinate(row, "x", star.position.x, form);
    read_coordinate(row, "y", star.position.y, form);
    row.choice("colour", star.colour, colour_names);
    // Beacons and guardians come with the Veil and with lairs.
    if (row.has("landmark"))
        row.choice("landmark", star.landmark, std::span(landmark_names).first(index(Landmark::beacon)));
    if (row.has("find")) row.choice("find", star.find, std::span(find_names).first(index(Find::guardian)));
    if (!row.has("home")) return;
    int seat = 0;
    row.number("home", seat, 1, max_seats);
    star.home = static_cast<SeatId>(seat - 1);
}

void read_nebula(const TomlReader& row, Nebula& nebula) {
    row.length("x", nebula.centre.x, max_map_side);
    row.length("y", nebula.centre.y, max_map_side);
    row.length("radius", nebula.radius, max_nebula_radius);
    row.require(nebula.radius >= one_square, "radius", "must be at least 1");
}

std::string marks_of(const MapStar& star) {
    std::string text;
    if (star.landmark != Landmark::none)
        text += fmt::format(", landmark = \"{}\"", landmark_names[index(star.landmark)]);
    if (star.find != Find::none) text += fmt::format(", find = \"{}\"", find_names[index(star.find)]);
    return text;
}

Map read_map_keys(const TomlReader& file, MapForm form) {
    Map map;
    read_words(file, "name", map.name, max_map_name, form);
    if (file.has("description")) read_words(file, "description", map.description, max_description, form);
    file.length("width", map.outline.size.x, max_map_side);
    file.length("height", map.outline.size.y, max_map_side);
    file.require(map.outline.size.x >= one_square, "width", "must be at least 1");
    file.require(map.outline.size.y >= one_square, "height", "must be at least 1");
    if (file.has("shape")) file.choice("shape", map.outline.round, outline_names);
    file.rows("stars", map.stars, max_stars,
              [form](const TomlReader& row, MapStar& star) { read_star(row, star, form); });
    if (file.has("nebulae")) file.rows("nebulae", map.nebulae, max_nebulae, read_nebula);
    return map;
}

Result<Map> read_map_file(std::string_view text, std::string_view source, MapForm form) {
    try {
        TomlDocument document(text, source, form == MapForm::draft ? max_map_draft_bytes : max_map_bytes);
        const TomlReader file = document.root();
        int format = map_format;
        if (file.has("format")) file.number("format", format, 1, std::numeric_limits<int>::max());
        file.require(format <= map_format, "format", "this file needs a newer release of the game");

        Map map = read_map_keys(file, form);
        document.refuse_unread_keys();
        return map;
    } catch (const TomlError& error) {
        return std::unexpected(error.what());
    }
}

}  // namespace

std::string toml_string(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

Map read_map(const TomlReader& table) {
    return read_map_keys(table, MapForm::finished);
}

Result<Map> parse_map(std::string_view text, std::string_view source) {
    return read_map_file(text, source, MapForm::finished);
}

Result<Map> parse_map_draft(std::string_view text, std::string_view source) {
    return read_map_file(text, source, MapForm::draft);
}

Result<Map> load_map(const std::string& name_or_path) {
    for (const EmbeddedFile& file : built_in_maps()) {
        if (file.name == keyword(name_or_path)) return parse_map(file.text, file.name);
    }
    const auto text = read_file(name_or_path, max_map_bytes);
    if (!text) return std::unexpected(text.error());
    return parse_map(*text, name_or_path);
}

std::string to_toml(const Map& map) {
    // Laid out here, not by the library, to keep one star to a line.
    std::string text = fmt::format("format = {}\nname = {}\n", map.has_marks() ? map_format : 1,
                                   toml_string(map.name.empty() ? "Unnamed map" : map.name));
    if (!map.description.empty()) text += fmt::format("description = {}\n", toml_string(map.description));
    text +=
        fmt::format("width = {}\nheight = {}\nshape = \"{}\"\n\nstars = [\n", in_squares<double>(map.outline.size.x),
                    in_squares<double>(map.outline.size.y), outline_names[map.outline.round ? 1 : 0]);
    for (const MapStar& star : map.stars) {
        text += fmt::format("    {{ name = {}, x = {}, y = {}, colour = \"{}\"{} }},\n", toml_string(star.name),
                            in_squares<double>(star.position.x), in_squares<double>(star.position.y),
                            colour_names[index(star.colour)],
                            (star.home ? fmt::format(", home = {}", index(*star.home) + 1) : "") + marks_of(star));
    }
    if (!map.nebulae.empty()) text += "]\n\nnebulae = [\n";
    for (const Nebula& nebula : map.nebulae) {
        text += fmt::format("    {{ x = {}, y = {}, radius = {} }},\n", in_squares<double>(nebula.centre.x),
                            in_squares<double>(nebula.centre.y), in_squares<double>(nebula.radius));
    }
    return text + "]\n";
}

}  // namespace brawl
