// Who a player is: their name, their code for a second computer, and their identities.
#include "client/session/keyring.hpp"
#include "client/session/launch_target.hpp"
#include "client/session/player_code.hpp"
#include "shared/game/look_alikes.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::fuzz {
namespace {

std::string identity_of(char digit) {
    return "brawl-identity-1 " + std::string(64, digit);
}

std::string with_checksum(std::string_view lines) {
    return "brawl-player-1:" + wire::to_hex(wire::sha256(lines).substr(0, 4) + std::string(lines)) + ":end";
}

/// As a whole code, and as the lines inside one.
bool try_player_code(std::string_view text) {
    const bool whole = client::parse_player_code(text).has_value();
    const auto code = client::parse_player_code(with_checksum(text));
    if (code) expect(client::parse_player_code(to_text(*code)) == code, "a code changes when it is written and read");
    return whole || code;
}

Seeds player_code_seeds() {
    const std::string lines = identity_of('c') + "\nZoë\n80351110224678912\nbrawl://example.org/" +
                              std::string(wire::secret_length, 'a') + "/" + std::string(wire::fingerprint_length, '7') +
                              "\n" + identity_of('d') + "\n";
    return {lines, "Here: " + with_checksum(lines)};
}

bool try_keyring(std::string_view text) {
    static const test::TempFolder folder;
    const client::Profile profile{.config = folder.path(), .data = folder.path()};
    folder.write(profile.other_identities_file().filename().string(), text);
    const auto ring = client::Keyring::open(profile);
    return ring && !ring->for_own_servers().key_for("fingerprint").empty();
}

/// The fields in which people type a name, an id or a path.
bool try_names(std::string_view text) {
    client::parse_discord_id(text);
    client::typed_path(text);
    expect(!client::file_name_for(text).contains('/'), "a title leads out of its folder");
    const auto name = clean_name(text, wire::max_player_name, "A name");
    if (!name) return false;
    expect(clean_name(*name, wire::max_player_name, "A name") == name, "a clean name changes when it is cleaned");
    expect(NameShape(*name).resembles(NameShape(*name)), "a name does not look like itself");
    return true;
}

}  // namespace

std::vector<Target> player_targets() {
    return {{"player_code", try_player_code, player_code_seeds},
            {"keyring", try_keyring, [] { return Seeds{"# Identities\r\nown " + identity_of('e') + "\n"}; }},
            {"names", try_names,
             [] { return Seeds{" Zoe\u0308 ", "Вob\u200b", "<@!80351110224678912>", "'file:///a%20b'", "~/maps"}; }}};
}

}  // namespace brawl::fuzz
