#include "client/scenes/play/finale.hpp"

#include "client/map/art/parade.hpp"
#include "client/map/art/symbols.hpp"
#include "client/map/art/wreck.hpp"
#include "client/map/challenge_art.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/map/ship_art.hpp"
#include "client/scenes/review/results.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/session/words/sides.hpp"
#include "client/ui/control_list.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

/// In seconds: how long a parade and a defeat last, how long either takes no key but Esc, since the player may still be
/// ending turns, and the moment that stands for it with reduced motion.
constexpr double parade_seconds = 7;
constexpr double defeat_seconds = 4;
constexpr double parade_deaf_seconds = 0.8;
constexpr float parade_still = 3.4F;

constexpr Ink laurel_ink = ui::rgb(0xf2bd4b);

void draw_laurelled(const Brush& brush, SeatId seat, float grown) {
    const Ink ink = ui::seat_ink(seat);
    brush.disc({}, 0.6F, darker(ink, 0.82F));
    brush.ring({}, 0.6F, laurel_ink, 0.035F);
    brush.glow({}, 0.6F, ui::faded(ink, 0.8F));
    draw_ship_art(brush.on, brush.place({0, -0.05F}), brush.radius * 0.46F, {.cored = true}, seat,
                  {.heading = {0, -1}});
    draw_wreath(brush, laurel_ink, grown);
    draw_symbol(brush.on, brush.place({0, -0.88F}), brush.radius * 0.22F * std::max(0.1F, grown), Symbol::crown,
                laurel_ink);
}

constexpr Ink ember_ink = ui::rgb(0xe0523f);

void draw_verdict_word(Vec centre, std::string_view word, Ink ink, float opacity) {
    const float spacing = 10 + 30 * (1 - opacity);
    Vec pen = centre - Vec{(ui::text_size(word, ui::Font::logo).x + spacing * (word.size() - 1)) / 2, 0};
    for (const char& letter : word) {
        ui::draw_text(ui::canvas(), pen + Vec{0, 3}, {&letter, 1}, ui::Font::logo,
                      ui::faded(darker(ink, 0.65F), opacity), ui::anchor::left);
        pen.x = ui::draw_text(ui::canvas(), pen, {&letter, 1}, ui::Font::logo, ui::faded(lighter(ink, 0.5F), opacity),
                              ui::anchor::left)
                    .max.x +
                spacing;
    }
}

void draw_feats(Vec centre, const View& view, SeatId seat, float opacity) {
    const std::array<std::pair<Symbol, std::string>, 3> feats{
        {{Symbol::star, fmt::format("{} of {} stars", view[seat].stars, view.star_count)},
         {Symbol::ship, plural(view[seat].strength.value_or(Strength{}).ships, "{} ship", "{} ships")},
         {Symbol::rank, fmt::format("Level {}", view[seat].level)}}};
    for (int place = 0; place < std::ssize(feats); ++place) {
        const auto& [symbol, words] = feats[place];
        const Vec middle = centre + Vec{190.0F * (place - 1), 0};
        ui::draw_box(ui::canvas(), {middle - Vec{88, 20}, middle + Vec{88, 20}},
                     ui::faded(ui::ink::space, 0.7F * opacity), ui::faded(laurel_ink, 0.4F * opacity), 20);
        const Rect text = ui::draw_text(ui::canvas(), middle + Vec{13, 0}, words, ui::Font::strong,
                                        ui::faded(ui::ink::text, opacity), ui::anchor::centre);
        draw_symbol(ui::canvas(), text.at(ui::anchor::left) - Vec{17, 0}, 9, symbol, ui::faded(laurel_ink, opacity));
    }
}

}  // namespace

bool Finale::is_due(const View& view, std::optional<SeatId> you) const {
    // A challenge ends with its medal.
    return !over_ && view.outcome && !view.rules->goal.enabled && you && !view.outcome->winners.empty();
}

void Finale::play(const Context& context, const View& view, const SeatNames& names, SeatId you) {
    const bool won = view.outcome->winners.contains(you);
    if (!scenery_) {
        const SkyLook sky = sky_named(context.game_mark);
        scenery_.emplace(won ? sky : SkyLook{ui::rgb(0x9c2a2a), ui::rgb(0x3a2a66), sky.seed});
        began_ = ui::now();
    }
    const double seconds = ui::now() - began_;
    const float time = ui::reduced_motion() ? parade_still : static_cast<float>(seconds);
    const Rect screen = ui::screen();
    const ui::Layer layer;
    const ui::Panel panel{"parade", {.size = screen.size(), .padding = {}, .framed = false}};
    ui::canvas().PushClipRectFullScreen();
    if (won) {
        draw_parade(you, time);
    } else {
        const SeatId victor = first_of(view.outcome->winners);
        draw_wrecks(you, victor, character_called(names[index(victor)]), time);
    }
    const Vec title = screen.at({0.5F, 0.56F});
    draw_verdict_word(title, won ? "VICTORY" : "DEFEAT", won ? laurel_ink : ember_ink, smooth_step(0.4F, 1.2F, time));
    ui::draw_text(ui::canvas(), title + Vec{0, 42},
                  ui::fitted(ending_of(view, names), ui::Font::heading, screen.size().x - 40), ui::Font::heading,
                  ui::faded(ui::ink::text, smooth_step(1, 1.6F, time)), ui::anchor::top);
    if (won && !ui::cramped()) draw_feats(title + Vec{0, 116}, view, you, smooth_step(1.4F, 2, time));
    ui::canvas().PopClipRect();

    ImGui::SetCursorScreenPos(screen.at(ui::anchor::bottom) - Vec{100, ui::cramped() ? 52.0F : 84.0F});
    ui::default_focus();
    const bool pressed = ui::button("See the results", {.look = ui::Look::primary, .size = {200, 44}}) ||
                         ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const double length = won ? parade_seconds : defeat_seconds;
    over_ = ui::escape_pressed() || (pressed && seconds > parade_deaf_seconds) || seconds >= length;
    ui::request_frame_in(ui::reduced_motion() && !over_ ? length - seconds : 0);
    if (over_) scenery_.reset();
}

void Finale::draw_parade(SeatId seat, float time) const {
    ui::Canvas& on = ui::canvas();
    const Rect screen = ui::screen();
    const float height = screen.size().y;
    const Brush medal{on, screen.at({0.5F, 0.28F}), height * 0.17F};
    const float dawn = smooth_step(-0.3F, 1.4F, time);
    scenery_->vista.draw(on, screen);
    scenery_->world.draw(on, screen.at({0.95F, 1.12F}), height * 0.42F, Planet::LitFrom::left,
                         lighter(darker(laurel_ink, 0.4F), 0.45F));
    scenery_->lights.sun(on, medal.centre, height * 0.75F * dawn, ui::faded(laurel_ink, 0.9F));
    constexpr float burst_seconds = 1.7F;
    for (int burst = 0; burst < 22; ++burst) {
        const float age = (time - 0.7F - 0.27F * burst) / burst_seconds;
        if (age <= 0 || age >= 1) continue;
        const float across = 0.06F + 0.24F * scatter(burst, 1);
        const Brush sky{on, screen.at({burst % 2 == 0 ? across : 1 - across, 0.1F + 0.36F * scatter(burst, 2)}),
                        height * (0.08F + 0.07F * scatter(burst, 3))};
        const Ink ink = burst % 3 == 0 ? laurel_ink : ui::seat_ink(seat);
        scenery_->lights.glow(on, sky.centre, sky.radius * 1.3F,
                              ui::faded(lighter(ink, 0.3F), 0.7F * (1 - age) * (1 - age)));
        draw_firework(sky, ink, age, burst);
    }
    // The fleet sweeps in from both lower corners, and then cruises.
    const float flown = 0.3F * (1 - std::exp(-time * 1.3F)) + 0.008F * time;
    for (const float side : {-1.0F, 1.0F}) {
        if (ui::cramped()) break;
        const Vec heading = unit({-side * 0.62F, -1});
        const Vec start = screen.at({0.5F + side * 0.46F, 1.12F});
        draw_flight({on, start + heading * (flown * height * 1.75F), height * 0.07F, 1, heading}, seat, 3, time);
    }
    draw_laurelled(medal.at({}, 0.7F + 0.3F * dawn), seat, smooth_step(0.1F, 1.5F, time));
}

void Finale::draw_wrecks(SeatId loser, SeatId victor, std::string_view face, float time) const {
    ui::Canvas& on = ui::canvas();
    const Rect screen = ui::screen();
    const float height = screen.size().y;
    const Brush portrait{on, screen.at({0.5F, 0.28F}), std::floor(height * 0.15F)};
    scenery_->vista.draw(on, screen);
    scenery_->world.draw(on, screen.at({0.95F, 1.12F}), height * 0.42F, Planet::LitFrom::left,
                         lighter(ember_ink, 0.2F));
    // The victor's fleet comes in from one side, its farther flights smaller and dimmer.
    const float to_fly = std::exp(-time * 1.1F) - 0.015F * time;
    const Vec heading = unit({-1, 0.3F});
    const auto fly = [&](Vec station, float size, float opacity, int pairs) {
        draw_flight({on, screen.at(station) - heading * (to_fly * height * size * 6), height * size, opacity, heading},
                    victor, pairs, time);
    };
    fly({0.69F, 0.09F}, 0.02F, 0.55F, 2);
    fly({0.93F, 0.52F}, 0.03F, 0.75F, 1);
    fly({0.79F, 0.3F}, 0.068F, 1, 3);
    const float dawn = smooth_step(-0.2F, 0.9F, time);
    scenery_->lights.sun(on, portrait.centre, height * 0.7F * dawn, ui::faded(ui::seat_ink(victor), 0.7F));
    draw_wreck({on, screen.at({0.22F, 0.8F}), height * 0.46F, 1, at_angle(0.16F)}, scenery_->lights,
               ui::seat_ink(loser), time);
    draw_face(on, around(portrait.centre, portrait.radius), victor, face, {.cheer = 1, .opacity = dawn});
    draw_symbol(on, portrait.place({0, -1.22F}), portrait.radius * 0.24F, Symbol::crown, ui::faded(laurel_ink, dawn));
}

void draw_verdict(const View& view, const SeatNames& names, std::optional<SeatId> you,
                  std::optional<challenge::Medal> medal) {
    const SeatSet winners = view.outcome->winners;
    const bool won = you && winners.contains(*you);
    const bool roomy = ui::screen().size().y > 640;
    const Vec corner{ImGui::GetCursorScreenPos().x, ImGui::GetWindowPos().y + 16};
    Rect box{corner, corner + Vec{ui::room() - 50, roomy ? 84.0F : 58.0F}};
    ui::Canvas& on = ui::canvas();
    if (!winners.empty()) {
        const SeatId seat = won ? *you : first_of(winners);
        const float radius = box.size().y * 0.47F;
        const Ink ink = ui::seat_ink(seat);
        if (roomy) {
            on.PushClipRect(box.min - Vec{0, 8}, box.max, true);
            draw_flight({on, box.at({0.95F, 0.48F}), 20}, seat, 2);
            for (const float x : {0.8F, 0.71F}) draw_flight({on, box.at({x, x * 1.6F - 0.75F}), x * 14, x}, seat, 2);
            on.PopClipRect();
            box.max.x -= box.size().x * 0.3F;
        }
        const Brush badge{on, box.at(ui::anchor::left) + Vec{radius + 2, 0}, radius};
        if (medal) {
            draw_medal(on, badge.place({0, 0.3F}), radius * 0.64F, medal);
        } else if (you && !won) {
            const std::string& name = names[index(seat)];
            draw_face(on, around(badge.centre, radius * 0.9F), seat, face_of(view, seat, name, character_called(name)),
                      {.cheer = 1});
        } else {
            badge.glow({}, 1.3F, ui::faded(ink, 0.4F));
            draw_laurelled(badge, seat, 1);
        }
        box.min.x += 2 * radius + 22;
    }
    const Vec middle = box.at(ui::anchor::left) + Vec{0, 9};
    ui::draw_text(on, middle, ui::fitted(verdict_of(view, names, you), ui::Font::title, box.size().x), ui::Font::title,
                  you && !won ? ui::ink::text : ui::ink::warning, ui::anchor::bottom_left);
    std::string ending = ending_of(view, names);
    if (medal) ending += fmt::format(" It earns the {} medal.", challenge::medal_names[index(*medal)]);
    ui::draw_text(on, middle + Vec{0, 2}, ui::fitted(ending, ui::Font::body, box.size().x), ui::Font::body,
                  ui::ink::muted);
    ui::list_control("ending", box, ui::Listed::text, ending);
    ui::gap(box.size().y - 32);
}

}  // namespace brawl::client
