#pragma once

#include "client/session/words/help_text.hpp"
#include "shared/ai/officers/officers.hpp"

// What the game says of officers and their orders.
namespace brawl::client {

struct DutyWords {
    /// On its button.
    std::string_view name;
    std::string_view task;
};

DutyWords words_of(ai::Duty duty);

/// Why an officer has drafted this move, as a line.
std::string reason_text(const View& view, const ai::Advice& advice);
/// What an officer has done with its duty, or why it has done nothing.
std::string report_text(ai::Duty duty, const View& view, const Orders& given, const std::vector<ai::Advice>& advice);

HelpTopic officers_topic();

}  // namespace brawl::client
