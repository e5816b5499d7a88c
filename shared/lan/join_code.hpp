#pragma once

#include <chrono>
#include <string>
#include <string_view>

// The short code by which two people make sure that their programs talk to each other and to no one between them.
//
// The asker first sends a hash of random bytes, the host answers with random bytes of its own, and only then does the
// asker reveal theirs. Each has thus chosen before seeing the other's choice, and neither can steer the code. The code
// also covers the certificate that the asker's TLS connection ends at. Someone in the middle has another certificate,
// so gains nothing by passing the bytes on, and matches the two codes by a chance of one in a million for each try.
// The host limits the tries.
namespace brawl::lan {

inline constexpr std::size_t nonce_bytes = 32;
/// How long the two have to compare their codes.
inline constexpr std::chrono::minutes time_to_compare{3};

struct JoinTranscript {
    std::string fingerprint;
    std::string asker_name;
    std::string asker_nonce;
    std::string host_nonce;
};

std::string commitment_to(std::string_view nonce);
/// Such as "042 917".
std::string join_code(const JoinTranscript& transcript);

}  // namespace brawl::lan
