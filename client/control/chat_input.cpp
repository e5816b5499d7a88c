#include "client/control/chat_input.hpp"

namespace brawl::client {
namespace {

std::pair<Audience, SeatId> draft_key(const ChatLine& addressee) {
    return {addressee.audience, addressee.audience == Audience::one ? addressee.to : SeatId{}};
}

bool is_blank(const std::string& words) {
    return words.find_first_not_of(' ') == std::string::npos;
}

}  // namespace

ChatInput ChatInput::resumed(const std::vector<ChatLine>& drafts) {
    if (drafts.empty()) return {};
    ChatInput chat{.text = drafts[0].text, .addressee = {.audience = drafts[0].audience, .to = drafts[0].to}};
    for (std::size_t place = 1; place < drafts.size(); ++place) {
        chat.put_aside[draft_key(drafts[place])] = drafts[place].text;
    }
    return chat;
}

std::vector<ChatLine> ChatInput::drafts() const {
    std::vector<ChatLine> all;
    for (const auto& [key, words] : put_aside) {
        if (!is_blank(words)) all.push_back({.audience = key.first, .to = key.second, .text = words});
    }
    // Even with no words, or the next line would go to the addressee of another draft.
    if (!is_blank(text) || !all.empty()) {
        all.insert(all.begin(),
                   {.audience = addressee.audience, .to = addressee.to, .text = is_blank(text) ? "" : text});
    }
    return all;
}

void ChatInput::address(Audience audience, SeatId to) {
    const ChatLine before = std::exchange(addressee, {.audience = audience, .to = to});
    if (draft_key(before) == draft_key(addressee)) return;
    if (!text.empty()) {
        put_aside[draft_key(before)] = text;
        turned_from = before;
    }
    text = draft_for(addressee);
    put_aside.erase(draft_key(addressee));
}

std::string ChatInput::draft_for(const ChatLine& other) const {
    const auto found = put_aside.find(draft_key(other));
    return found == put_aside.end() ? "" : found->second;
}

void ChatInput::bring_draft_along() {
    if (!turned_from) return;
    add_to_draft(text, draft_for(*turned_from));
    put_aside.erase(draft_key(*turned_from));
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
    return is_blank(line.text) ? std::nullopt : std::optional{std::move(line)};
}

}  // namespace brawl::client
