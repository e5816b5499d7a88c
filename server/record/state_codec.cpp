#include "server/record/state_codec.hpp"

#include "server/record/state_messages.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::record {
namespace {

template <class Message>
Result<Message> parsed(std::string_view bytes) {
    Message message;
    if (!wire::parse_message(bytes, message)) return refuse("The stored game is damaged");
    return message;
}

}  // namespace

std::string encode_foundation(const engine::GameState& game) {
    v1::Foundation message;
    put_foundation(game, message);
    return message.SerializeAsString();
}

Result<Foundation> decode_foundation(std::string_view bytes) {
    const auto message = parsed<v1::Foundation>(bytes);
    if (!message) return std::unexpected(message.error());
    return get_foundation(*message);
}

std::string encode_state(const engine::GameState& game) {
    v1::TurnState message;
    put_state(game, message);
    return message.SerializeAsString();
}

Result<engine::GameState> decode_state(std::string_view bytes, const Foundation& foundation) {
    const auto message = parsed<v1::TurnState>(bytes);
    if (!message) return std::unexpected(message.error());
    return get_state(*message, foundation);
}

std::string dice_key_text(const Key& key) {
    return fmt::format("{:016x}{:016x}", key.high, key.low);
}

std::string dice_commitment(const Key& key) {
    // Of the text, so that anyone can check it with sha256sum.
    return wire::to_hex(wire::sha256(dice_key_text(key)));
}

}  // namespace brawl::record
