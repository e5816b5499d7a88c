#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <cstdlib>
#include <deque>
#include <functional>
#include <optional>

#include "client/stage/scene.hpp"
#include "client/stage/system_window.hpp"
#include "client/ui/bridge.hpp"

namespace brawl::client {

/// The game's window and its frame loop, which draws only when something changes.
class Window {
public:
    /// A size of 0 suits the desktop.
    Window(Settings settings, sf::Vector2u size = {});

    Context& context() { return context_; }
    void close() { open_ = false; }
    /// Runs until `close`. `poll` is called often, and says whether there is news to draw.
    void run(Scene& scene, const std::function<bool()>& poll);

private:
    void create();
    void collect_events();
    void feed_events();
    /// Whether it is the second half of a double press whose first half has acted. No screen sees such an event.
    bool is_echo(const sf::Event& event);
    void advance_clock();
    void draw(Scene& scene);
    void draw_notices();
    void write_control_list();
    void wake();
    double seconds() const { return static_cast<double>(clock_.getElapsedTime().asMicroseconds()) / 1e6; }

    sf::RenderWindow window_;
    std::optional<SystemWindow> system_;
    ui::Bridge bridge_;
    Context context_;
    sf::Clock clock_;
    std::deque<sf::Event> events_;
    float screen_scale_;
    sf::Vector2u windowed_size_;
    std::string title_;
    /// Where tests and scripts want the list of controls, if anywhere, and what was last written there.
    const char* controls_file_ = std::getenv("BRAWL_CONTROLS_FILE");
    std::string controls_;
    double last_activity_ = 0;
    int settling_frames_ = 0;
    bool full_screen_ = false;
    /// The key that is down went down with no field to type in.
    bool held_as_command_ = false;
    bool focused_ = true;
    bool open_ = true;
};

}  // namespace brawl::client
