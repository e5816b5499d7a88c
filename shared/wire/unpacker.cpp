#include "shared/wire/unpacker.hpp"

#include "proto/session.pb.h"
#include "shared/wire/compression.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::wire {

const std::string& probe_frame() {
    static const std::string frame = [] {
        v1::ClientMessage message;
        message.mutable_probe();
        return frame_of(message);
    }();
    return frame;
}

Result<std::shared_ptr<v1::ServerMessage>> Unpacker::take(std::string_view body) {
    const auto parse = [](std::string_view bytes) {
        return parse_within<v1::ServerMessage>(bytes, max_server_message_memory);
    };
    auto parsed = parse(body);
    if (!parsed) return parsed;
    const v1::ServerMessage& message = **parsed;
    if (message.has_packed_view()) {
        auto view = decompress(message.packed_view(), max_server_frame_bytes, last_view_);
        if (!view) return std::unexpected(view.error());
        last_view_ = std::move(*view);
        return parse(last_view_);
    }
    if (!message.has_piece()) return parsed;
    pieces_ += message.piece().data();
    if (pieces_.size() > max_server_frame_bytes) return std::unexpected("too large");
    if (!message.piece().last()) return nullptr;
    const auto whole = decompress(std::exchange(pieces_, {}), max_server_frame_bytes);
    if (!whole) return std::unexpected(whole.error());
    return parse(*whole);
}

}  // namespace brawl::wire
