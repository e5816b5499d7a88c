#include "server/host/admission.hpp"

#include "server/host/visits.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

/// Short enough to type, and to survive as a number in JSON. The whole hash is what proves who someone is.
constexpr std::size_t player_id_bytes = 6;

struct Rebuff {
    v1::Goodbye::Cause cause;
    std::string reason;
};

PlayerId id_from(std::string_view key_hash) {
    PlayerId id = 0;
    for (const char byte : key_hash.substr(0, player_id_bytes)) id = id << 8 | static_cast<unsigned char>(byte);
    return std::max<PlayerId>(id, 1);
}

std::expected<store::PlayerRow, Rebuff> identify(House& house, const v1::Hello& hello, bool manager) {
    const auto rebuff = [](v1::Goodbye::Cause cause, std::string reason) {
        return std::unexpected(Rebuff{cause, std::move(reason)});
    };
    if (hello.protocol() != wire::protocol_version) {
        return rebuff(
            v1::Goodbye::WRONG_PROTOCOL,
            fmt::format("This server speaks protocol version {} and your program speaks version {}. Update {}.",
                        wire::protocol_version, hello.protocol(),
                        hello.protocol() < wire::protocol_version ? "your program" : "the server"));
    }
    store::PlayerRow row{.key_hash = wire::sha256(hello.identity_key())};
    row.id = id_from(row.key_hash);
    const auto known = find_player(house, row.id);
    const bool same_key = known && wire::same_secret(known->key_hash, row.key_hash);
    if (!manager && !wire::same_secret(hello.secret(), house.keys.secret) &&
        (!same_key || games_of(house, row.id).empty())) {
        return rebuff(v1::Goodbye::WRONG_SECRET,
                      "The invite's secret is wrong or has been replaced. Ask for a new invite.");
    }
    if (hello.identity_key().size() != wire::identity_key_bytes || (known && !same_key)) {
        return rebuff(v1::Goodbye::BAD_MESSAGE, "An identity key must be 32 random bytes.");
    }
    row.banned = known && known->banned;
    if (row.banned && !manager) return rebuff(v1::Goodbye::BANNED, "You are banned from this server.");
    // A management command is no player, and leaves no trace among them.
    if (manager && hello.name().empty()) return store::PlayerRow{.id = row.id, .name = "The server's host"};
    const auto name = clean_line(hello.name(), wire::max_player_name, "A name");
    if (!name) return rebuff(v1::Goodbye::BAD_MESSAGE, name.error());
    if (house.clients.size() > house.policy.max_clients && !manager) {
        return rebuff(v1::Goodbye::SERVER_FULL, "The server is full.");
    }
    row.name = *name;
    if (!known || known->name != row.name) save_player(house, row);
    return row;
}

}  // namespace

void admit(House& house, Client& client, const v1::ClientMessage& first) {
    if (!first.has_hello()) return hang_up(house, client, v1::Goodbye::BAD_MESSAGE, "The first message must be Hello.");
    const bool manager = wire::same_secret(first.hello().manager_key(), house.keys.manager_key);
    const auto row = identify(house, first.hello(), manager);
    if (!row) return hang_up(house, client, row.error().cause, row.error().reason);
    client.player = row->id;
    client.name = row->name;
    client.manager = manager;
    client.unanswered.reset();
    house.network.admit(client.id);

    v1::ServerMessage message;
    message.set_request(first.request());
    v1::Welcome& welcome = *message.mutable_welcome();
    welcome.set_protocol(wire::protocol_version);
    welcome.set_release(BRAWL_VERSION);
    welcome.set_player(client.player);
    welcome.set_name(client.name);
    welcome.set_manager(manager);
    house.outbox.send_now(client, message);
    if (house.stalled_at) send_storage_status(house, client);
}

std::optional<store::PlayerRow> find_player(House& house, PlayerId player) {
    const auto fresh = house.fresh_players.find(player);
    return fresh != house.fresh_players.end() ? fresh->second : house.database.player(player);
}

void save_player(House& house, const store::PlayerRow& row) {
    house.batch.players[row.id] = house.fresh_players[row.id] = row;
}

std::vector<Game*> games_of(House& house, PlayerId player) {
    std::vector<Game*> games;
    for (auto& [id, game] : house.games) {
        if (!game.is_over() && !game.deleted && game.seat_of(player)) games.push_back(&game);
    }
    return games;
}

void send_storage_status(House& house, const Client& client) {
    v1::ServerMessage message;
    message.mutable_storage_status()->set_trouble(house.storage_trouble);
    house.outbox.send_now(client, message);
}

}  // namespace brawl::host
