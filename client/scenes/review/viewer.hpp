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

    void watch(const Highlight& highlight);
    /// Offers to play on from any turn in which this seat was in the game.
    void offer_retry(SeatId seat, std::function<void(Turn)> retry) {
        player_ = seat;
        retry_ = std::move(retry);
    }

    void frame() override;
    bool navigates() const override { return in_panels_; }
    std::string title() const override { return review_ != nullptr ? "Replay" : "History"; }

    bool closed = false;

private:
    enum class Window : std::uint8_t { none, graphs, results };

    /// Shows the view that is wanted, once it has been read.
    void show_wanted_view();
    void go_to(int place);
    void toggle_play();
    void play_on();
    void read_keys();
    void draw_top_bar();
    void draw_retry();
    void draw_timeline();
    void draw_side_panel();
    void draw_window();
    void draw_graphs();
    void draw_results();
    /// Null while it is being read. If it cannot be, the window closes with the cause.
    template <class T>
    const T* once_read(const Result<T>* part);
    const View& view() const { return *shown_; }
    int last_place() const {
        return (review_ != nullptr ? review_->replay().last_turn() : static_cast<int>(views_.size())) - 1;
    }

    Context& context_;
    Review* review_ = nullptr;
    SeatNames names_;
    /// Empty for a replay.
    Views views_;
    ViewPtr shown_;
    bool shown_is_wanted_ = false;
    std::optional<DecisiveBattle> wanted_battle_;
    /// Until the player moves on to another turn.
    std::optional<Moment> moment_;
    std::optional<SeatId> player_;
    std::function<void(Turn)> retry_;
    std::optional<MapViewer> map_;
    /// 0 is without fog, and the others are the seats.
    int eyes_ = 0;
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
