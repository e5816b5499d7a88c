#include "client/session/known_servers.hpp"

#include <sstream>

#include "client/profile/profile.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {

KnownServers::KnownServers(std::filesystem::path file) : file_{std::move(file)} {
    load();
}

void KnownServers::load() {
    invites_.clear();
    std::istringstream lines{read_file(file_, 1024 * 1024).value_or("")};
    for (std::string line; std::getline(lines, line);) {
        if (auto invite = wire::parse_invite(line)) invites_.push_back(std::move(*invite));
    }
}

Result<> KnownServers::remember(const wire::Invite& invite) {
    load();
    std::vector latest_first{invite};
    for (const wire::Invite& known : invites_) {
        if (known.fingerprint != invite.fingerprint) latest_first.push_back(known);
    }
    invites_ = std::move(latest_first);
    return save();
}

Result<> KnownServers::forget(std::string_view fingerprint) {
    // It may lie in the list that `load` replaces.
    const std::string gone{fingerprint};
    load();
    std::erase_if(invites_, [&](const wire::Invite& known) { return known.fingerprint == gone; });
    return save();
}

Result<> KnownServers::save() const {
    std::string text = "# Interstellar Brawl servers, format 1\n";
    for (const wire::Invite& invite : invites_) text += wire::to_text(invite) + "\n";
    return save_file(file_, text);
}

}  // namespace brawl::client
