#include "client/panels/chat_page.hpp"

#include "client/panels/panels.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

std::string speaker_of(const Board& board, const ChatLine& line) {
    if (line.audience == Audience::team) return line.name + " to the team";
    if (line.audience == Audience::all) return line.name;
    return line.name + " to " + (line.to == board.view().seat ? "you" : board.name_of(line.to));
}

void choose_addressee(Board& board, float width) {
    const View& view = board.view();
    std::vector<std::string> labels{"To all"};
    std::vector<ChatLine> choices(1);
    if (view.seat && view[*view.seat].team != 0) {
        labels.emplace_back("To the team");
        choices.push_back({.audience = Audience::team});
    }
    const std::vector<SeatInfo>& seats = board.match.state().seats;
    for (std::size_t seat = 0; view.seat && seat < seats.size(); ++seat) {
        if (seats[seat].status == SeatStatus::ai || seat == index(*view.seat)) continue;
        labels.push_back("To " + seats[seat].name);
        choices.push_back({.audience = Audience::one, .to = static_cast<SeatId>(seat)});
    }
    const auto current = std::ranges::find_if(choices, [&](const ChatLine& choice) {
        return choice.audience == board.addressee.audience && choice.to == board.addressee.to;
    });
    int chosen = static_cast<int>((current - choices.begin()) % choices.size());
    ui::dropdown("audience", chosen, labels, width);
    board.addressee = choices[chosen];
}

}  // namespace

void ChatPage::listen(Board& board, bool open) {
    const MatchState& state = board.match.state();
    const std::size_t fresh = std::min(state.chat.size(), state.chat_count - heard_.value_or(state.chat_count));
    heard_ = state.chat_count;
    if (open) unread_ = 0;
    if (fresh > 0 || !open) frames_to_scroll_ = 2;
    for (const ChatLine& line : std::span(state.chat).last(fresh)) {
        board.context.play(line.place ? Sound::ping : Sound::chat);
        if (open || (line.from && line.from == board.view().seat)) continue;
        ++unread_;
        const std::string words = line.place          ? speaker_of(board, line) + " pings the map"
                                  : line.name.empty() ? line.text
                                                      : speaker_of(board, line) + ": " + line.text;
        board.context.notify(ui::fitted(words, Font::strong, 520), ui::seat_ink(line.from));
    }
}

void ChatPage::draw_lines(Board& board) {
    const ui::Region region("lines", {0, -2 * (ui::control_height + 8)});
    std::size_t number = 0;
    if (board.match.state().chat.empty()) ui::text("No one has spoken yet.", Font::small, ink::muted);
    for (const ChatLine& line : board.match.state().chat) {
        const ui::Scope scope(number++);
        if (!line.name.empty()) {
            const std::string speaker = ui::fitted(speaker_of(board, line), Font::label, ui::room() - 18);
            if (line.from) ui::seat_label(*line.from, speaker, Font::label);
            if (!line.from) ui::text(speaker, Font::label, ink::muted);
            ui::gap(-6);
        }
        if (!line.text.empty()) ui::paragraph(line.text, Font::small, line.name.empty() ? ink::muted : ink::text);
        if (line.place && small_button("Show the ping", ui::snug, "")) {
            board.map.camera.look_at(in_squares(*line.place));
        }
    }
    if (frames_to_scroll_ == 0) return;
    --frames_to_scroll_;
    ImGui::SetScrollHereY(1);
    ui::request_frame();
}

void ChatPage::draw(Board& board) {
    draw_lines(board);
    choose_addressee(board, ui::room() - 68);
    ui::same_line();
    const std::string tip =
        board.with_key("Point at a place, for the same people. Alt+click does it too", Command::ping);
    if (ui::button("Ping", {.size = {60, ui::control_height},
                            .enabled = board.view().seat.has_value(),
                            .font = Font::label,
                            .tip = tip})) {
        board.take_tool(Tool::ping);
    }
    if (std::exchange(wants_focus_, false)) ui::take_focus();
    const std::string hint = board.with_key("Say something", Command::chat);
    if (!ui::text_field("say", typed_, {.hint = hint, .max_characters = wire::max_chat}).entered) return;
    ChatLine line = board.addressee;
    line.text = std::exchange(typed_, {});
    if (line.text.find_first_not_of(' ') != std::string::npos) board.match.say(line);
}

}  // namespace brawl::client
