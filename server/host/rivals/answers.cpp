#include "server/host/rivals/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/host/rivals/lines.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::host {
namespace {

using ai::Cause;
using ai::Motive;

using Wordings = std::array<std::string_view, wordings>;

Wordings grievance_wordings(Cause cause) {
    switch (cause) {
        case Cause::conquests:
            return {"You took {star}, and I have not forgotten.", "{star} was mine until you came.",
                    "Not while I still think of {star}, which you took.", "You should not have taken {star}."};
        case Cause::assaults:
            return {"You attacked {star}, and I have not forgotten.", "I saw whose ships came for {star}.",
                    "Your attack on {star} is too fresh.", "You should have left {star} alone."};
        case Cause::betrayal:
            return {"You walked out on me once already.", "Our last pact was ended by you.",
                    "I remember who gave notice last time.", "You left me before, and would again."};
        case Cause::broken_pacts:
            return {"I have seen how you keep your pacts.", "Others signed with you, and you left them.",
                    "Your pacts with others did not last.", "You give notice too freely."};
        default:
            return {"I do not trust you enough.", "You have not earned my trust.", "I think too little of you.",
                    "We are not on good enough terms."};
    }
}

/// Which of the rules on alliances stands in the way.
Wordings bar_wordings(const View& view, SeatId speaker) {
    if (std::ranges::count(view.seats, false, &SeatView::out) < 4) {
        return {"An alliance needs two other seats still in the game.",
                "The rules ask for two other seats still in the game.",
                "Allies must have two others left to beat, and we have not.",
                "With fewer than two others left, the rules forbid it."};
    }
    if (!free_to_ally(view, *view.seat, speaker)) {
        return {"One of us has an ally or team mate already.", "The rules allow one ally each, and one of us has one.",
                "Only seats with no ally or team mate may sign one.",
                "One of us is allied already, and one is the limit."};
    }
    return {"Allies may start with {most} stars between them, and we had more.",
            "The rules bar a pair with over {most} stars, as we had.",
            "Together we had more than the {most} stars that the rules allow.",
            "Our stars came to over {most}, which is the limit for new allies."};
}

Wordings motive_wordings(Motive motive) {
    switch (motive) {
        case Motive::common_enemy:
            return {"We share an enemy who is too near victory.", "Another is about to win, and must be stopped.",
                    "If we fight each other, the leader wins.", "The leader is a greater danger than you are."};
        case Motive::friendship:
            return {"I count you as a friend.", "You have earned my friendship.", "Between friends it is easily done.",
                    "I like you, and need no other reason."};
        case Motive::convenience:
            return {"Peace with you suits me, for now.", "One war at a time is enough for me.",
                    "I have a use for a quiet border.", "My ships are needed against someone else."};
        case Motive::near_victory:
            return {"You are too near victory.", "Peace would hand you the galaxy.",
                    "Your side has too many stars to be left in peace.", "Someone has to stop you from winning."};
        case Motive::easy_prey:
            return {"You are too small to bargain with.", "You have too few stars to worry me.",
                    "One so small is in no place to ask.", "Grow larger, and I may listen."};
        case Motive::tired_of_peace:
            return {"It has been lovely, but I bore so easily.", "All this peace has grown dull.",
                    "I never could keep still for long.", "I have simply tired of it."};
        case Motive::no_need_of_ally:
            return {"I share a victory only with a dear friend, or against a common threat.",
                    "That would take devotion, or an enemy near victory.",
                    "No one is near enough to winning, and we are not that close.",
                    "Ask when we are the best of friends, or another is about to win."};
        case Motive::unequal_ally:
            return {"Allies should be nearer in size than we are.", "One of us has over twice the other's stars.",
                    "I ally only with one of about my size.", "We are too unequal in stars to share a victory."};
        case Motive::busy:
            return {"I sign one pact at a time.", "Another pact has my attention.", "Someone else's pact came first.",
                    "One signature a turn is my limit."};
        default:
            return {"Peace with you gains me nothing now.", "I have no other war that needs my ships.",
                    "A quiet border with you is of no use to me.", "My way to more stars lies through you."};
    }
}

std::string motive_text(Motive motive, const ai::Attitude& attitude, const View& view, const Speech& speech) {
    const auto found = std::ranges::min_element(attitude.reasons, {}, &ai::Reason::points);
    const ai::Reason worst = found == attitude.reasons.end() ? ai::Reason{} : *found;
    const Wordings forms = motive == Motive::grudge            ? grievance_wordings(worst.cause)
                           : motive == Motive::alliance_barred ? bar_wordings(view, speech.speaker)
                                                               : motive_wordings(motive);
    return fmt::format(fmt::runtime(forms[speech.wording % wordings]), fmt::arg("star", star_name(view, worst.star)),
                       fmt::arg("most", 3 * stars_to_win(view) / 4));
}

/// Every other answer has a word in the speaker's own voice, so that it does not wear thin.
std::string with_flourish(std::string text, bool pleased, const Speech& speech) {
    const std::string_view flourish = speech.wording % 2 == 0 ? flourish_of(speech.character, pleased) : "";
    return flourish.empty() ? std::move(text) : fmt::format("{} {}", text, flourish);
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

std::string decision_text(const ai::Decision& decision, const ai::Attitude& attitude, const View& view,
                          const Speech& speech) {
    constexpr std::array<std::string_view, 4> yes{"", "A truce, then. {}", "Let us trade. {}",
                                                  "Allies, to the end. {}"};
    constexpr std::array<std::string_view, 4> no{"Our pact is ending. {}", "No truce. {}", "No trade pact. {}",
                                                 "No alliance. {}"};
    const std::string_view form = decision.motive == Motive::busy ? "Not this turn. {}"
                                  : is_consent(decision.motive)   ? yes[index(decision.level)]
                                                                  : no[index(decision.level)];
    return with_flourish(fmt::format(fmt::runtime(form), motive_text(decision.motive, attitude, view, speech)),
                         is_consent(decision.motive), speech);
}

std::string thanks_text(Regard regard, const Speech& speech) {
    constexpr std::array<Wordings, regard_steps.size()> thanks{{
        {"I will take your gift. It does not make us even.", "A gift will not undo what you have done.",
         "I keep the gift, and the grudge.", "It will take far more than this gift."},
        {"Your gift is a start.", "A gift. I am a little less cold.", "This gift mends some of it.",
         "More gifts like that, and we might talk."},
        {"Thank you. Your gift is noted.", "A gift? That is civil of you.",
         "Your gift has arrived, and does you credit.", "I accept your gift with thanks."},
        {"A welcome gift. I think the better of you.", "Your gift warms me to you.", "A handsome gift. We get on well.",
         "I could grow fond of a neighbour with such gifts."},
        {"Thank you, my friend. I shall remember this.", "Only a friend sends such a gift.",
         "Your gift is safe with a friend.", "A fine gift, from a good friend."},
        {"You are too generous. Count on me.", "Another gift? You have my devotion already.",
         "No one has been kinder to me than you.", "After such gifts, I am yours to call on."},
    }};
    return std::string(thanks[index(regard)][speech.wording % wordings]);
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
