#include "client/map/art/symbols.hpp"

#include "client/map/brush.hpp"

namespace brawl::client {
namespace {

/// Paints in one ink, with a lit side and a shaded one.
struct SymbolPainter {
    static constexpr float quarter = full_circle / 4;
    static constexpr float stroke = 0.19F;

    Brush brush;
    Ink ink;

    Ink lit() const { return lighter(ink, 0.4F); }
    Ink shade() const { return darker(ink, 0.35F); }
    void box(Vec min, Vec max, Ink fill) const { brush.fill({min, {max.x, min.y}, max, {min.x, max.y}}, fill); }
    /// A half that is given with x running down and y outward, and its mirror image in shade.
    void halves(Brush::Corners corners) const {
        for (const Brush& side : brush.at({}, 1, quarter).both_sides()) side.fill(corners, side.flip > 0 ? lit() : ink);
    }

    void star() const {
        for (int point = 0; point < 5; ++point) {
            for (const Brush& side : brush.at({0, 0.08F}, 1, full_circle * point / 5 - quarter).both_sides()) {
                side.fill({{0, 0}, {1.1F, 0}, {0.4F, 0.3F}}, side.flip > 0 ? ink : lit());
            }
        }
    }
    void gear() const {
        for (int tooth = 0; tooth < 8; ++tooth) {
            brush.at({}, 1, full_circle * tooth / 8)
                .fill({{0.6F, -0.22F}, {1, -0.14F}, {1, 0.14F}, {0.6F, 0.22F}}, ink);
        }
        brush.ring({}, 0.53F, lit(), 0.42F);
    }
    void gold() const {
        for (const float y : {0.52F, 0.06F, -0.4F}) {
            brush.oval({0, y + 0.16F}, {0.88F, 0.36F}, shade());
            brush.oval({0, y - 0.04F}, {0.88F, 0.36F}, y < 0 ? lit() : ink);
        }
        brush.oval({0, -0.44F}, {0.5F, 0.17F}, ink);
    }
    void ore() const {
        brush.fill({{-0.55F, -0.75F}, {0.55F, -0.75F}, {1, -0.2F}, {0, 1}, {-1, -0.2F}}, shade());
        brush.fill({{-0.55F, -0.75F}, {0.55F, -0.75F}, {1, -0.2F}, {-1, -0.2F}}, ink);
        brush.fill({{0, -0.75F}, {0.42F, -0.2F}, {0, 1}, {-0.42F, -0.2F}}, lit());
    }
    void hourglass() const {
        brush.line({{-0.55F, -0.85F}, {-0.5F, -0.4F}, {0.5F, 0.4F}, {0.55F, 0.85F}}, ink, 0.14F);
        brush.line({{0.55F, -0.85F}, {0.5F, -0.4F}, {-0.5F, 0.4F}, {-0.55F, 0.85F}}, ink, 0.14F);
        brush.fill({{-0.45F, -0.38F}, {0.45F, -0.38F}, {0, 0}}, lit());
        brush.fill({{-0.5F, 0.85F}, {0.5F, 0.85F}, {0, 0.4F}}, lit());
        for (const float y : {-1.0F, 0.8F}) box({-0.75F, y}, {0.75F, y + 0.2F}, ink);
    }
    void rank() const {
        for (const float y : {-1.0F, -0.42F, 0.16F})
            halves({{y, 0}, {y + 0.45F, 0.8F}, {y + 0.83F, 0.8F}, {y + 0.38F, 0}});
    }
    void globe() const {
        brush.disc({}, 0.92F, darker(ink, 0.55F));
        brush.fill({{-0.6F, -0.6F}, {0, -0.7F}, {0.1F, -0.3F}, {-0.35F, 0.2F}, {-0.8F, -0.1F}}, ink);
        brush.fill({{0.2F, 0.05F}, {0.75F, -0.1F}, {0.65F, 0.5F}, {0.25F, 0.78F}, {0.05F, 0.4F}}, ink);
        brush.ring({}, 0.92F, lit(), 0.13F);
    }
    void beacon() const {
        halves({{-0.15F, 0}, {-0.15F, 0.12F}, {1, 0.42F}, {1, 0}});
        const Brush lamp = brush.at({0, -0.42F});
        lamp.disc({}, 0.26F, lit());
        for (const float way : {0.0F, 2 * quarter}) lamp.arc(0.7F, way - 0.7F, way + 0.7F, ink, stroke);
    }
    void crown() const {
        halves({{-0.8F, 0}, {0.1F, 0.42F}, {0.45F, 0.42F}, {0.45F, 0}});
        halves({{-0.5F, 1}, {0.45F, 0.8F}, {0.45F, 0.1F}, {0.15F, 0.15F}});
        box({-0.8F, 0.58F}, {0.8F, 0.85F}, ink);
    }
    void people() const {
        const auto person = [](const Brush& at, Ink fill) {
            at.disc({0, -0.45F}, 0.36F, fill);
            at.fill({{-0.62F, 0.8F}, {-0.55F, 0.25F}, {-0.22F, 0.03F}, {0.22F, 0.03F}, {0.55F, 0.25F}, {0.62F, 0.8F}},
                    fill);
        };
        person(brush.at({0.5F, -0.05F}, 0.85F), shade());
        person(brush.at({-0.35F, 0.08F}), lit());
    }
    void council() const {
        halves({{-1, 0}, {-0.42F, 1}, {-0.42F, 0}});
        for (const float x : {-0.75F, -0.14F, 0.47F}) box({x, -0.28F}, {x + 0.28F, 0.55F}, ink);
        box({-1, 0.66F}, {1, 0.92F}, lit());
    }
    void graph() const {
        box({-0.9F, 0.1F}, {-0.42F, 0.9F}, shade());
        box({-0.24F, -0.85F}, {0.24F, 0.9F}, lit());
        box({0.42F, -0.35F}, {0.9F, 0.9F}, ink);
    }
    void question() const {
        brush.ring({}, 0.9F, ink, 0.16F);
        brush.line({{-0.3F, -0.22F}, {-0.18F, -0.46F}, {0.14F, -0.48F}, {0.3F, -0.22F}, {0, 0.02F}, {0, 0.22F}}, lit(),
                   stroke);
        brush.disc({0, 0.48F}, 0.13F, lit());
    }
    void sights() const {
        brush.ring({}, 0.68F, ink, stroke);
        for (int arm = 0; arm < 4; ++arm) brush.at({}, 1, quarter * arm).line({{0.38F, 0}, {1.05F, 0}}, lit(), stroke);
        brush.disc({}, 0.15F, lit());
    }
    void drive() const {
        const SymbolPainter rocket{brush.at({}, 1.1F, quarter / 2), ink};
        rocket.brush.fill({{-0.2F, 0.5F}, {0.2F, 0.5F}, {0, 1.15F}}, lighter(ink, 0.8F));
        SymbolPainter{rocket.brush, shade()}.halves({{-0.1F, 0.25F}, {0.35F, 0.62F}, {0.65F, 0.6F}, {0.35F, 0.2F}});
        rocket.halves({{-1.05F, 0}, {-0.55F, 0.3F}, {0.05F, 0.33F}, {0.4F, 0.22F}, {0.4F, 0}});
        rocket.brush.disc({0, -0.35F}, 0.14F, darker(ink, 0.7F));
    }
    void radar() const {
        const Brush dish = brush.at({-0.7F, 0.7F});
        dish.disc({0.1F, -0.1F}, 0.27F, lit());
        for (const float reach : {0.72F, 1.14F, 1.56F})
            dish.arc(reach, -quarter, 0, reach < 1.5F ? ink : shade(), 0.22F);
    }
    void trophy() const {
        for (const float x : {-0.62F, 0.62F}) brush.ring({x, -0.42F}, 0.3F, shade(), 0.15F);
        halves({{-0.92F, 0}, {-0.92F, 0.62F}, {-0.2F, 0.52F}, {0.25F, 0.14F}, {0.25F, 0}});
        halves({{0.2F, 0}, {0.2F, 0.1F}, {0.7F, 0.14F}, {0.7F, 0}});
        halves({{0.66F, 0}, {0.66F, 0.42F}, {0.95F, 0.52F}, {0.95F, 0}});
    }
    void die() const {
        const Rect face = around(brush.centre, brush.radius * 0.85F);
        brush.on.AddRectFilled(face.min, face.max, lit(), brush.radius * 0.3F);
        for (const Vec pip : {Vec{-1, -1}, Vec{1, -1}, Vec{0, 0}, Vec{-1, 1}, Vec{1, 1}}) {
            brush.disc(pip * 0.42F, 0.16F, darker(ink, 0.85F));
        }
    }
    void flask() const {
        brush.line(
            {{-0.22F, -0.9F}, {-0.22F, -0.25F}, {-0.82F, 0.85F}, {0.82F, 0.85F}, {0.22F, -0.25F}, {0.22F, -0.9F}}, ink,
            0.15F);
        brush.fill({{-0.45F, 0.2F}, {0.45F, 0.2F}, {0.78F, 0.82F}, {-0.78F, 0.82F}}, lit());
        box({-0.42F, -1}, {0.42F, -0.82F}, ink);
    }
    void keys() const {
        box({-0.28F, -0.68F}, {0.28F, -0.08F}, lit());
        for (const float x : {-1.0F, -0.28F, 0.44F}) box({x, 0.08F}, {x + 0.56F, 0.68F}, ink);
    }
};

}  // namespace

void draw_symbol(ui::Canvas& on, Vec centre, float radius, Symbol symbol, Ink ink) {
    const Brush brush{on, centre, radius};
    const SymbolPainter paint{brush, ink};
    constexpr float stroke = SymbolPainter::stroke;
    switch (symbol) {
        case Symbol::star: return paint.star();
        case Symbol::gear: return paint.gear();
        case Symbol::gold: return paint.gold();
        case Symbol::ore: return paint.ore();
        case Symbol::hourglass: return paint.hourglass();
        case Symbol::rank: return paint.rank();
        case Symbol::globe: return paint.globe();
        case Symbol::beacon: return paint.beacon();
        case Symbol::crown: return paint.crown();
        case Symbol::people: return paint.people();
        case Symbol::council: return paint.council();
        case Symbol::graph: return paint.graph();
        case Symbol::question: return paint.question();
        case Symbol::sights: return paint.sights();
        case Symbol::drive: return paint.drive();
        case Symbol::radar: return paint.radar();
        case Symbol::trophy: return paint.trophy();
        case Symbol::die: return paint.die();
        case Symbol::flask: return paint.flask();
        case Symbol::keys: return paint.keys();
        case Symbol::ship: return paint.halves({{-1, 0}, {0.9F, 0.8F}, {0.45F, 0}});
        case Symbol::shield: return paint.halves({{-1, 0}, {-0.7F, 0.8F}, {0.1F, 0.76F}, {0.65F, 0.42F}, {1, 0}});
        case Symbol::aether: brush.ring({}, 0.66F, paint.shade(), 0.14F); return brush.spark({}, 1.1F, paint.lit());
        case Symbol::clock:
            brush.ring({}, 0.88F, ink, stroke);
            return brush.line({{0, -0.52F}, {0, 0.04F}, {0.42F, 0.28F}}, paint.lit(), stroke);
        case Symbol::menu:
            for (const float y : {-0.72F, -0.11F, 0.5F}) paint.box({-0.85F, y}, {0.85F, y + 0.22F}, ink);
            return;
        case Symbol::pact:
            brush.ring({-0.38F, 0}, 0.56F, ink, 0.22F);
            return brush.ring({0.38F, 0}, 0.56F, paint.lit(), 0.22F);
        case Symbol::flag:
            paint.box({-0.7F, -0.95F}, {-0.5F, 1}, ink);
            return brush.fill({{-0.45F, -0.9F}, {0.95F, -0.35F}, {-0.45F, 0.2F}}, paint.lit());
        case Symbol::play:
            brush.ring({}, 0.88F, ink, stroke);
            return brush.fill({{-0.26F, -0.44F}, {0.5F, 0}, {-0.26F, 0.44F}}, paint.lit());
        case Symbol::door:
            brush.line({{0, -0.85F}, {0.8F, -0.85F}, {0.8F, 0.85F}, {0, 0.85F}}, ink, stroke);
            paint.box({-1, -0.13F}, {-0.15F, 0.13F}, paint.lit());
            return brush.fill({{-0.25F, -0.5F}, {0.4F, 0}, {-0.25F, 0.5F}}, paint.lit());
    }
}

void draw_symbol_tile(ui::Canvas& on, Vec centre, float radius, Symbol symbol, Ink ink) {
    ui::draw_box(on, around(centre, radius), ui::faded(ink, 0.13F), ui::faded(ink, 0.25F), radius * 0.5F);
    draw_symbol(on, centre, radius * 0.6F, symbol, ink);
}

}  // namespace brawl::client
