#include "shared/game/text.hpp"
#include "shared/wire/replay.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("The example bot in Python plays a game to its end") {
    const LiveServer server;
    const std::string generated = server.folder.path();
    Words protoc{"protoc", "-I", BRAWL_SOURCE_DIR, "--python_out", generated};
    for (const auto& file : std::filesystem::directory_iterator(BRAWL_SOURCE_DIR "/proto")) {
        if (file.path().extension() == ".proto") protoc.push_back(file.path());
    }
    REQUIRE(run(protoc).status == 0);
    const Finished bot = run({"/usr/bin/python3", BRAWL_SOURCE_DIR "/docs/examples/bot.py", to_text(server.invite)},
                             {"PYTHONPATH=" + generated});
    INFO(bot.errors);
    CHECK(bot.status == 0);

    const auto file = server.folder.path() / "replay";
    REQUIRE(server.command({"export", "1", file}).status == 0);
    const auto views = wire::Replay::open(read_file(file, wire::max_replay_bytes).value())->views(SeatId{0}).value();
    CHECK(std::ranges::any_of(views, [](const View& view) { return view.seats[0].stars >= 3; }));
}

}  // namespace
}  // namespace brawl::test
