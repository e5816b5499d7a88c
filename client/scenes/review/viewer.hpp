#pragma once

#include "client/map/map_viewer.hpp"
#include "client/scenes/review/results.hpp"
#include "client/session/review/review.hpp"
#include "client/stage/scene.hpp"

namespace brawl::client {

/// Scrubs through a game on the map: a whole replay through any eyes, or one player's own past turns.
class Viewer final : public Scene {
public:
    /// Starts at the first turn. The review outlives the viewer.
    Viewer(Context& context, Review& review);
    /// Starts at the last turn.
    Viewer(Context& context, Views views, SeatNames names);

    /// The review's views have been read.
    void watch(const DecisiveBattle& battle);

    void frame() override;
    bool navigates() const override { return in_panels_; }
    std::string title() const override { return review_ != nullptr ? "Replay" : "History"; }

    bool closed = false;

private:
    enum class Window : std::uint8_t { none, graphs, results };

    void take_ready_views();
    void go_to(int place);
    void toggle_play();
    void play_on();
    void read_keys();
    void draw_top_bar();
    void draw_timeline();
    void draw_side_panel();
    void draw_window();
    const View& view() const { return *views_[place_]; }
    int last_place() const { return static_cast<int>(views_.size()) - 1; }

    Context& context_;
    Review* review_ = nullptr;
    SeatNames names_;
    Views views_;
    std::optional<MapViewer> map_;
    /// 0 is without fog, and the others are the seats.
    int eyes_ = 0;
    int eyes_shown_ = -1;
    int place_ = 0;
    int speed_ = 0;
    /// Set while playing.
    std::optional<double> next_step_;
    Window window_ = Window::none;
    Graph graph_;
    Results results_;
    bool in_panels_ = false;
};

}  // namespace brawl::client
