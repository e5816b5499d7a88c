#include "server/record/earlier_dice.hpp"

#include <fmt/format.h>

#include <utility>

#include "server/record/state_codec.hpp"
#include "shared/wire/crypto.hpp"

namespace brawl::record {
namespace {

Key key_of_stretch(const v1::EarlierDice::Stretch& stretch) {
    return {.low = stretch.key_low(), .high = stretch.key_high()};
}

std::uint64_t big_endian_word(std::string_view bytes) {
    std::uint64_t word = 0;
    for (const char byte : bytes.substr(0, sizeof word)) word = word << 8U | static_cast<unsigned char>(byte);
    return word;
}

}  // namespace

v1::EarlierDice earlier_dice_at(Turn turn, const v1::EarlierDice& earlier, const Key& key, const Key& salt) {
    v1::EarlierDice dice;
    dice.set_salt_low(salt.low);
    dice.set_salt_high(salt.high);
    for (const auto& stretch : earlier.stretches()) {
        if (std::cmp_less(stretch.until_turn(), turn)) *dice.add_stretches() = stretch;
    }
    const Key last = key_of_turn(earlier, key, turn - 1);
    v1::EarlierDice::Stretch& added = *dice.add_stretches();
    added.set_until_turn(turn);
    added.set_key_low(last.low);
    added.set_key_high(last.high);
    return dice;
}

Key key_after(const v1::EarlierDice& earlier) {
    std::string text = dice_key_text({.low = earlier.salt_low(), .high = earlier.salt_high()});
    for (const auto& stretch : earlier.stretches()) {
        text += fmt::format(" {} {}", stretch.until_turn(), dice_key_text(key_of_stretch(stretch)));
    }
    const std::string hash = wire::sha256(text);
    return {.low = big_endian_word(hash.substr(sizeof(std::uint64_t))), .high = big_endian_word(hash)};
}

Key key_of_turn(const v1::EarlierDice& earlier, const Key& own, Turn turn) {
    for (const auto& stretch : earlier.stretches()) {
        if (std::cmp_less(turn, stretch.until_turn())) return key_of_stretch(stretch);
    }
    return own;
}

Turn turn_gone_back_to(const v1::EarlierDice& earlier) {
    return earlier.stretches().empty() ? 0 : static_cast<Turn>(earlier.stretches().rbegin()->until_turn());
}

}  // namespace brawl::record
