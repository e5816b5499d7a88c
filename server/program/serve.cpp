#include "server/program/serve.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/program/offline_commands.hpp"

namespace brawl::app {

Result<> serve(ServerSettings settings, bool json, bool hide_invite) {
    const auto logger = spdlog::stderr_logger_st("server");
    logger->set_pattern("%Y-%m-%d %H:%M:%S %v");
    const std::filesystem::path data = settings.data;
    settings.log = [logger](const std::string& line) { logger->info("{}", line); };
    settings.stop_on_signals = true;
    const auto tell = [&](const lan::HostingStatus& status) {
        if (!status.advice.empty()) logger->info("{}", status.advice);
        // The first invite that a script reads must be the one that works.
        if (status.port == lan::HostingStatus::Port::asking) return;
        if (hide_invite) {
            logger->info("The invite is kept out of this log. `brawl-server invite --data {}` prints it.",
                         data.string());
            return;
        }
        print_invite(status.invite, json);
        std::fflush(stdout);
    };
    settings.router_answered = tell;
    const auto server = Server::open(std::move(settings));
    if (!server) return std::unexpected(server.error());

    logger->info("Interstellar Brawl {} is listening on port {}, with its games in {}.", BRAWL_VERSION,
                 (*server)->first_local_invite().address.port, data.string());
    tell((*server)->hosting().status());
    (*server)->run();
    logger->info("Stopped.");
    return {};
}

}  // namespace brawl::app
