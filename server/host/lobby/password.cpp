#include "server/host/lobby/password.hpp"

#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {

void set_password(v1::SavedGame& game, const std::string& password) {
    constexpr std::size_t salt_bytes = 16;
    game.mutable_settings()->set_has_password(!password.empty());
    game.set_password_salt(password.empty() ? "" : wire::random_bytes(salt_bytes));
    game.set_password_hash(password.empty() ? "" : wire::hmac_sha256(game.password_salt(), password));
}

Verdict check_password(Game& game, const Client& client, const std::string& typed) {
    if (!game.settings().has_password() || game.saved().host() == client.player) return {};
    if (!game.password_tries.spend(1, client.last_heard)) {
        return refuse_as(v1::Refusal::LIMIT, "Too many tries. Wait a moment.");
    }
    const auto password = clean_line(typed, wire::max_password, "A password");
    if (password &&
        wire::same_secret(wire::hmac_sha256(game.saved().password_salt(), *password), game.saved().password_hash())) {
        return {};
    }
    return refuse_as(v1::Refusal::WRONG_PASSWORD,
                     typed.empty() ? "This game needs a password." : "That is not the password.");
}

}  // namespace brawl::host
