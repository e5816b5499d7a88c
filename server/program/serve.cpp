#include "server/program/serve.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/program/offline_commands.hpp"

namespace brawl::app {

Result<> serve(ServerSettings settings, bool json) {
    const auto logger = spdlog::stderr_logger_st("server");
    logger->set_pattern("%Y-%m-%d %H:%M:%S %v");
    const std::filesystem::path data = settings.data;
    settings.log = [logger](const std::string& line) { logger->info("{}", line); };
    settings.stop_on_signals = true;
    const auto server = Server::open(std::move(settings));
    if (!server) return std::unexpected(server.error());

    logger->info("Interstellar Brawl {} is listening on port {}, with its games in {}.", BRAWL_VERSION,
                 (*server)->first_local_invite().address.port, data.string());
    if (!(*server)->advice().empty()) logger->info("{}", (*server)->advice());
    if (auto printed = print_invite(DataFolder(data), json); !printed) return printed;
    std::fflush(stdout);
    (*server)->run();
    logger->info("Stopped.");
    return {};
}

}  // namespace brawl::app
