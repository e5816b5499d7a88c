#pragma once

#include "client/map/camera.hpp"
#include "client/map/label_placer.hpp"
#include "shared/game/view.hpp"

// What `odyssey` adds to a star, on the layer under the panels. `radius` is that of the star's ring.
namespace brawl::client {

/// Round a smaller star, a gate is a plain ring.
inline constexpr float radius_for_arches = 8;

/// The letter that a gate and its mouth share.
std::string gate_letter(const Space& space, const Gate& gate);
/// The radius of the arch round a gate's star.
float gate_radius(float radius);
void draw_gate(Vec centre, float radius, std::string_view letter);
/// The thread that joins a gate to its mouth.
void draw_gate_thread(const Camera& camera, const Gate& gate, float opacity);

/// A dotted line where its drag begins.
void draw_nebula_edge(const Camera& camera, const Nebula& nebula, float opacity);

/// In place of a sun: a well or a beacon.
void draw_veil_star(const View& view, const StarView& star, Vec centre, float radius, float opacity);
/// A guardian round the star, or the mark of another find at its shoulder, where it takes room from labels.
void draw_find(LabelPlacer& placer, Vec centre, float radius, Find find);
void draw_ward(Vec centre, float radius);
/// A spell's badge above a star. `rank` counts those that are there already. Gives the room that it takes.
Rect draw_spell_badge(Vec centre, float radius, Spell spell, int rank = 0);

/// How far from its centre a star and what surrounds it reach.
float reach_of(const StarBody& body, float radius);

}  // namespace brawl::client
