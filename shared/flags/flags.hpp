#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <functional>

#include "shared/game/text.hpp"
#include "shared/os/process.hpp"

// What the programs' command lines share. It is a header alone because each file that reads CLI11 is slow to compile.
namespace brawl {

/// A transform for a number option. CLI11 takes a leading zero for octal, and has no switch for that.
inline std::string as_decimal(const std::string& typed) {
    std::string number = keyword(typed);
    const std::size_t first = number.starts_with('-') || number.starts_with('+') ? 1 : 0;
    if (number.size() > first) {
        number.erase(first, std::min(number.find_first_not_of('0', first), number.size() - 1) - first);
    }
    return number;
}

/// Numbers are decimal, and a leading slash starts a path on every system. An option with a type name of its own is
/// not found, and needs `as_decimal` itself.
inline void set_reading_rules(CLI::App& app) {
    app.allow_windows_style_options(false);
    for (CLI::Option* option : app.get_options()) {
        const std::string type = option->get_type_name();
        if (type.starts_with("INT") || type.starts_with("UINT")) option->transform(as_decimal);
    }
    for (CLI::App* command : app.get_subcommands({})) set_reading_rules(*command);
}

/// Parses the command line, then calls `act`, and gives the exit status. A failure is one line on standard error.
inline int run_command_line(CLI::App& app, int count, char** words, const std::function<Result<>()>& act) {
    os::prepare_console();
    Result<> result;
    try {
        set_reading_rules(app);
        app.parse(count, words);
        result = act();
    } catch (const CLI::Success& shown) {
        return app.exit(shown);
    } catch (const std::exception& error) {
        result = std::unexpected(error.what());
    }
    if (!result) os::report_failure(app.get_name(), printable(result.error(), 1000));
    return result ? 0 : 1;
}

}  // namespace brawl
