#include "shared/lan/announcement.hpp"

#include "proto/lan.pb.h"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/invite.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::lan {
namespace {

constexpr std::string_view query_mark = "brawl-lan-1?";
constexpr std::string_view announcement_mark = "brawl-lan-1!";

}  // namespace

std::string query_datagram() {
    std::string datagram(query_mark);
    datagram.resize(datagram_bytes);
    return datagram;
}

std::string to_datagram(const Announcement& announcement) {
    v1::LanAnnouncement message;
    message.set_host_name(announcement.listing.host_name);
    message.set_game_name(announcement.listing.game_name);
    message.set_players(announcement.listing.players);
    message.set_seats(announcement.listing.seats);
    message.set_port(announcement.port);
    message.set_fingerprint(announcement.fingerprint);
    return std::string(announcement_mark) + message.SerializeAsString();
}

std::optional<Announcement> parse_announcement(std::string_view datagram) {
    if (datagram.size() > datagram_bytes || !datagram.starts_with(announcement_mark)) return std::nullopt;
    v1::LanAnnouncement message;
    if (!wire::parse_message(datagram.substr(announcement_mark.size()), message)) return std::nullopt;
    const auto host_name = clean_line(message.host_name(), wire::max_player_name, "A name");
    if (!host_name || message.port() == 0 || message.port() > UINT16_MAX || message.players() > message.seats() ||
        message.seats() > UINT8_MAX || !wire::is_hex(message.fingerprint(), wire::fingerprint_length)) {
        return std::nullopt;
    }
    return Announcement{
        .listing = {.host_name = *host_name,
                    .game_name = clean_line(message.game_name(), wire::max_game_name, "A name").value_or(""),
                    .players = static_cast<int>(message.players()),
                    .seats = static_cast<int>(message.seats())},
        .port = static_cast<std::uint16_t>(message.port()),
        .fingerprint = message.fingerprint()};
}

}  // namespace brawl::lan
