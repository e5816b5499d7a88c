#include "shared/wire/pacer.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>

#include "proto/session.pb.h"
#include "shared/wire/compression.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/unpacker.hpp"

namespace brawl::wire {
namespace {

/// How long an answer may queue behind bulk data. Less would leave the link idle whenever an echo is late.
constexpr std::chrono::milliseconds queueing_allowance{150};
/// Under the least window, so that a full window always has a probe out.
constexpr std::uint64_t bytes_between_probes = 2048;
constexpr std::uint64_t most_piece_bytes = 64 * std::uint64_t{1024};
/// A client that reads and sends no echoes must not fill the server's memory.
constexpr std::size_t most_probes_out = 256;

struct Heading {
    bool is_answer = false;
    int body = 0;
};

/// Without parsing the rest, which may be large.
Heading heading_of(std::string_view body) {
    google::protobuf::io::CodedInputStream input(reinterpret_cast<const std::uint8_t*>(body.data()),
                                                 static_cast<int>(body.size()));
    const auto next_field = [&] { return static_cast<int>(input.ReadTag() >> 3); };
    const int first = next_field();
    if (first != v1::ServerMessage::kRequestFieldNumber) return {.body = first};
    std::uint32_t request = 0;
    return {.is_answer = input.ReadVarint32(&request), .body = next_field()};
}

}  // namespace

void Pacer::write(std::string_view frame, Instant now) {
    using Message = v1::ServerMessage;
    const std::string_view body = frame.substr(frame_header_bytes);
    const Heading heading = heading_of(body);
    if (heading.body == Message::kHistoryPage || heading.body == Message::kReplayPart) {
        bulk_.push_back(compress(body));
    } else if (heading.body == Message::kTurnView && !heading.is_answer) {
        view_ = body;
    } else if (heading.body == Message::kGameInfo && !heading.is_answer) {
        info_ = frame;
    } else if (heading.body == Message::kGoodbye) {
        // The last message, so not even a probe follows it.
        send_latest(now);
        return output_(frame);
    } else {
        if (heading.body != Message::kHeartbeat) send_latest(now);
        send(frame, now);
    }
    fill_window(now);
}

bool Pacer::take_echo(Instant now) {
    if (probes_.empty()) return false;
    const Probe probe = probes_.front();
    probes_.pop_front();
    arrived_ = probe.position;
    const auto took = std::max(now - probe.sent_at, Instant::duration{1});
    quickest_echo_ = std::min(quickest_echo_, took);
    // At most doubled, because a link may let a first burst through faster than it can keep up.
    const double growth = std::min(2.0, (quickest_echo_ + queueing_allowance) / std::chrono::duration<double>(took));
    if (probe.position > round_ends_at_) {
        round_ends_at_ = sent_;
        best_windows_ = {0, best_windows_[0]};
    }
    best_windows_[0] =
        std::max(best_windows_[0], static_cast<std::uint64_t>(static_cast<double>(probe.in_flight) * growth));
    window_ = std::max({least_window, best_windows_[0], best_windows_[1]});
    // All that was sent while too many probes were out needs one too.
    send({}, now);
    fill_window(now);
    return true;
}

std::size_t Pacer::waiting_bytes() const {
    std::size_t bytes = 0;
    // The first is on its way.
    for (const std::string& message : bulk_) bytes += &message == &bulk_.front() ? 0 : message.size();
    return bytes;
}

void Pacer::send(std::string_view frame, Instant now) {
    if (!frame.empty()) output_(frame);
    sent_ += frame.size();
    if (sent_ - probed_ >= bytes_between_probes) send_probe(now);
}

void Pacer::send_probe(Instant now) {
    if (sent_ == probed_ || probes_.size() == most_probes_out) return;
    probed_ = sent_;
    probes_.push_back({.sent_at = now, .position = sent_, .in_flight = sent_ - arrived_});
    output_(probe_frame());
}

void Pacer::send_latest(Instant now) {
    if (!info_.empty()) send(std::exchange(info_, {}), now);
    if (view_.empty()) return;
    v1::ServerMessage message;
    message.set_packed_view(compress(view_, last_view_));
    last_view_.swap(view_);
    std::string().swap(view_);
    send(frame_of(message), now);
}

void Pacer::send_piece(Instant now) {
    v1::ServerMessage message;
    v1::Piece& piece = *message.mutable_piece();
    piece.set_data(
        bulk_.front().substr(bulk_sent_, std::clamp(window_ / 16, bytes_between_probes / 2, most_piece_bytes)));
    bulk_sent_ += piece.data().size();
    if (bulk_sent_ == bulk_.front().size()) {
        piece.set_last(true);
        bulk_.pop_front();
        bulk_sent_ = 0;
    }
    send(frame_of(message), now);
    // The window grows only by what a probe has proved, so the piece that fills it needs one too.
    send_probe(now);
}

void Pacer::fill_window(Instant now) {
    const auto has_room = [&] { return sent_ - arrived_ < window_; };
    if (has_room()) send_latest(now);
    while (has_room() && !bulk_.empty()) send_piece(now);
}

}  // namespace brawl::wire
