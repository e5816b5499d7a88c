#include "shared/wire/identity.hpp"

#include <fmt/format.h>

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/system.hpp"

namespace brawl::wire {
namespace {

constexpr std::string_view identity_format = "brawl-identity-1";
constexpr std::size_t max_identity_bytes = 1024;

}  // namespace

Identity Identity::random() {
    return Identity(to_hex(random_bytes(identity_key_bytes)));
}

Result<Identity> Identity::load_or_create(const std::filesystem::path& file) {
    std::error_code missing;
    const auto size = std::filesystem::file_size(file, missing);
    // An empty file is what `mktemp` leaves, and holds nothing to lose.
    if (missing || size == 0) {
        std::error_code shown_by_the_write;
        std::filesystem::create_directories(file.parent_path(), shown_by_the_write);
        const auto written = write_private_file(file, fmt::format("{} {}\n", identity_format, random().secret_),
                                                missing ? IfPresent::keep : IfPresent::replace);
        if (!written) return std::unexpected(written.error());
    }
    const auto text = read_file(file, max_identity_bytes);
    if (!text) return std::unexpected(text.error());
    // An editor may have put a byte-order mark in front.
    const std::string words = keyword(*text);
    const std::size_t mark = words.find(identity_format);
    const std::string secret = mark == std::string::npos ? "" : keyword(words.substr(mark + identity_format.size()));
    if (!is_hex(secret, 2 * identity_key_bytes)) {
        return refuse("{} is not an identity file, or is damaged. Restore it, or move it away to get a new one.",
                      file.string());
    }
    return Identity(secret);
}

std::string Identity::key_for(std::string_view fingerprint) const {
    return hmac_sha256(secret_, fingerprint);
}

}  // namespace brawl::wire
