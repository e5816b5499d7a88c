#include "client/panels/speech_card.hpp"

#include "client/map/fitted_name.hpp"
#include "client/panels/panels.hpp"
#include "client/panels/rivals_page.hpp"

namespace brawl::client {
namespace {

/// Older ones give way. All stay in the chat.
constexpr std::size_t most_speeches_waiting = 3;

/// A line may come this much ahead of the turn that it belongs to.
constexpr std::chrono::milliseconds speech_lead{300};
constexpr float least_speech_room = 100;

/// Time to read it, and less if another waits.
double seconds_for(const ChatLine& line, bool others_wait) {
    return (others_wait ? 2 : 4) + 0.05 * static_cast<double>(line.text.size());
}

void draw_speech(GameScreen& game, const ChatLine& line, Rect room) {
    constexpr float side = 48;
    const bool fits = room.size().y >= least_speech_room;
    const Vec below_banners{game.map.camera.window().min.x + 10, column_top + 46};
    Rect card;
    {
        const ui::Panel panel("speech", {.at = fits ? room.at(anchor::bottom_left) : below_banners,
                                         .pivot = fits ? anchor::bottom_left : anchor::top_left,
                                         .size = {left_column_width, 0},
                                         .padding = {10, 10},
                                         .inert = true});
        draw_seat_face(game, ui::reserve({side, side}), *line.from);
        ui::same_line(12);
        ImGui::BeginGroup();
        ui::seat_label(*line.from, fitted_name(line.name, Font::label, ui::room() - 76), Font::label);
        ui::gap(-4);
        ui::paragraph(line.text, Font::small, ink::text);
        ImGui::EndGroup();
        card = panel.box();
    }
    if (line.remark != Remark::banter) return;
    const ui::Panel corner(
        "speech mute",
        {.at = card.at(anchor::top_right) + Vec{-6, 6}, .pivot = anchor::top_right, .padding = {}, .framed = false});
    if (ui::button(
            "Mute",
            {.look = ui::Look::quiet, .size = {48, 22}, .font = Font::small, .tip = "No more banter from any rival"})) {
        game.context.settings.banter = false;
        game.context.notify("Banter is off. The Council and Settings switch it back on");
    }
}

}  // namespace

void SpeechCard::frame(GameScreen& game, Rect room) {
    // What was said in a past turn is stale.
    if (std::exchange(turn_, game.view().turn) != game.view().turn) {
        const Instant began = std::chrono::steady_clock::now() - speech_lead;
        std::erase_if(waiting_, [&](const Speech& speech) { return speech.line.received < began; });
    }
    const MatchState& state = game.state();
    const auto fresh = state.chat_since(heard_.value_or(state.chat_count));
    heard_ = state.chat_count;
    for (const ChatLine& line : fresh) {
        if (line.remark != Remark::none && line.from && line.received != Instant{}) waiting_.push_back({line});
    }
    std::erase_if(waiting_, [&](const Speech& speech) {
        return !game.hears(speech.line) || (speech.until != 0 && ui::now() >= speech.until);
    });
    while (waiting_.size() > most_speeches_waiting) waiting_.pop_front();
    if (waiting_.empty() || (waiting_.front().until == 0 && game.battles.active())) return;
    Speech& speech = waiting_.front();
    if (speech.until == 0) {
        speech.until = ui::now() + seconds_for(speech.line, waiting_.size() > 1);
        game.context.play(Sound::chat);
    }
    draw_speech(game, speech.line, room);
    ui::request_frame_in(speech.until - ui::now());
}

}  // namespace brawl::client
