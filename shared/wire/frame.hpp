#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace google::protobuf {
class MessageLite;
}

namespace brawl::wire {

inline constexpr std::size_t frame_header_bytes = 4;

/// The message behind its 4-byte big-endian length.
std::string frame_of(const google::protobuf::MessageLite& message);

/// Cuts a stream of bytes into frames. It holds only bytes that have come, whatever length they announce.
class FrameReader {
public:
    explicit FrameReader(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    void allow(std::size_t max_bytes) { max_bytes_ = max_bytes; }
    void feed(std::string_view bytes);
    /// The next whole frame's body, good until the next call; nothing if more bytes are needed.
    Result<std::optional<std::string_view>> next();

private:
    std::size_t max_bytes_;
    std::string buffer_;
    std::size_t taken_ = 0;
};

}  // namespace brawl::wire
