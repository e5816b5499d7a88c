#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

// The fixed figures of the protocol, which both sides know.
namespace brawl::wire {

inline constexpr std::uint32_t protocol_version = 1;

inline constexpr std::size_t max_hello_bytes = 4 * 1024;
inline constexpr std::size_t max_client_frame_bytes = 1024 * 1024;
inline constexpr std::size_t max_server_frame_bytes = 32 * 1024 * 1024;
/// What one message may take once it is parsed.
inline constexpr std::size_t max_client_message_memory = 4 * 1024 * 1024;
inline constexpr std::size_t max_server_message_memory = 64 * 1024 * 1024;
inline constexpr std::size_t identity_key_bytes = 32;

/// In characters.
inline constexpr std::size_t max_player_name = 24;
inline constexpr std::size_t max_game_name = 48;
inline constexpr std::size_t max_password = 64;
inline constexpr std::size_t max_chat = 500;

inline constexpr std::uint32_t max_teams = 8;
inline constexpr std::uint32_t min_turn_seconds = 10;
inline constexpr std::uint32_t long_turn_seconds = 60 * 60;
inline constexpr std::uint32_t max_turn_seconds = 7 * 24 * 60 * 60;
inline constexpr std::uint32_t min_pace_ms = 20;
inline constexpr std::uint32_t max_pace_ms = 10'000;

inline constexpr std::chrono::seconds heartbeat_interval{15};

}  // namespace brawl::wire
