#include "client/panels/chat_page.hpp"

#include "client/panels/panels.hpp"
#include "client/panels/rivals_page.hpp"
#include "client/session/words/dates.hpp"

namespace brawl::client {
namespace {

std::string speaker_of(const GameScreen& game, const ChatLine& line) {
    if (line.audience == Audience::all || line.remark != Remark::none) return line.name;
    if (line.audience == Audience::team) return fmt::format("{} to the team", line.name);
    return line.to == game.view().seat ? fmt::format("{} to you", line.name)
                                       : fmt::format("{} to {}", line.name, game.name_of(line.to));
}

void choose_addressee(GameScreen& game, float width) {
    const View& view = game.view();
    std::vector<std::string> labels{"To all"};
    std::vector<ChatLine> choices(1);
    const std::optional<SeatId> own = game.state().own_seat();
    if (own && view[*own].team != 0) {
        labels.emplace_back("To the team");
        choices.push_back({.audience = Audience::team});
    }
    const std::vector<SeatInfo>& seats = game.state().seats;
    for (std::size_t seat = 0; own && seat < seats.size(); ++seat) {
        if (seats[seat].status == SeatStatus::ai || seat == index(*own)) continue;
        labels.push_back("To " + seats[seat].name);
        choices.push_back({.audience = Audience::one, .to = static_cast<SeatId>(seat)});
    }
    const auto current = std::ranges::find_if(choices, [&](const ChatLine& choice) {
        return choice.audience == game.control.addressee().audience && choice.to == game.control.addressee().to;
    });
    int chosen = static_cast<int>(current - choices.begin());
    // A private line must not turn public because its reader has gone.
    if (current == choices.end())
        labels.push_back(fmt::format("To {} (gone)", game.name_of(game.control.addressee().to)));
    for (std::size_t place = 0; place < choices.size(); ++place) {
        if (!game.control.chat().draft_for(choices[place]).empty()) labels[place] += " (draft)";
    }
    const int layers = ui::top_layer();
    if (ui::dropdown("audience", chosen, labels, width))
        game.control.address(choices[chosen].audience, choices[chosen].to);
    // However its list closes, the player's next keys are words.
    if (ui::top_layer() > layers) game.control.chat().want_keyboard();
}

void draw_remark(const GameScreen& game, const ChatLine& line) {
    draw_seat_face(game, ui::reserve({36, 36}), *line.from);
    ui::same_line();
    ImGui::BeginGroup();
    ui::seat_label(*line.from, ui::fitted(line.name, Font::label, ui::room() - 18), Font::label);
    ui::gap(-6);
    ui::paragraph(line.text, Font::small, ink::text);
    ImGui::EndGroup();
}

/// For a player who wrote first and chose the addressee afterwards.
void draw_draft_left_behind(ChatInput& chat) {
    const std::string words = chat.turned_from ? chat.draft_for(*chat.turned_from) : "";
    if (words.empty()) return;
    ui::paragraph(ui::fitted(fmt::format("Kept as a draft: {}", words), Font::small, ui::room() - 4), Font::small,
                  ink::warning);
    if (small_button("Use it here", ui::snug, "")) chat.bring_draft_along();
}

}  // namespace

void draw_chat_break(std::span<const ChatLine> chat, const ChatLine& line) {
    constexpr std::chrono::minutes lull{15};
    if (!line.sent_at) return;
    const auto earlier = chat.first(&line - chat.data());
    const auto before =
        std::find_if(earlier.rbegin(), earlier.rend(), [](const ChatLine& said) { return said.sent_at.has_value(); });
    const bool first_unread = line.unread && std::ranges::none_of(earlier, &ChatLine::unread);
    if (!first_unread && before != earlier.rend() && *line.sent_at < *before->sent_at + lull) return;
    const std::string date = date_text(*line.sent_at, date_now());
    ui::text(first_unread ? "New since " + date : capitalised(date), Font::caption,
             first_unread ? ink::warning : ink::faint);
    ui::gap(-4);
}

void ChatPage::listen(GameScreen& game, bool open) {
    const MatchState& state = game.state();
    const auto fresh = state.chat_since(heard_.value_or(state.chat_count));
    if (!heard_) unread_ = std::ranges::count_if(state.chat, &ChatLine::unread);
    heard_ = state.chat_count;
    if (open) {
        unread_ = 0;
        game.control.mark_chat_read();
    }
    for (const ChatLine& line : fresh) {
        // The speech card shows these.
        if (line.remark != Remark::none) continue;
        game.context.play(line.place ? Sound::ping : Sound::chat);
        if (open || (line.from && line.from == state.own_seat())) continue;
        ++unread_;
        const std::string words = line.place          ? speaker_of(game, line) + " pings the map"
                                  : line.name.empty() ? line.text
                                                      : speaker_of(game, line) + ": " + line.text;
        game.context.notify(ui::fitted(words, Font::strong, 520), ui::seat_ink(line.from));
    }
}

void ChatPage::draw_lines(GameScreen& game) {
    const ui::Region region("lines", {0, -2 * (ui::control_height + 8)});
    std::size_t number = 0;
    if (game.state().chat.empty() && game.state().unsent_chat.empty())
        ui::text("No one has spoken yet.", Font::small, ink::muted);
    for (const ChatLine& line : game.state().chat) {
        if (!game.hears(line)) continue;
        const ui::Scope scope(number++);
        draw_chat_break(game.state().chat, line);
        if (line.remark != Remark::none) {
            draw_remark(game, line);
            continue;
        }
        if (!line.name.empty()) {
            const std::string speaker = ui::fitted(speaker_of(game, line), Font::label, ui::room() - 18);
            if (line.from) ui::seat_label(*line.from, speaker, Font::label);
            if (!line.from) ui::text(speaker, Font::label, ink::muted);
            ui::gap(-6);
        }
        if (line.name.empty()) {
            ui::paragraph(line.text, Font::small);
        } else if (!line.text.empty()) {
            ui::quotation(line.text, Font::small);
        }
        draw_chat_refusal(game.control.chat(), line);
        if (line.place && small_button("Show the ping", ui::snug, "")) {
            game.map.camera.look_at(in_squares(*line.place));
        }
    }
    draw_draft_left_behind(game.control.chat());
    foot_.draw(game.state(), game.control.chat());
}

void ChatPage::draw(GameScreen& game) {
    draw_lines(game);
    choose_addressee(game, ui::room() - 68);
    ui::same_line();
    const std::string tip =
        game.with_key("Point at a place, for the same people. Alt+click does it too", Command::ping);
    if (ui::button("Ping", {.size = {60, ui::control_height},
                            .enabled = game.state().own_seat().has_value(),
                            .font = Font::label,
                            .tip = tip})) {
        game.control.take_tool(Tool::ping);
    }
    if (chat_field(game.control.chat(), game.with_key("Say something", Command::chat))) game.control.say();
}

}  // namespace brawl::client
