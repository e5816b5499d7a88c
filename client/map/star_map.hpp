#pragma once

#include <map>
#include <unordered_map>

#include "client/map/backdrop.hpp"
#include "client/map/label.hpp"
#include "client/map/label_placer.hpp"
#include "client/map/playback.hpp"
#include "client/map/routes.hpp"
#include "client/map/star_painter.hpp"
#include "client/map/strokes.hpp"

namespace brawl::client {

/// What lies at a place on screen: at most one of these.
struct Pick {
    std::optional<StarId> star;
    std::optional<FleetId> fleet;
    std::optional<SentryId> sentry;
    /// The key of a `MapTag`.
    std::optional<std::size_t> tag;
    /// The place in the galaxy of a gate, where the pointer is on no known star.
    std::optional<Point> gate;
    /// The centre of a nebula or of the Veil, whose name the pointer is on.
    std::optional<Point> terrain;

    bool operator==(const Pick&) const = default;
};

/// A label of the caller's, placed among the map's own.
struct MapTag {
    Vec at;
    Label label;
    Ink edge = 0;
    std::optional<std::size_t> key;
    /// How far it keeps from `at`.
    float clearance = 2;
    /// It may also stand this far to either side of `at`, as along a route.
    Vec leeway;
};

/// What the map's owner adds to one frame.
struct MapNotes {
    std::vector<MapTag> tags;
    /// What it has drawn itself, which labels keep off.
    std::vector<Rect> covered;
    /// Words that follow a fleet's label.
    std::map<FleetId, std::string> fleet_notes;
    /// Ships that are ordered away, which a star's label leaves out.
    std::map<StarId, Ships> leaving;
    /// These have the brackets of a selection.
    std::vector<StarId> ringed;
    /// These get their labels first, and in full at any zoom.
    std::vector<StarId> favoured;
    Pick selected;
    Pick hovered;
};

/// Draws any view, with or without a seat. Each frame: `update`, `draw_ground`, the caller's own lines, `draw_pieces`.
class StarMap {
public:
    Camera camera;

    /// The next turn's view plays out; see `Playback::show`.
    void show(ViewPtr view, std::span<const Move> launched = {});
    const View& view() const { return *playback_.view(); }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    /// That of the game, for the backdrop and its battles.
    void set_sky(const SkyLook& look);
    const SkyLook& sky() const { return sky_; }
    const Backdrop& backdrop() const { return backdrop_; }
    const StarPainter& suns() const { return suns_; }

    /// The first call frames the known stars. While `hold`, stars wait to change hands.
    void update(Rect window, bool hold = false);
    /// In both planes, and clear of the minimap. With `left_is_free` they may reach past the window to the screen's
    /// edge.
    void fit_known_stars(bool left_is_free = false);
    /// Its zoom buttons, which stand at its right, are counted in.
    void note_minimap(Rect box) { minimap_ = Rect{box.min, box.max + Vec{40, 0}}; }
    /// `range_opacity` is how strongly the seat's range boundary shows.
    void draw_ground(float range_opacity = 0.4F);
    /// A line drawn in this frame. Labels that it crosses get a dark backing.
    void note_line(Vec from, Vec to) { lines_.emplace_back(from, to); }
    /// The same for each stretch, and the gates that it passes show their threads.
    void note_route(const Route& route);
    void draw_pieces(const MapNotes& notes = {});

    /// Of the last frame drawn. In a crowd of fleets it gives the one after `current`, so that clicks go round them.
    Pick pick(Vec place, std::optional<FleetId> current = {}) const;
    /// The nearest star within `slack` points of its ring.
    std::optional<StarId> star_near(Vec place, float slack) const;
    /// The star must be in the view.
    Vec place_of(StarId star) const { return camera.to_screen(view().stars[star].position); }
    /// That place, and for a gate its mouth too.
    std::vector<Vec> places_of(StarId star) const;
    /// The way that a fleet would fly, from ring to ring. `aside` moves it to the right, so that opposite routes lie
    /// apart.
    Route route_between(StarId from, StarId to, float aside = 0) const;
    float radius() const { return star_radius(camera.zoom()); }

private:
    struct Spot {
        Rect box;
        Pick pick;
    };
    struct DrawnFleet {
        Flight flight;
        Vec at;
        float size = 0;
    };
    /// The forms of a star's label, from the best to the least.
    enum class Detail : std::uint8_t { full_below, full, full_far_off, ships, total };
    using StarList = std::vector<const StarView*>;

    void frame_first_sight();
    /// In squares.
    Rect known_space(bool with_veil) const;
    void trace_range(const View& view);
    void draw_terrain(float range_opacity);
    void draw_gates(const MapNotes& notes);
    void draw_enchantments(const StarView& star, Vec centre);
    void label_nebulae();
    /// Rays stand round a star for the whole turn after it changed hands.
    void mark_new_owners();
    void draw_flagship(const StarView& star, const MapNotes& notes);
    void draw_stars(const StarList& stars, const MapNotes& notes);
    /// Labels the major stacks, the largest first, and takes them out of `stars`.
    void label_major_stacks(StarList& stars, const MapNotes& notes);
    bool is_named(StarId star, const MapNotes& notes) const;
    /// Stars that are `named` keep their names at any zoom, however crowded the map.
    void label_stars(StarList stars, const MapNotes& notes, bool named);
    /// Says whether it found room.
    bool label_star(const StarView& star, const MapNotes& notes, Detail detail);
    void draw_sentries(const MapNotes& notes);
    /// Traffic that nothing selected or pointed at has to do with, which is drawn small and with no route.
    bool is_quiet(const FleetView& fleet, const MapNotes& notes) const;
    void draw_routes(const std::vector<Flight>& flights, const MapNotes& notes);
    std::vector<DrawnFleet> draw_fleets(const std::vector<Flight>& flights, const MapNotes& notes);
    Vec step_aside(const FleetView& fleet, Vec at, float size);
    /// Fleets that will fight as one share a label, except for one that is selected or pointed at.
    void label_attacks(const std::vector<DrawnFleet>& fleets, const MapNotes& notes);
    void label_fleet(const DrawnFleet& drawn, const MapNotes& notes);
    void place_own_tag(const MapTag& tag);
    /// Says whether it found room. It may stand as much as `farthest` off, with a line to its subject.
    bool place_tag(Rect subject, const Label& label, Ink edge, const Pick& pick, float farthest);
    /// For a number that must show and has no room: it lies on the lower edge of its subject, over all else.
    void pin(Rect subject, Label label, const Pick& pick);

    Playback playback_;
    SkyLook sky_;
    Backdrop backdrop_;
    StarPainter suns_;
    Stamps stamps_;
    LabelPlacer placer_;
    /// Where borders run in this frame, so that a label over one can get a dark backing.
    LabelPlacer border_marks_;
    std::vector<Arc> range_;
    /// The gates that a foothold in the Veil puts in range, and whether the Veil itself is.
    std::vector<Point> gates_in_range_;
    bool veil_in_range_ = false;
    std::vector<Point> gates_used_;
    std::vector<Spot> spots_;
    std::vector<std::pair<Rect, Label>> pinned_;
    std::vector<std::pair<Vec, Vec>> lines_;
    /// How far each fleet is drawn from its true place, to hide nothing.
    std::unordered_map<FleetId, Vec> asides_;
    /// The turn of the stars that the backdrop and the range show; 0 when they are stale.
    Turn ground_turn_ = 0;
    /// Of the view, found once for each.
    int largest_force_ = 0;
    /// So many stars are in sight that only the largest stacks show their size.
    bool crowded_ = false;
    std::vector<StarId> in_news_;
    std::optional<Rect> minimap_;
    bool framed_ = false;
};

}  // namespace brawl::client
