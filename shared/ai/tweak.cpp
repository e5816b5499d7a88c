#include "shared/ai/tweak.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "shared/game/text.hpp"

namespace brawl::ai {
namespace {

struct StyleFigure {
    std::string_view name;
    float Style::* member = nullptr;
};

constexpr StyleFigure figures[]{
    {"odds", &Style::odds},
    {"toll", &Style::toll},
    {"odyssey-envy", &Style::odyssey_envy},
    {"guard-overkill", &Style::guard_overkill},
    {"discovery-worth", &Style::discovery_worth},
    {"aether-worth", &Style::aether_worth},
    {"gate-worth", &Style::gate_worth},
    {"beacon-worth", &Style::beacon_worth},
    {"beacon-lead", &Style::beacon_lead},
    {"alarm", &Style::alarm},
    {"beacon-anchor", &Style::beacon_anchor},
    {"design-bar", &Style::design_bar},
    {"whim", &Style::whim},
    {"neutral-odds", &Style::neutral_odds},
    {"stand", &Style::stand},
    {"overkill", &Style::overkill},
    {"hold-margin", &Style::hold_margin},
    {"neutral-overkill", &Style::neutral_overkill},
    {"caution", &Style::caution},
    {"guard", &Style::guard},
    {"longest-strike", &Style::longest_strike},
    {"stagger", &Style::stagger},
    {"trust", &Style::trust},
    {"suspicion", &Style::suspicion},
    {"horizon", &Style::horizon},
    {"glory", &Style::glory},
    {"ore-worth", &Style::ore_worth},
    {"spite", &Style::spite},
    {"envy", &Style::envy},
    {"venture", &Style::venture},
    {"raid", &Style::raid},
    {"bloodlust", &Style::bloodlust},
    {"patience", &Style::patience},
    {"thrift", &Style::thrift},
    {"approach", &Style::approach},
    {"lure", &Style::lure},
    {"shun", &Style::shun},
    {"settle", &Style::settle},
    {"massing", &Style::massing},
    {"vigilance", &Style::vigilance},
    {"early-attack-share", &Style::early_attack_share},
    {"attack-share", &Style::attack_share},
    {"garrison-bar", &Style::garrison_bar},
    {"mint", &Style::mint},
    {"war-chest", &Style::war_chest},
    {"ore-bid", &Style::ore_bid},
    {"ore-hoard", &Style::ore_hoard},
    {"ration", &Style::ration},
    {"wariness", &Style::wariness},
    {"defence-bar", &Style::defence_bar},
    {"payback", &Style::payback},
    {"relic-worth", &Style::relic_worth},
    {"drives", &Style::drives},
    {"sensors", &Style::sensors},
    {"terraforming", &Style::terraforming},
    {"nerve", &Style::nerve},
    {"goodwill", &Style::goodwill},
    {"attention", &Style::attention},
    {"alertness", &Style::alertness},
    {"zeal", &Style::zeal},
    {"scent", &Style::scent},
    {"lapse", &Style::lapse},
    {"longest-lapse", &Style::longest_lapse},
    {"eye", &Style::eye},
    {"effort", &Style::effort},
    {"worlds", &Style::worlds},
    {"foresight", &Style::foresight},
    {"doubt", &Style::doubt},
    {"war-doubt", &Style::war_doubt},
    {"vacate", &Style::vacate},
    {"inflow", &Style::inflow},
    {"ambush", &Style::ambush},
    {"land", &Style::land},
    {"medal", &Style::medal},
    {"rivalry", &Style::rivalry},
};

constexpr float max_figure = 1e6F;

unsigned flag(System system) {
    return 1U << index(system);
}

/// Puts all it can into one system and leaves the others alone. It still mints the gold that the system needs, and
/// still takes its steps of research, without which no test of it would be fair.
void obsess(Style& style, System system) {
    constexpr float boundless = 1e5F;
    const bool needs_gold = system <= System::defences;
    style.ignored = ~(flag(system) | flag(System::research) | (needs_gold ? flag(System::treasury) : 0));
    if (needs_gold) style.mint = 0.8F;
    switch (system) {
        case System::treasury:
            style.ignored &= ~(flag(System::market) | flag(System::defences));
            style.war_chest = boundless;
            break;
        case System::market: style.ore_bid = 3; break;
        case System::defences:
            style.defence_bar = 0.05F;
            style.wariness = 1;
            break;
        case System::investment: style.payback = 100; break;
        case System::relics: style.relic_worth = boundless; break;
        case System::research:
            style.terraforming = 2;
            style.payback = 100;
            break;
        case System::retreat:
            style.nerve = 0.15F;
            style.odds = 0.5F;
            style.caution = 0;
            break;
        case System::pacts: style.goodwill = boundless; break;
        case System::finds:
        case System::guardians: style.discovery_worth = boundless; break;
        case System::discoveries: break;
        case System::designs: style.ignored &= ~flag(System::discoveries); break;
        case System::veil: style.gate_worth = boundless; break;
        case System::spells:
            style.ignored &= ~(flag(System::discoveries) | flag(System::veil));
            style.gate_worth = boundless / 10;
            break;
        case System::beacons:
            style.ignored &= ~flag(System::veil);
            style.gate_worth = style.beacon_worth = boundless;
            style.beacon_lead = 100;
            break;
    }
}

Result<Tweak> parse_system_tweak(Tweak::Kind kind, std::string_view name) {
    const auto* system = std::ranges::find(system_names, name);
    if (system == system_names.end()) {
        return std::unexpected(fmt::format("a system is one of {}", fmt::join(system_names, ", ")));
    }
    return Tweak{.kind = kind, .system = static_cast<System>(system - system_names.begin())};
}

}  // namespace

Result<Tweak> parse_tweak(std::string_view text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const std::string name = keyword(text.substr(0, equals));
    const std::string value = keyword(text.substr(std::min(equals + 1, text.size())));
    if (name == "ignore") return parse_system_tweak(Tweak::Kind::ignore, value);
    if (name == "only") return parse_system_tweak(Tweak::Kind::only, value);

    const auto* figure = std::ranges::find(figures, name, &StyleFigure::name);
    if (figure == std::end(figures)) return std::unexpected(fmt::format("an AI has no figure \"{}\"", printable(name)));
    Tweak tweak{.figure = figure->member};
    const char* last = value.data() + value.size();
    const auto [end, error] = std::from_chars(value.data(), last, tweak.value);
    const bool in_bounds = tweak.value >= 0 && tweak.value <= max_figure;
    if (error != std::errc{} || end != last || !in_bounds) {
        return std::unexpected(fmt::format("the AI figure {} needs a number from 0 to {}", name, max_figure));
    }
    return tweak;
}

void apply_tweak(Style& style, const Tweak& tweak) {
    if (tweak.kind == Tweak::Kind::figure) style.*tweak.figure = tweak.value;
    if (tweak.kind == Tweak::Kind::ignore) style.ignored |= flag(tweak.system);
    if (tweak.kind == Tweak::Kind::only) obsess(style, tweak.system);
}

}  // namespace brawl::ai
