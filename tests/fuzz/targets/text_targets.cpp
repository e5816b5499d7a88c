// What people type, paste or edit.
#include "client/input/chord.hpp"
#include "client/profile/settings.hpp"
#include "client/session/known_servers.hpp"
#include "client/session/launch_target.hpp"
#include "server/alerts/webhook.hpp"
#include "server/challenge/start.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/program/options.hpp"
#include "server/record/state_codec.hpp"
#include "shared/ai/bot.hpp"
#include "shared/ai/tweak.hpp"
#include "shared/challenge/files.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/map.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/identity.hpp"
#include "tests/fuzz/targets/sample_game.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace brawl::fuzz {
namespace {

Seeds texts_of(std::span<const EmbeddedFile> files) {
    Seeds texts;
    for (const EmbeddedFile& file : files) texts.emplace_back(file.text);
    return texts;
}

std::string invite_to(const std::string& address) {
    return "brawl://" + address + "/" + std::string(wire::secret_length, 'a') + "/" +
           std::string(wire::fingerprint_length, '7');
}

bool try_ruleset(std::string_view text) {
    const auto rules = parse_ruleset(text);
    if (!rules) return false;
    const std::string written = to_toml(**rules);
    const auto again = parse_ruleset(written);
    expect(again && to_toml(**again) == written, "a ruleset changes when it is written and read");
    return true;
}

bool try_map(std::string_view text) {
    std::ignore = parse_map_draft(text, "map");
    const auto map = parse_map(text);
    if (!map) return false;
    const std::string written = to_toml(*map);
    const auto again = parse_map(written);
    expect(again && to_toml(*again) == written, "a map changes when it is written and read");
    const Ruleset& rules = *sample_game().midway().rules;
    if (map_faults(rules, *map).empty()) fairness_of(rules, *map);
    return true;
}

/// What is accepted must also start, be stored, be shown to each seat and play its first turns.
bool try_challenge(std::string_view text) {
    const auto set = challenge::parse_challenge(text);
    if (!set) return false;
    auto game = challenge::start_of(**set, {});
    if (!game) return false;
    const auto foundation = record::decode_foundation(record::encode_foundation(*game));
    expect(foundation && record::decode_state(record::encode_state(*game), *foundation), "a start cannot be stored");
    while (game->turn <= 3 && !game->outcome) {
        std::vector<Orders> orders;
        for (const SeatId seat : seat_ids(*game)) {
            const View view = view_for(*game, seat);
            v1::View message;
            wire::encode(view, message);
            expect(wire::decode(message, view.rules).has_value(), "a challenge's view cannot be sent");
            std::string memory;
            const challenge::Plan& plan = seat == challenger ? (*set)->solution : (*set)->seats[index(seat)].plan;
            orders.push_back(challenge::follow(plan, view, 0, memory).orders);
        }
        resolve_turn(*game, orders);
    }
    return true;
}

bool try_invite(std::string_view text) {
    if (const auto address = wire::parse_address(text)) {
        expect(wire::parse_address(to_text(*address)) == address, "an address changes when it is written and read");
    }
    std::ignore = client::parse_launch_target(text);
    const auto invite = wire::parse_invite(text);
    if (invite) expect(wire::parse_invite(to_text(*invite)) == invite, "an invite changes when it is written and read");
    return invite.has_value();
}

bool try_identity(std::string_view text) {
    const auto identity = wire::Identity::load_or_create(file_holding(text));
    return identity && !identity->key_for("fingerprint").empty();
}

bool try_known_servers(std::string_view text) {
    return !client::KnownServers(file_holding(text)).invites().empty();
}

bool try_client_settings(std::string_view text) {
    const client::SettingsReading read = client::parse_settings(std::string(text), "settings");
    expect(client::parse_settings(to_toml(read.settings), "settings").settings == read.settings,
           "settings change when they are written and read");
    for (const auto& [command, keys] : read.settings.keys) client::parse_chord(keys);
    return read.faults.empty();
}

Seeds client_settings_seeds() {
    return {to_toml(client::Settings{.name = "Zoë", .prompts_done = {"send"}, .keys = {{"undo", "Ctrl+Shift+Z"}}})};
}

bool try_server_settings(std::string_view text) {
    app::Options options;
    const std::filesystem::path file = file_holding(text);
    if (!app::read_settings_file(file, {}, options)) return false;
    // No other folder may be looked at.
    options.data = file.parent_path().string();
    return app::settings_from(options).has_value();
}

/// The small parsers behind flags and fields.
bool try_words(std::string_view text) {
    expect(printable(printable(text)) == printable(text), "printable text is not printable");
    const std::array accepted{ai::parse_bot(text).has_value(), ai::parse_tweaks(text).has_value(),
                              parse_ships(*sample_game().midway().rules, text).has_value(),
                              client::parse_chord(text).has_value(), alerts::parse_webhook(text, "").has_value()};
    return std::ranges::count(accepted, true) > 0;
}

}  // namespace

std::vector<Target> text_targets() {
    return {
        {"ruleset", try_ruleset, [] { return texts_of(built_in_rulesets()); }},
        {"map", try_map, [] { return texts_of(built_in_maps()); }},
        {"challenge", try_challenge, [] { return texts_of(challenge_files()); }},
        {"invite", try_invite,
         [] {
             return Seeds{invite_to("example.org"), "Come: <" + invite_to("[::1]:7") + ">.",
                          invite_to("192.0.2.1:80") + "#lan=10.0.0.2:7717/"};
         }},
        {"identity", try_identity, [] { return Seeds{"brawl-identity-1 " + std::string(64, 'c') + "\n"}; }},
        {"known_servers", try_known_servers,
         [] { return Seeds{"# Servers\n" + invite_to("example.org") + "\r\n" + invite_to("[::1]:7") + "\n"}; }},
        {"client_settings", try_client_settings, client_settings_seeds},
        {"server_settings", try_server_settings,
         [] { return Seeds{"data = 'here'\nport = 7717\npublic-host = 'example.org:80'\nmax-games = 5\n"}; }},
        {"words", try_words,
         [] {
             return Seeds{"admiral:raider", "odds=0.7", "wasp=3,bee=2", "Ctrl+Shift+Z", "https://example.org:8/a?b=c"};
         }},
    };
}

}  // namespace brawl::fuzz
