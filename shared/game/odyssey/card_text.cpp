#include "shared/game/odyssey/card_text.hpp"

#include <fmt/ranges.h>

#include "shared/game/odyssey/exploration.hpp"

namespace brawl {
namespace {

std::string module_text(const Fitting& part) {
    std::vector<std::string> gains;
    const auto note = [&](int figure, std::string_view one, std::string_view many) {
        if (figure != 0) gains.push_back(fmt::format("{:+}{}", figure, std::abs(figure) == 1 ? one : many));
    };
    note(part.attack_dice, " attack die", " attack dice");
    note(part.defence_dice, " defence die", " defence dice");
    note(part.hits, " hit", " hits");
    note(part.opening_dice, " die before the first round", " dice before the first round");
    note(part.repair_percent, "% of losses mended after a win", "% of losses mended after a win");
    note(part.pace_percent, "% speed", "% speed");
    return gains.empty() ? "It changes only a ship's cost." : fmt::format("{}.", fmt::join(gains, ", "));
}

std::string spell_text(const Card& card) {
    switch (card.spell) {
        case Spell::far_sight:
            return fmt::format(
                "For {} turns you see all around any star, and its defence dice lose {} points against you.",
                card.turns, card.amount);
        case Spell::ward:
            return fmt::format("For {} turns the defence dice at a star of yours gain {} points.", card.turns,
                               card.amount);
        case Spell::storm:
            return fmt::format(
                "Destroys {}% of the ships at a rival's star in sight, with any that leave it this turn.", card.amount);
        case Spell::cloak:
            return fmt::format(
                "Fleets that leave a star of yours this turn are unseen until the turn that they arrive, and then "
                "their attack dice gain {} points.",
                card.amount);
        case Spell::haste:
            return fmt::format("Fleets that leave a star of yours this turn fly {}% faster.", card.amount);
        case Spell::gate: break;
    }
    return "Fleets that you send to a star of yours this turn arrive at once, from anywhere.";
}

}  // namespace

std::string effect_text(const Ruleset& rules, Effect effect, int amount, Whose whose) {
    const bool own = whose == Whose::own;
    const auto with = [&](std::string_view text, const auto& figure) {
        return fmt::format(fmt::runtime(text), figure, fmt::arg("You", own ? "You" : "They"),
                           fmt::arg("you", own ? "you" : "they"), fmt::arg("Your", own ? "Your" : "Their"),
                           fmt::arg("your", own ? "your" : "their"));
    };
    const auto sentence = [&](std::string_view text) { return with(text, amount); };
    switch (effect) {
        case Effect::recall: return sentence("{Your} fleets can be recalled, and fly home {0}% faster.");
        case Effect::plunder: return sentence("A shipyard that {you} take keeps its savings, and gains {0} more.");
        case Effect::militia:
            return with("Each star that {you} take comes with {0}.",
                        describe(Roster(rules), ships_of(rules, {.defence = amount})));
        case Effect::gunnery: return sentence("{Your} attack dice gain {0} points of chance to hit.");
        case Effect::screens: return sentence("{Your} defence dice gain {0} points of chance to block.");
        case Effect::speed: return sentence("{Your} fleets fly {0}% faster.");

        case Effect::industry: return sentence("{Your} stars produce {0}% more.");
        case Effect::bulwark:
            return sentence(amount == 1 ? "In each battle the first ship in {your} line shrugs off a hit."
                                        : "In each battle the first ship in {your} line shrugs off {0} hits.");
        case Effect::rebuild: return sentence("After a battle that {you} win, {0}% of {your} lost ships are rebuilt.");
        case Effect::wardens:
            return sentence("All {your} dice gain {0} points in defence of a gate or a star in the Veil.");
        case Effect::underdog:
            return sentence("{Your} stars produce {0}% more for each star that the leader is ahead, up to ten.");
        case Effect::attunement: return sentence("{You} gain {0} more aether a turn.");
        case Effect::mine_ships: return sentence("{Your} mines also build ships, with {0}% of their output.");
        case Effect::drift: return sentence("{Your} fleets fly {0}% faster, and nebulae do not slow them.");
        case Effect::foresight:
            return sentence(
                "{You} see where rivals' fleets are bound, and {your} dice gain {0} points in defence of {your} "
                "stars.");
        case Effect::insight: return sentence("{You} gain {0}% more experience, so discoveries come sooner.");
        case Effect::prizes: break;
    }
    return sentence("After a battle that {you} win, {0}% of what {you} destroyed joins {your} fleet as attack ships.");
}

std::string card_text(const Ruleset& rules, const Card& card, Whose whose) {
    if (card.kind == Card::Kind::module) return module_text(card.fitting);
    return card.kind == Card::Kind::spell ? spell_text(card) : effect_text(rules, card.effect, card.amount, whose);
}

std::string find_text(const Ruleset& rules, Find find) {
    switch (find) {
        case Find::derelict:
            return fmt::format("A derelict fleet of {}.",
                               describe(Roster(rules), ships_of(rules, rules.finds.derelict)));
        case Find::ore: return fmt::format("A store of {} tons of Adamantine.", rules.finds.ore_tons);
        case Find::charts: return "Charts of a far region.";
        case Find::discovery: return "An extra discovery.";
        case Find::guardian:
            return fmt::format(rules.discoveries.enabled
                                   ? fmt::runtime("A {} holds this rich star. Slaying it gives an extra discovery.")
                                   : fmt::runtime("A {} holds this rich star."),
                               rules.guardians.creature.name);
        case Find::none: break;
    }
    return "";
}

}  // namespace brawl
