#pragma once

#include <SFML/Window/Event.hpp>

#include "client/ui/focus.hpp"
#include "client/ui/renderer.hpp"

namespace brawl::client::ui {

/// Runs ImGui in an SFML window. There is one at a time.
class Bridge {
public:
    Bridge();
    ~Bridge();
    Bridge(const Bridge&) = delete;
    Bridge& operator=(const Bridge&) = delete;

    /// Says whether the event needs a frame before the next is fed, so that no quick click or key is lost.
    /// `repeated` is for a key that was down already.
    bool feed(const sf::Event& event, bool repeated);
    /// Whether the event would overtake or undo typing that has yet to reach its field, and so needs a frame first.
    bool must_wait(const sf::Event& event) const;

    /// The scale falls where the window is too small for `wanted_scale`.
    void begin_frame(const sf::RenderTarget& target, float wanted_scale, bool navigate);
    void end_frame(sf::RenderTarget& target);

private:
    bool feed_key_event(const sf::Event::KeyEvent& key, bool down);

    Renderer renderer_;
    /// In pixels.
    Vec pointer_{-FLT_MAX, -FLT_MAX};
    FocusKey focus_key_ = FocusKey::none;
    /// The last key went down with Ctrl, so whatever character comes with it is not typed.
    bool shortcut_ = false;
    /// A field has been fed since the last frame began.
    bool typed_ = false;
};

}  // namespace brawl::client::ui
