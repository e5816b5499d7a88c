#include "client/control/chat_input.hpp"

#include <algorithm>
#include <utility>

namespace brawl::client {
namespace {

std::tuple<std::uint64_t, Audience, SeatId> draft_key(std::uint64_t game, const ChatLine& addressee) {
    return {addressee.audience == Audience::all ? 0 : game, addressee.audience,
            addressee.audience == Audience::one ? addressee.to : SeatId{}};
}

void add_to_draft(std::string& draft, const std::string& words) {
    if (!draft.empty() && !words.empty()) draft += ' ';
    draft += words;
}

}  // namespace

ChatInput& ChatInput::in_game(std::uint64_t id) {
    if (game == id) return *this;
    address(Audience::all);
    turned_from.reset();
    game = id;
    return *this;
}

void ChatInput::address(Audience audience, SeatId to) {
    const ChatLine before = std::exchange(addressee, {.audience = audience, .to = to});
    if (draft_key(game, before) == draft_key(game, addressee)) return;
    if (!text.empty()) {
        put_aside[draft_key(game, before)] = text;
        turned_from = before;
    }
    text = draft_for(addressee);
    put_aside.erase(draft_key(game, addressee));
}

std::string ChatInput::draft_for(const ChatLine& other) const {
    const auto found = put_aside.find(draft_key(game, other));
    return found == put_aside.end() ? "" : found->second;
}

bool ChatInput::has_draft_in(std::uint64_t id) const {
    const auto is_for_that_game = [&](const auto& draft) {
        return std::get<Audience>(draft.first) == Audience::all || std::get<std::uint64_t>(draft.first) == id;
    };
    return id != 0 &&
           (text.find_first_not_of(' ') != std::string::npos || std::ranges::any_of(put_aside, is_for_that_game));
}

void ChatInput::bring_draft_along() {
    if (!turned_from) return;
    add_to_draft(text, draft_for(*turned_from));
    put_aside.erase(draft_key(game, *turned_from));
    turned_from.reset();
    want_keyboard();
}

void ChatInput::take_back(const ChatLine& line) {
    address(line.audience, line.to);
    add_to_draft(text, line.text);
    want_keyboard();
}

std::optional<ChatLine> ChatInput::take_line() {
    ChatLine line = addressee;
    line.text = std::exchange(text, {});
    turned_from.reset();
    return line.text.find_first_not_of(' ') == std::string::npos ? std::nullopt : std::optional{std::move(line)};
}

}  // namespace brawl::client
