#include "shared/lan/join_code.hpp"

#include <fmt/format.h>

#include "shared/wire/crypto.hpp"

namespace brawl::lan {

std::string commitment_to(std::string_view nonce) {
    return wire::sha256(nonce);
}

std::string join_code(const JoinTranscript& transcript) {
    // Only the name varies in length, so no two transcripts give the same text.
    const std::string digest = wire::hmac_sha256(transcript.asker_nonce + transcript.host_nonce,
                                                 "brawl-join-1" + transcript.fingerprint + transcript.asker_name);
    const std::uint64_t number = std::stoull(wire::to_hex(digest.substr(0, 8)), nullptr, 16);
    return fmt::format("{:03} {:03}", number / 1000 % 1000, number % 1000);
}

}  // namespace brawl::lan
