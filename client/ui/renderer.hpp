#pragma once

#include <imgui.h>

#include <SFML/Graphics/Shader.hpp>
#include <span>

namespace sf {
class RenderTarget;
}

namespace brawl::client::ui {

/// Puts ImGui's triangles on screen, in the ways that cost software OpenGL least.
class Renderer {
public:
    Renderer();

    void render(sf::RenderTarget& target, ImDrawData& data) const;

private:
    void draw_shapes_and_text(const ImDrawVert* vertices, std::span<const ImDrawIdx> corners) const;
    void draw_pictures(bool opaque, std::span<const ImDrawIdx> corners) const;

    sf::Shader solid_;
    sf::Shader tinted_;
    sf::Shader copied_;
};

}  // namespace brawl::client::ui
