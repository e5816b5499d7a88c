#pragma once

#include <variant>

#include "client/audio/sound.hpp"
#include "client/session/match.hpp"

// What the controller asks of the window, beside drawing its state.
namespace brawl::client {
namespace effect {

struct Notice {
    std::string text;
};
/// Why something that the player asked for was not done.
struct Complaint {
    std::string text;
};
/// Centres the camera.
struct LookAt {
    Point place;
};
/// Moves the camera only as far as it must.
struct Reveal {
    Point place;
};
/// The controller has taken a new view, which may be of the same turn.
struct ShowView {
    ViewPtr before;
    /// The seat's launches in `before`, whose shortest flights are in neither view.
    std::vector<Move> launched;
};
struct SkipBattles {};
struct OpenMenu {};
/// An officer has added orders, which the player will want to read.
struct ShowOrders {};

}  // namespace effect

using Effect = std::variant<Sound, effect::Notice, effect::Complaint, effect::LookAt, effect::Reveal, effect::ShowView,
                            effect::SkipBattles, effect::OpenMenu, effect::ShowOrders>;

}  // namespace brawl::client
