#include "client/map/art/postcards.hpp"

namespace brawl::client {

SkyLook sky_of_ruleset(std::string_view ruleset, std::string_view name) {
    const int seed = sky_named(name).seed;
    if (ruleset == "frontier") return {ui::rgb(0xd0702c), ui::rgb(0xa8324a), seed};
    if (ruleset == "odyssey") return {ui::rgb(0x7b46e9), ui::rgb(0xb83a9a), seed};
    return {ui::rgb(0x2a6fdb), ui::rgb(0x11929c), seed};
}

void Postcards::draw_sky(ui::Canvas& on, Rect box, const SkyLook& sky) {
    constexpr int width = 160;
    constexpr int height = 96;
    const auto [entry, fresh] = skies_.try_emplace({sky.gas, sky.seed}, width, height, ui::Picture::Kind::smooth);
    if (fresh) {
        // Even where the gas is thin it keeps its colour, since that is what tells the cards apart.
        const Light night = Light::of(ui::ink::space) + Light::of(sky.gas) * 0.1F;
        const auto ink_at = [&](Vec share) {
            return (night + sky.light_at({share.x * 40, share.y * 24}) * 1.5F).ink();
        };
        entry->second.paint(painted(width, height, ink_at), width);
    }
    const Rect part = part_to_fill(Vec(width, height), box);
    on.AddImageRounded(entry->second.id(), box.min, box.max, part.min, part.max, ui::ink::white, 7);
    draw_star_field(on, box.grown(-3), sky.seed);
}

void Postcards::draw_view(ui::Canvas& on, Rect box, const SkyLook& sky) {
    constexpr int worlds = 12;
    draw_sky(on, box, sky);
    const Planet& world = worlds_.try_emplace(sky.seed % worlds, sky.seed % worlds, 280).first->second;
    on.PushClipRect(box.min, box.max, true);
    world.draw(on, box.at({0.9F, 1}), std::min(box.size().y * 0.55F, box.size().x * 0.4F));
    on.PopClipRect();
}

}  // namespace brawl::client
