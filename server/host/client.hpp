#pragma once

#include <fmt/format.h>

#include <optional>

#include "proto/session.pb.h"
#include "server/host/allowance.hpp"
#include "server/host/surroundings.hpp"

namespace brawl::host {

struct Errand;
struct Game;

/// A client's stay in one game, and how much of that game it has been sent.
struct Visit {
    Game* game = nullptr;
    /// Tells this stay from any other, for answers that take a while.
    std::uint64_t number = 0;
    bool wants_seat = false;
    std::optional<SeatId> wanted_seat;

    std::uint64_t rules_sent = 0;
    std::uint64_t info_sent = 0;
    std::uint64_t chat_sent = 0;
    std::uint64_t last_old_chat = 0;
    std::uint32_t turn_sent = 0;
};

struct Client {
    ClientId id{};
    /// 0 until it has been welcomed.
    PlayerId player = 0;
    std::string name;
    bool manager = false;
    Visit visit;

    /// The request being handled, until it has been answered.
    std::optional<std::uint32_t> unanswered;
    /// Set while a worker does part of a request.
    std::shared_ptr<Errand> errand;
    /// It waits for history or a replay.
    bool reading = false;
    /// A hash of the last game list that it was sent.
    std::size_t list_sent = 0;
    /// Bytes that wait for the disk.
    std::size_t held_bytes = 0;

    Allowance messages{600, 200};
    /// Chat, pings and asking for a seat.
    Allowance talk{20, 2};
};

/// Whether a request was carried out. One that was not has changed nothing.
using Verdict = std::expected<void, v1::Refusal>;

inline std::unexpected<v1::Refusal> refuse_as(v1::Refusal::Cause cause, const std::string& reason) {
    v1::Refusal refusal;
    refusal.set_cause(cause);
    refusal.set_reason(reason);
    return std::unexpected(std::move(refusal));
}

inline std::unexpected<v1::Refusal> invalid(const std::string& reason) {
    return refuse_as(v1::Refusal::INVALID, reason);
}

inline std::unexpected<v1::Refusal> not_allowed(const std::string& reason) {
    return refuse_as(v1::Refusal::NOT_ALLOWED, reason);
}

}  // namespace brawl::host
