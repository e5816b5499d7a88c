#include "client/ui/renderer.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/OpenGL.hpp>
#include <algorithm>
#include <cmath>
#include <string>

#include "client/ui/frame.hpp"
#include "client/ui/picture.hpp"

// Mesa's software rasteriser has a path for upright rectangles that is several times as quick as its general one. It
// takes it only with shaders as plain as these, and only where no other triangle awaits the same part of the screen.
namespace brawl::client::ui {
namespace {

/// Mesa cuts a longer call into pieces, and then no longer finds the rectangles in it.
constexpr std::size_t corners_a_call = 600;
/// In pixels. A smaller stretch of plain shapes does not repay a change of shader.
constexpr float least_solid_area = 3000;

void load_shader(sf::Shader& shader, const std::string& colour) {
    const std::string passed = "varying vec4 tint; varying vec2 place;";
    shader.loadFromMemory(
        passed + "void main() { gl_Position = ftransform(); tint = gl_Color; place = gl_MultiTexCoord0.xy; }",
        passed + "uniform sampler2D picture; void main() { gl_FragColor = " + colour + "; }");
}

/// Whether it belongs to a plain shape, for which ImGui reads a white pixel of the font atlas.
bool is_solid(const ImDrawVert& vertex, Vec white_pixel) {
    return vertex.uv.x == white_pixel.x && vertex.uv.y == white_pixel.y;
}

/// Glyphs are sharp only on whole pixels, and a whole point is not always one.
void scale_to_pixels(ImDrawList& list, float factor) {
    const Vec white_pixel = ImGui::GetIO().Fonts->TexUvWhitePixel;
    for (ImDrawVert& vertex : list.VtxBuffer) {
        vertex.pos = vertex.pos * factor;
        if (is_solid(vertex, white_pixel)) continue;
        vertex.pos = {std::floor(vertex.pos.x + 0.487F), std::floor(vertex.pos.y + 0.487F)};
    }
}

void clip_to(ImVec4 points, int screen_height) {
    const auto pixel = [](float point) { return static_cast<int>(std::lround(point * scale())); };
    glScissor(pixel(points.x), screen_height - pixel(points.w), std::max(0, pixel(points.z) - pixel(points.x)),
              std::max(0, pixel(points.w) - pixel(points.y)));
}

void draw_triangles(const sf::Shader& shader, std::span<const ImDrawIdx> corners) {
    static_assert(sizeof(ImDrawIdx) == sizeof(GLushort));
    if (corners.empty()) return;
    sf::Shader::bind(&shader);
    for (std::size_t first = 0; first < corners.size(); first += corners_a_call) {
        const auto count = static_cast<GLsizei>(std::min(corners_a_call, corners.size() - first));
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, &corners[first]);
    }
}

}  // namespace

Renderer::Renderer() {
    load_shader(solid_, "tint");
    load_shader(tinted_, "texture2D(picture, place) * tint");
    load_shader(copied_, "texture2D(picture, place)");
}

void Renderer::render(sf::RenderTarget& target, ImDrawData& data) const {
    const sf::Vector2i size{target.getSize()};
    target.resetGLStates();
    glViewport(0, 0, size.x, size.y);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, size.x, size.y, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glEnable(GL_SCISSOR_TEST);
    for (int layer = 0; layer < data.CmdListsCount; ++layer) {
        ImDrawList& list = *data.CmdLists[layer];
        scale_to_pixels(list, scale());
        for (const ImDrawCmd& batch : list.CmdBuffer) {
            if (batch.ElemCount == 0) continue;
            const ImDrawVert* vertices = list.VtxBuffer.Data + batch.VtxOffset;
            glVertexPointer(2, GL_FLOAT, sizeof *vertices, &vertices->pos);
            glTexCoordPointer(2, GL_FLOAT, sizeof *vertices, &vertices->uv);
            glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *vertices, &vertices->col);
            clip_to(batch.ClipRect, size.y);
            const auto& surface = *static_cast<const Picture::Surface*>(batch.TextureId);
            sf::Texture::bind(&surface.texture);
            const std::span corners{list.IdxBuffer.Data + batch.IdxOffset, batch.ElemCount};
            if (batch.TextureId == ImGui::GetIO().Fonts->TexID) {
                draw_shapes_and_text(vertices, corners);
            } else {
                draw_pictures(surface.kind == Picture::Kind::backdrop, corners);
            }
        }
    }
    glDisable(GL_SCISSOR_TEST);
    target.resetGLStates();
}

void Renderer::draw_shapes_and_text(const ImDrawVert* vertices, std::span<const ImDrawIdx> corners) const {
    const Vec white_pixel = ImGui::GetIO().Fonts->TexUvWhitePixel;
    std::size_t drawn = 0;
    for (std::size_t end = 0; end < corners.size(); end += 3) {
        const std::size_t start = end;
        float area = 0;
        for (; end < corners.size() && is_solid(vertices[corners[end]], white_pixel); end += 3) {
            const Vec a = vertices[corners[end + 1]].pos - vertices[corners[end]].pos;
            const Vec b = vertices[corners[end + 2]].pos - vertices[corners[end]].pos;
            area += std::abs(a.x * b.y - a.y * b.x) / 2;
        }
        if (area < least_solid_area) continue;
        draw_triangles(tinted_, corners.subspan(drawn, start - drawn));
        draw_triangles(solid_, corners.subspan(start, end - start));
        drawn = end;
    }
    draw_triangles(tinted_, corners.subspan(drawn));
}

void Renderer::draw_pictures(bool opaque, std::span<const ImDrawIdx> corners) const {
    if (opaque) glDisable(GL_BLEND);
    // Flushing keeps these rectangles apart from the triangles before and after them.
    glFlush();
    draw_triangles(opaque ? copied_ : tinted_, corners);
    glFlush();
    glEnable(GL_BLEND);
}

}  // namespace brawl::client::ui
