#include "client/session/keyring.hpp"

#include <fmt/format.h>

#include <sstream>

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

/// In place of a fingerprint.
constexpr const char* own_servers_key = "own";

}  // namespace

Result<Keyring> Keyring::open(const Profile& profile) {
    auto usual = wire::Identity::load_or_create(profile.identity_file());
    if (!usual) return std::unexpected{usual.error()};
    Keyring ring{profile, std::move(*usual)};
    const std::filesystem::path file = profile.other_identities_file();
    if (std::error_code error; !std::filesystem::exists(file, error)) return ring;
    const auto text = read_file(file, max_player_code_bytes);
    if (!text) return std::unexpected{text.error()};
    std::istringstream lines{*text};
    for (std::string read; std::getline(lines, read);) {
        const std::string line = keyword(read);
        if (line.empty() || line.contains('#')) continue;
        const auto identity = wire::Identity::parse(line);
        if (!identity) {
            return std::unexpected{
                fmt::format("{} is damaged. It stands for some of your seats: restore it from a copy, or move it away.",
                            file.string())};
        }
        ring.others_.emplace(line.substr(0, line.find(' ')), *identity);
    }
    return ring;
}

Result<> Keyring::set_damaged_file_aside(const Profile& profile) {
    if (open(profile)) return {};
    const bool usual_is_whole = wire::Identity::load_or_create(profile.identity_file()).has_value();
    const auto moved = set_aside(usual_is_whole ? profile.other_identities_file() : profile.identity_file());
    return moved ? Result<>{} : std::unexpected{moved.error()};
}

const wire::Identity& Keyring::for_server(const std::string& fingerprint) const {
    const auto other = others_.find(fingerprint);
    return other != others_.end() ? other->second : usual_;
}

const wire::Identity& Keyring::for_own_servers() const {
    return for_server(own_servers_key);
}

PlayerCode Keyring::code(std::span<const wire::Invite> joined, const std::optional<wire::Invite>& hosted) const {
    PlayerCode made{.identity = usual_};
    const auto add = [&](const wire::Invite& invite, const wire::Identity& identity) {
        made.servers.push_back({invite, identity == usual_ ? std::nullopt : std::optional{identity}});
    };
    if (hosted) add(*hosted, for_own_servers());
    for (const wire::Invite& invite : joined) add(invite, for_server(invite.fingerprint));
    return made;
}

Result<> Keyring::adopt(const PlayerCode& code, std::span<const wire::Invite> joined) {
    std::map<std::string, wire::Identity> others = others_;
    others.emplace(own_servers_key, usual_);
    for (const wire::Invite& invite : joined) others.emplace(invite.fingerprint, usual_);
    for (const PlayerCode::Server& server : code.servers) {
        const std::string& fingerprint = server.invite.fingerprint;
        const wire::Identity brought = server.identity.value_or(code.identity);
        // No secret is ever thrown away, so a mistake can be undone by hand.
        if (const auto here = others.find(fingerprint); here != others.end() && here->second != brought) {
            others.emplace(fmt::format("{}-replaced-{}", fingerprint, others.size()), here->second);
        }
        others.insert_or_assign(fingerprint, brought);
    }
    std::string text = "# Interstellar Brawl identities by server, format 1. Keep this as secret as a password.\n";
    for (const auto& [server, identity] : others) text += fmt::format("{} {}\n", server, identity.text());
    // In this order, a crash in between costs nothing.
    if (auto saved = save_file(profile_.other_identities_file(), text); !saved) return saved;
    others_ = std::move(others);
    if (auto saved = save_file(profile_.identity_file(), code.identity.text() + "\n"); !saved) return saved;
    usual_ = code.identity;
    return {};
}

}  // namespace brawl::client
