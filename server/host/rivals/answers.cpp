#include "server/host/rivals/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace brawl::host {
namespace {

using ai::Cause;
using ai::Motive;

std::string grievance_text(const ai::Attitude& attitude, const View& view) {
    const auto worst = std::ranges::min_element(attitude.reasons, {}, &ai::Reason::points);
    switch (worst == attitude.reasons.end() ? Cause::temperament : worst->cause) {
        case Cause::conquests:
            return fmt::format("You took {}, and I have not forgotten.", star_name(view, worst->star));
        case Cause::assaults:
            return fmt::format("You attacked {}, and I have not forgotten.", star_name(view, worst->star));
        case Cause::betrayal: return "You walked out on me once already.";
        case Cause::broken_pacts: return "I have seen how you keep your pacts.";
        default: return "I do not trust you enough.";
    }
}

std::string motive_text(Motive motive, const ai::Attitude& attitude, const View& view) {
    switch (motive) {
        case Motive::common_enemy: return "We share an enemy who is too near victory.";
        case Motive::friendship: return "I count you as a friend.";
        case Motive::convenience: return "Peace with you suits me, for now.";
        case Motive::near_victory: return "You are too near victory.";
        case Motive::grudge: return grievance_text(attitude, view);
        case Motive::easy_prey: return "You are too small to bargain with.";
        case Motive::tired_of_peace: return "It has been lovely, but I bore so easily.";
        case Motive::no_need_of_ally: return "I share a victory only with a dear friend, or against a common threat.";
        case Motive::unequal_ally: return "Allies should be nearer in size than we are.";
        case Motive::alliance_barred: return "The rules do not let us ally as things stand.";
        case Motive::busy: return "I sign one pact at a time.";
        default: return "Peace with you gains me nothing now.";
    }
}

}  // namespace

std::string reason_text(const ai::Reason& reason, const View& view, std::string_view enemy) {
    const std::string star = star_name(view, reason.star);
    switch (reason.cause) {
        case Cause::temperament: return reason.points > 0 ? "I like most people" : "I like few people";
        case Cause::conquests:
            return reason.count <= 1 ? fmt::format("You took {}", star)
                                     : fmt::format("You took {} of my stars, last {}", reason.count, star);
        case Cause::assaults: return fmt::format("You attacked {}", star);
        case Cause::betrayal: return "You ended our pact";
        case Cause::broken_pacts: return "You have left pacts with others";
        case Cause::gifts: return "You sent me gifts";
        case Cause::peace: return "You have kept the peace";
        case Cause::common_enemy: return fmt::format("We share an enemy: {}", enemy);
        case Cause::near_victory: return "You are too near victory";
        case Cause::team: return "We are a team";
    }
    return {};
}

std::string decision_text(const ai::Decision& decision, const ai::Attitude& attitude, const View& view) {
    constexpr std::array<std::string_view, 4> yes{"", "A truce, then. {}", "Let us trade. {}",
                                                  "Allies, to the end. {}"};
    constexpr std::array<std::string_view, 4> no{"Our pact is ending. {}", "No truce. {}", "No trade pact. {}",
                                                 "No alliance. {}"};
    const std::string_view form = decision.motive == Motive::busy ? "Not this turn. {}"
                                  : is_consent(decision.motive)   ? yes[index(decision.level)]
                                                                  : no[index(decision.level)];
    return fmt::format(fmt::runtime(form), motive_text(decision.motive, attitude, view));
}

std::string thanks_text(Regard regard) {
    constexpr std::array<std::string_view, regard_steps.size()> thanks{
        "I will take your gift. It does not make us even.",
        "Your gift is a start.",
        "Thank you. Your gift is noted.",
        "A welcome gift. I think the better of you.",
        "Thank you, my friend. I shall remember this.",
        "You are too generous. Count on me."};
    return std::string(thanks[index(regard)]);
}

std::string response_text(const ai::Plea& plea, const View& view) {
    const auto form = [&]() -> std::string_view {
        switch (plea.response) {
            case ai::Response::attacks: return "I will attack {star}. My ships strike in turn {turn}.";
            case ai::Response::counterattacks:
                return "I cannot land at {star}, so I will strike the enemy beside it, at {at}, in turn {turn}.";
            case ai::Response::guards:
                return plea.at == plea.star
                           ? "I will gather ships at {star}, and hold it."
                           : "I cannot land at {star}, so I will gather ships at {at}, to win it back if it falls.";
            case ai::Response::out_of_reach: return "{star} is too far from my ships.";
            case ai::Response::bound_by_pact: return "I have a pact with those who hold {star}.";
            case ai::Response::outgunned: return "{star} is too strong for what I can spare.";
            case ai::Response::no_danger: return "I see no enemy in reach of {star}.";
            case ai::Response::resentful: return "After what you have done to me? See to {star} yourself.";
            default: return "I have no ships to spare for {star}.";
        }
    }();
    return fmt::format(fmt::runtime(form), fmt::arg("star", star_name(view, plea.star)),
                       fmt::arg("at", star_name(view, plea.at)), fmt::arg("turn", plea.arrival));
}

}  // namespace brawl::host
