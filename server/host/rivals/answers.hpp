#pragma once

#include "shared/ai/rivals/attitude.hpp"

// A bot's attitudes and decisions in words. `view` is the hearer's, so no star is named that they have not seen.
namespace brawl::host {

/// `enemy` is the name of the reason's common enemy.
std::string reason_text(const ai::Reason& reason, const View& view, std::string_view enemy);

/// Who answers, and how many wordings on from the first.
struct Speech {
    SeatId speaker{};
    std::string_view character;
    std::uint32_t wording = 0;
};

/// Every answer can be put in this many ways.
inline constexpr std::uint32_t wordings = 4;

/// The answer to an offer, or the words that go with notice.
std::string decision_text(const ai::Decision& decision, const ai::Attitude& attitude, const View& view,
                          const Speech& speech);

std::string thanks_text(Regard regard, const Speech& speech);

std::string response_text(const ai::Plea& plea, const View& view);

inline constexpr std::string_view scripted_refusal = "No. I have my orders, and they say nothing of pacts.";
inline constexpr std::string_view scripted_response = "I have my orders, and cannot leave them.";
inline constexpr std::string_view starless_response = "I see no star there. Ping the one to attack or defend.";
inline constexpr std::string_view overasked_response = "Enough for one turn. I keep to my last answer.";

}  // namespace brawl::host
