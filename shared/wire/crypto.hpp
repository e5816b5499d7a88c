#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace brawl::wire {

/// From the system's random source.
std::string random_bytes(std::size_t count);
std::uint64_t random_number();

std::string sha256(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view bytes);
/// In lower case.
std::string to_hex(std::string_view bytes);
/// Nothing unless they are pairs of hexadecimal digits.
std::optional<std::string> from_hex(const std::string& digits);
bool is_hex(std::string_view text, std::size_t length);

/// Takes the same time wherever the two differ.
bool same_secret(std::string_view a, std::string_view b);

}  // namespace brawl::wire
