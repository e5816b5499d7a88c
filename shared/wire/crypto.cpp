#include "shared/wire/crypto.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <cstring>
#include <span>
#include <stdexcept>

namespace brawl::wire {
namespace {

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* room_in(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

/// A digest left empty would match every other such digest.
void require_digest(const unsigned char* digest) {
    if (digest == nullptr) throw std::runtime_error("OpenSSL could not compute SHA-256.");
}

}  // namespace

std::string random_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (RAND_priv_bytes(room_in(bytes), static_cast<int>(count)) != 1) {
        throw std::runtime_error("The system's random source failed.");
    }
    return bytes;
}

std::uint64_t random_number() {
    std::uint64_t number = 0;
    std::memcpy(&number, random_bytes(sizeof number).data(), sizeof number);
    return number;
}

std::string sha256(std::string_view bytes) {
    std::string digest(SHA256_DIGEST_LENGTH, '\0');
    require_digest(SHA256(bytes_of(bytes), bytes.size(), room_in(digest)));
    return digest;
}

std::string hmac_sha256(std::string_view key, std::string_view bytes) {
    std::string digest(SHA256_DIGEST_LENGTH, '\0');
    require_digest(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytes_of(bytes), bytes.size(),
                        room_in(digest), nullptr));
    return digest;
}

std::string to_hex(std::string_view bytes) {
    return fmt::format("{:02x}", fmt::join(std::span(bytes_of(bytes), bytes.size()), ""));
}

std::optional<std::string> from_hex(const std::string& digits) {
    std::string bytes(digits.size() / 2, '\0');
    std::size_t length = 0;
    const bool read = OPENSSL_hexstr2buf_ex(room_in(bytes), bytes.size(), &length, digits.c_str(), '\0') == 1;
    // What it leaves on OpenSSL's queue would be taken for a fault of this thread's next TLS call.
    ERR_clear_error();
    return read && 2 * length == digits.size() ? std::optional{std::move(bytes)} : std::nullopt;
}

bool is_hex(std::string_view text, std::size_t length) {
    return text.size() == length && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace brawl::wire
