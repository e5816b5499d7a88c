#include "shared/wire/identity.hpp"

#include <fmt/format.h>

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/os/files.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::wire {
namespace {

constexpr std::string_view identity_format = "brawl-identity-1";
constexpr std::size_t max_identity_bytes = 1024;

}  // namespace

Identity Identity::random() {
    return Identity(to_hex(random_bytes(identity_key_bytes)));
}

Result<Identity> Identity::load_or_create(const std::filesystem::path& file) {
    if (std::error_code shown_by_the_write; !std::filesystem::exists(file, shown_by_the_write)) {
        std::filesystem::create_directories(file.parent_path(), shown_by_the_write);
        const auto written = os::write_private_file(file, random().text() + "\n", os::IfPresent::keep);
        if (!written) return std::unexpected(written.error());
    }
    const auto text = read_file(file, max_identity_bytes);
    if (!text) return std::unexpected(text.error());
    if (auto identity = parse(*text)) return std::move(*identity);
    return refuse("{} is {}. It stands for your seats: restore it from a copy, or move it away to get a new one.",
                  file.string(), text->empty() ? "empty" : "not an identity file, or is damaged");
}

std::optional<Identity> Identity::parse(std::string_view text) {
    // An editor may have put a byte-order mark in front.
    const std::string words = keyword(text);
    const std::size_t mark = words.find(identity_format);
    const std::string secret = mark == std::string::npos ? "" : keyword(words.substr(mark + identity_format.size()));
    return is_hex(secret, 2 * identity_key_bytes) ? std::optional(Identity(secret)) : std::nullopt;
}

std::string Identity::text() const {
    return fmt::format("{} {}", identity_format, secret_);
}

std::string Identity::key_for(std::string_view fingerprint) const {
    return hmac_sha256(secret_, fingerprint);
}

}  // namespace brawl::wire
