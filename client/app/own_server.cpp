#include "client/app/own_server.hpp"

#include "client/profile/profile.hpp"
#include "server/alerts/http_post.hpp"
#include "server/app/embedded_server.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

Result<> set_webhook(app::EmbeddedServer& server, const WebhookChoice& choice) {
    std::optional<alerts::Webhook> webhook;
    if (!keyword(choice.address).empty()) {
        const auto parsed = alerts::parse_webhook(choice.address, choice.format);
        if (!parsed) return std::unexpected{parsed.error()};
        webhook = *parsed;
    }
    server.set_webhook(std::move(webhook));
    return {};
}

Result<> send_test_post(const WebhookChoice& choice, const std::stop_token& stop) {
    const auto webhook = alerts::parse_webhook(choice.address, choice.format);
    if (!webhook) return std::unexpected{webhook.error()};
    const auto posted = alerts::post_now(*webhook, {.kind = alerts::Alert::Kind::test}, stop);
    return posted ? Result<>{} : std::unexpected{posted.error().reason};
}

/// The invite that friends have names the port.
void tell_of_new_port(const std::filesystem::path& data, std::uint16_t port, Context& context) {
    const std::filesystem::path file = data / "last-port";
    const std::string now = std::to_string(port);
    const std::string before = read_file(file, 16).value_or("");
    if (before == now) return;
    if (!before.empty())
        context.complain("The game’s port has changed since you last hosted. Send your friends the new invite.");
    if (const Result<> saved = save_file(file, now); !saved) context.complain(saved.error());
}

}  // namespace

Result<OwnServer> start_own_server(const std::filesystem::path& data, ServerUse use, Context& context) {
    const bool open_to_friends = use == ServerUse::hosting;
    const Settings& settings = context.settings;
    auto started =
        app::EmbeddedServer::start({.data = data,
                                    .loopback_only = !open_to_friends,
                                    .port = static_cast<std::uint16_t>(open_to_friends ? settings.host_port : 0),
                                    .any_port_if_busy = true,
                                    .announce = open_to_friends,
                                    .lists_only = use == ServerUse::listing});
    if (!started) return std::unexpected{started.error()};
    const std::shared_ptr<app::EmbeddedServer> server = std::move(*started);
    if (open_to_friends) {
        tell_of_new_port(data, server->local_invite().address.port, context);
        const Result<> set = set_webhook(*server, {settings.webhook, settings.webhook_format});
        if (!set) context.complain("No turn alerts are posted. " + set.error());
    }
    return OwnServer{
        .controls = {server, &server->hosting()},
        .open_to_friends = open_to_friends,
        .local_invite = server->local_invite(),
        .manager_key = server->manager_key(),
        .set_webhook = [running = server.get()](const WebhookChoice& choice) { return set_webhook(*running, choice); },
        .send_test_post = send_test_post,
        .status = server->hosting().status()};
}

}  // namespace brawl::client
