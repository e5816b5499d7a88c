#include <nlohmann/json.hpp>

#include "server/alerts/formats.hpp"
#include "server/alerts/http_post.hpp"
#include "server/alerts/poster.hpp"
#include "shared/wire/certificate.hpp"
#include "tests/endpoint/endpoint.hpp"
#include "tests/support/property.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;
using alerts::Alert;
using alerts::Service;
using Json = nlohmann::json;

Alert turn_of(std::uint64_t game, std::uint32_t turn) {
    return {.kind = Alert::Kind::new_turn,
            .game = game,
            .game_name = "Friday",
            .turn = turn,
            .people = {{.name = "Ann", .discord_id = 80351110224678912}, {.name = "Bob"}},
            .time_left = 24h};
}

alerts::Webhook webhook_of(const Endpoint& endpoint) {
    return alerts::parse_webhook(endpoint.url(), "ntfy").value();
}

TEST_CASE("A webhook's address is read as people paste it") {
    const alerts::Webhook clean{.origin = "https://example.org:8443", .path = "/A/b?c=D", .service = Service::slack};
    CHECK(alerts::parse_webhook("  HTTPS://Example.org:8443/A/b?c=D#part\r\n", " Slack ") == clean);
    CHECK(alerts::parse_webhook("http://[::1]", "")->path == "/");
}

TEST_CASE("A wrong webhook is refused without being quoted") {
    const std::string address = GENERATE("example.org/Token", "ftp://example.org/Token", "https:///Token",
                                         "https://a:Token@example.org/", "https://example.org:99999/Token",
                                         "https://example.org/Token x", "https://example.org/Token\nHost: x");
    const auto webhook = alerts::parse_webhook(address, "");
    REQUIRE_FALSE(webhook);
    CHECK_THAT(webhook.error(), mentions("webhook's address") && !mentions("Token"));
    CHECK_THAT(alerts::parse_webhook("https://example.org/", "irc").error(), mentions("discord, slack or ntfy"));
}

TEST_CASE("Each service gets its own format, and only Discord a mention") {
    const Json discord = Json::parse(post_for(turn_of(1, 7), Service::discord).body);
    CHECK(discord["content"] ==
          "Turn 7 of “Friday” has begun, and ends in 24 hours. To move: Ann (<@80351110224678912>), Bob");
    CHECK(discord["allowed_mentions"] == Json::parse(R"({"parse": [], "users": ["80351110224678912"]})"));
    const std::string plain = "Turn 7 of “Friday” has begun, and ends in 24 hours. To move: Ann, Bob";
    CHECK(Json::parse(post_for(turn_of(1, 7), Service::slack).body) == Json{{"text", plain}, {"mrkdwn", false}});
    CHECK(post_for(turn_of(1, 7), Service::ntfy).body == plain);
}

TEST_CASE("No name can mention anyone, link or act as markup") {
    const std::vector<std::string> pieces{"@everyone", "@here", "<@1>", "<!channel>", "**",   "`",       "||", "\\",
                                          "[a](b)",    "_",     "~~",   "https://",   "a.io", ":skull:", "&",  "é"};
    check_property(200, [&] {
        std::string name;
        for (const auto& piece : *rc::gen::container<std::vector<std::string>>(3, rc::gen::elementOf(pieces))) {
            name += piece;
        }
        const Alert alert{
            .kind = Alert::Kind::seat_request, .game_name = name, .people = {{.name = name}}, .asker = name};
        const std::string discord = Json::parse(post_for(alert, Service::discord).body)["content"];
        for (std::size_t at = 0; at < discord.size(); at += discord[at] == '\\' ? 2 : 1) {
            RC_ASSERT(!std::string_view("*_~`|<>[]").contains(discord[at]));
        }
        const std::string slack = Json::parse(post_for(alert, Service::slack).body)["text"];
        RC_ASSERT(slack.find_first_of("<>") == std::string::npos);
        for (const std::string& text : {discord, slack, post_for(alert, Service::ntfy).body}) {
            for (const char* live : {"@e", "@h", "://", "a.io", ":skull"}) RC_ASSERT(!text.contains(live));
        }
    });
}

TEST_CASE("A full table of the longest names fits in a Discord message") {
    Alert alert = turn_of(1, 1000);
    alert.game_name = std::string(48, '*');
    alert.people.assign(max_seats, {.name = std::string(27, '*'), .discord_id = ~std::uint64_t{}});
    CHECK(Json::parse(post_for(alert, Service::discord).body)["content"].get<std::string>().size() <= 2000);
}

TEST_CASE("A post goes to the address as given, and is not redirected") {
    Endpoint endpoint({200, 302, 404});
    CHECK(post_now(webhook_of(endpoint), {}));
    CHECK_THAT(post_now(webhook_of(endpoint), {}).error().reason, mentions("302"));
    CHECK_FALSE(post_now(webhook_of(endpoint), {}).error().worth_retrying);
    const auto requests = endpoint.await(3);
    CHECK(requests.size() == 3);
    CHECK(requests[0].target == Endpoint::path);
    CHECK(requests[0].content_type == "text/plain; charset=utf-8");
}

TEST_CASE("Nothing is posted to an endpoint whose certificate no one vouches for") {
    const TempFolder folder;
    Endpoint endpoint({}, folder.write("certificate.pem", wire::make_certificate()).string());
    CHECK_THAT(post_now(webhook_of(endpoint), {}).error().reason, mentions("certificate"));
    CHECK(endpoint.await(0).empty());
}

TEST_CASE("A post that meets a rate limit is sent again, and the log never has the address") {
    Endpoint endpoint({429, 204, 404});
    std::string log;
    {
        alerts::Poster poster(webhook_of(endpoint), [&](const std::string& line) { log += line; });
        for (const std::uint32_t game : {1, 2, 3}) poster.add(turn_of(game, game));
        const auto requests = endpoint.await("Turn 3");
        REQUIRE(requests.size() == 4);
        CHECK_THAT(requests[1].body, mentions("Turn 1"));
    }
    CHECK_THAT(log, mentions("429") && mentions("again") && !mentions("SecretToken") && !mentions("127.0.0.1"));
}

TEST_CASE("Behind a slow endpoint only a game's latest turn waits, and stopping does not") {
    Endpoint endpoint;
    alerts::Poster poster(webhook_of(endpoint), [](const std::string&) {});
    endpoint.hold(true);
    poster.add(turn_of(1, 1));
    endpoint.await(1);
    for (std::uint32_t turn = 2; turn <= 50; ++turn) poster.add(turn_of(1, turn));
    endpoint.hold(false);
    CHECK(endpoint.await("Turn 50").size() == 2);
    endpoint.hold(true);
    poster.add(turn_of(1, 51));
    endpoint.await(3);
}

}  // namespace
}  // namespace brawl::test
