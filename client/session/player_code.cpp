#include "client/session/player_code.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "shared/game/look_alikes.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

constexpr std::string_view code_start = "brawl-player-1:";
constexpr std::string_view code_end = ":end";
constexpr std::size_t checksum_bytes = 4;

std::string checksum_of(std::string_view lines) {
    return wire::sha256(lines).substr(0, checksum_bytes);
}

/// Nothing if they are not the digits of some lines and their checksum.
std::optional<std::string> checked_lines(std::string_view digits) {
    const auto bytes = wire::from_hex(std::string{digits});
    if (!bytes || bytes->size() < checksum_bytes) return std::nullopt;
    std::string lines = bytes->substr(checksum_bytes);
    return bytes->starts_with(checksum_of(lines)) ? std::optional{std::move(lines)} : std::nullopt;
}

std::optional<PlayerCode> code_in(const std::string& text) {
    std::istringstream lines{text};
    const auto next_line = [&] {
        std::string line;
        std::getline(lines, line);
        return line;
    };
    const auto identity = wire::Identity::parse(next_line());
    if (!identity) return std::nullopt;
    PlayerCode code{.identity = *identity};
    code.name = clean_name(next_line(), wire::max_player_name, "A name").value_or("");
    if (const auto id = parse_discord_id(next_line())) code.discord_id = std::to_string(*id);
    for (std::string line = next_line(); !line.empty(); line = next_line()) {
        const auto invite = wire::parse_invite(line);
        if (!invite) return std::nullopt;
        code.servers.push_back({*invite, wire::Identity::parse(next_line())});
    }
    return code;
}

}  // namespace

std::string to_text(const PlayerCode& code) {
    std::string lines =
        fmt::format("{}\n{}\n{}\n", code.identity.text(), printable(code.name), printable(code.discord_id));
    for (const PlayerCode::Server& server : code.servers) {
        lines += fmt::format("{}\n{}\n", wire::to_text(server.invite), server.identity ? server.identity->text() : "");
    }
    return fmt::format("{}{}{}", code_start, wire::to_hex(checksum_of(lines) + lines), code_end);
}

Result<PlayerCode> parse_player_code(std::string_view text) {
    std::string letters = keyword(text.substr(0, max_player_code_bytes));
    std::erase_if(letters, [](char letter) {
        return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '-' && letter != ':';
    });
    const std::size_t start = letters.find(code_start);
    if (start == std::string::npos) {
        return std::unexpected{fmt::format("That is no player code. One begins with “{}”.", code_start)};
    }
    const std::string_view rest = std::string_view{letters}.substr(start + code_start.size());
    if (!rest.contains(code_end)) {
        return std::unexpected{fmt::format("The code is cut short. Copy all of it, up to “{}”.", code_end)};
    }
    const auto lines = checked_lines(rest.substr(0, rest.find(code_end)));
    if (auto code = lines ? code_in(*lines) : std::nullopt) return std::move(*code);
    return std::unexpected{"The code has been changed on its way. Copy it again."};
}

std::optional<std::uint64_t> parse_discord_id(std::string_view text) {
    constexpr std::string_view wrapping = " \t\r\n<@!>";
    // Discord's ids count from 2015, which makes the oldest this long.
    constexpr std::size_t fewest_digits = 17;
    text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
    text = text.substr(0, text.find_last_not_of(wrapping) + 1);
    std::uint64_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
    if (error != std::errc{} || end != text.data() + text.size() || text.size() < fewest_digits) return std::nullopt;
    return id;
}

}  // namespace brawl::client
