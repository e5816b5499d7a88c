#pragma once

#include <memory>
#include <string_view>

#include "shared/game/units.hpp"

namespace google::protobuf {
class MessageLite;
}

// Bytes to messages. Text that is not UTF-8 counts as damage.
namespace brawl::wire {

/// For bytes that this program stored. False if they are not such a message.
bool parse_message(std::string_view bytes, google::protobuf::MessageLite& message);

Result<std::shared_ptr<google::protobuf::MessageLite>> parse_like(const google::protobuf::MessageLite& pattern,
                                                                  std::string_view bytes, std::size_t max_memory);

/// For bytes from anyone else, in which each two can ask for an empty message of hundreds. It gives up once the
/// message, apart from its texts, takes more than `max_memory`. The error completes "It is ...": damaged or too large.
template <class Message>
Result<std::shared_ptr<Message>> parse_within(std::string_view bytes, std::size_t max_memory) {
    auto parsed = parse_like(Message::default_instance(), bytes, max_memory);
    if (!parsed) return std::unexpected(parsed.error());
    return std::static_pointer_cast<Message>(std::move(*parsed));
}

}  // namespace brawl::wire
