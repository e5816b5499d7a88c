#include "server/host/clients/admission.hpp"

#include "server/host/clients/presence.hpp"
#include "shared/game/look_alikes.hpp"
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

std::expected<store::PlayerRow, Rebuff> identify(Context& context, const v1::Hello& hello, bool manager) {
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
    const auto known = context.players.find(row.id);
    const bool same_key = known && wire::same_secret(known->key_hash, row.key_hash);
    if (!manager && !wire::same_secret(hello.secret(), context.keys.secret) &&
        (!same_key || context.games.games_of(row.id).empty())) {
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
    const auto name = clean_name(hello.name(), wire::max_player_name, "A name");
    if (!name) return rebuff(v1::Goodbye::BAD_MESSAGE, name.error());
    if (context.clients.by_id.size() > context.policy.max_clients && !manager) {
        return rebuff(v1::Goodbye::SERVER_FULL, "The server is full.");
    }
    row.name = known && hello.name_is_default() ? known->name : *name;
    row.last_seen = wire::seconds_of(context.clock.date());
    if (!known || known->name != row.name || is_seen_anew(*known, context.clock.date())) context.players.save(row);
    return row;
}

/// The menu connects to every known server, so a new id reaches games that its player has not opened since.
void spread_discord_id(GameCache& games, const Client& client) {
    if (client.discord_id == 0) return;
    for (Game* game : games.games_of(client.player)) {
        const SeatId seat = *game->seat_of(client.player);
        if (game->record(seat).discord_id() != client.discord_id)
            game->edit_record(seat).set_discord_id(client.discord_id);
    }
}

}  // namespace

void admit(Context& context, Request& request, const v1::ClientMessage& first) {
    if (!first.has_hello()) return request.hang_up(v1::Goodbye::BAD_MESSAGE, "The first message must be Hello.");
    const bool manager = wire::same_secret(first.hello().manager_key(), context.keys.manager_key);
    const auto row = identify(context, first.hello(), manager);
    Client& client = request.client();
    client.name = clean_name(first.hello().name(), wire::max_player_name, "A name").value_or("");
    if (!row) return request.hang_up(row.error().cause, row.error().reason);
    client.player = row->id;
    client.name = row->name;
    client.manager = manager;
    client.discord_id = first.hello().discord_id();
    spread_discord_id(context.games, client);
    client.welcome();
    if (!first.hello().name().empty()) client.log("has connected");

    v1::ServerMessage message;
    v1::Welcome& welcome = *message.mutable_welcome();
    welcome.set_protocol(wire::protocol_version);
    welcome.set_release(BRAWL_VERSION);
    welcome.set_player(client.player);
    welcome.set_name(client.name);
    welcome.set_manager(manager);
    request.reply_now(std::move(message));
    if (!context.storage_trouble.empty()) send_storage_status(client, context.storage_trouble);
}

Verdict set_name(Context& context, Client& client, const v1::SetName& message) {
    const auto name = clean_name(message.name(), wire::max_player_name, "A name");
    if (!name) return invalid(name.error());
    const auto row = context.players.find(client.player);
    if (!row) return not_allowed("You have not joined this server as a player.");
    store::PlayerRow renamed = *row;
    renamed.name = client.name = *name;
    context.players.save(renamed);
    if (client.state() == ClientState::in_game) follow_name(*client.presence.game, client);
    return {};
}

void send_storage_status(Client& client, const std::string& trouble) {
    v1::ServerMessage message;
    message.mutable_storage_status()->set_trouble(trouble);
    client.send_now(message);
}

}  // namespace brawl::host
