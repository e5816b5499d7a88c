#include "tests/end_to_end/server/live_server.hpp"
#include "tests/scenarios/replay_views.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Gives the setting under which Python finds the schema's modules and the bot.
std::string python_path(const std::string& generated) {
    Words protoc{"protoc", "-I", BRAWL_SOURCE_DIR, "--python_out", generated};
    for (const auto& file : std::filesystem::directory_iterator(BRAWL_SOURCE_DIR "/proto")) {
        if (file.path().extension() == ".proto") protoc.push_back(file.path());
    }
    REQUIRE(run(protoc).status == 0);
    return "PYTHONPATH=" + generated + ":" BRAWL_SOURCE_DIR "/docs/examples";
}

TEST_CASE("The example bot in Python sends heartbeats while it keeps receiving") {
    const LiveServer server;
    // Its clock jumps on at each message, and its socket would wait for ever.
    const char* script = R"(
import sys, time, bot
now = time.monotonic()
time.monotonic = lambda: now
bot.HEARTBEAT_SECONDS = 1000
server = bot.Server(sys.argv[1], "Watcher")
server.send(create_game={"start": True, "ai_only": True, "settings": {"pace_ms": 20}})
while (kind := server.receive().WhichOneof("body")) != "heartbeat":
    assert kind not in ("refusal", "goodbye")
    now += 400
)";
    const Finished bot =
        run({"/usr/bin/python3", "-B", "-c", script, to_text(server.invite)}, {python_path(server.folder.path())});
    INFO(bot.errors);
    CHECK(bot.status == 0);
}

TEST_CASE("The example bot in Python plays a game to its end") {
    const LiveServer server;
    const Finished bot = run({"/usr/bin/python3", BRAWL_SOURCE_DIR "/docs/examples/bot.py", to_text(server.invite)},
                             {python_path(server.folder.path())});
    INFO(bot.errors);
    CHECK(bot.status == 0);

    const auto file = server.folder.path() / "replay";
    REQUIRE(server.command({"export", "1", file}).status == 0);
    const auto views = views_in(wire::Replay::open_file(file).value(), SeatId{0}).value();
    CHECK(std::ranges::any_of(views, [](const View& view) { return view.seats[0].stars >= 3; }));
}

}  // namespace
}  // namespace brawl::test
