#pragma once

#include <expected>
#include <string>

#include "proto/session.pb.h"

namespace brawl::host {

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
