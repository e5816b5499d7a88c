#include "shared/ai/tweak.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "shared/game/text.hpp"

namespace brawl::ai {
namespace {

constexpr Figure figures[]{
    {"odds", &Style::odds, true},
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
    {"neutral-odds", &Style::neutral_odds, true},
    {"stand", &Style::stand, true},
    {"overkill", &Style::overkill},
    {"hold-margin", &Style::hold_margin},
    {"neutral-overkill", &Style::neutral_overkill},
    {"caution", &Style::caution},
    {"guard", &Style::guard},
    {"longest-strike", &Style::longest_strike},
    {"stagger", &Style::stagger, true},
    {"trust", &Style::trust, true},
    {"suspicion", &Style::suspicion},
    {"horizon", &Style::horizon},
    {"glory", &Style::glory},
    {"ore-worth", &Style::ore_worth},
    {"spite", &Style::spite},
    {"envy", &Style::envy},
    {"venture", &Style::venture},
    {"raid", &Style::raid, true},
    {"bloodlust", &Style::bloodlust},
    {"patience", &Style::patience},
    {"thrift", &Style::thrift},
    {"approach", &Style::approach},
    {"lure", &Style::lure},
    {"shun", &Style::shun},
    {"settle", &Style::settle},
    {"massing", &Style::massing},
    {"vigilance", &Style::vigilance},
    {"early-attack-share", &Style::early_attack_share, true},
    {"attack-share", &Style::attack_share, true},
    {"garrison-bar", &Style::garrison_bar},
    {"mint", &Style::mint, true},
    {"war-chest", &Style::war_chest},
    {"ore-bid", &Style::ore_bid},
    {"ore-hoard", &Style::ore_hoard},
    {"ration", &Style::ration},
    {"wariness", &Style::wariness},
    {"defence-bar", &Style::defence_bar},
    {"mine-fear", &Style::mine_fear},
    {"payback", &Style::payback},
    {"relic-worth", &Style::relic_worth},
    {"drives", &Style::drives},
    {"sensors", &Style::sensors},
    {"terraforming", &Style::terraforming},
    {"nerve", &Style::nerve, true},
    {"goodwill", &Style::goodwill},
    {"overreach", &Style::overreach},
    {"misjudgement", &Style::misjudgement},
    {"fixation", &Style::fixation},
    {"lateness", &Style::lateness},
    {"distraction", &Style::distraction},
    {"risk", &Style::risk, true},
    {"prey", &Style::prey},
    {"late-attack", &Style::late_attack},
    {"garrison-need", &Style::garrison_need, true},
    {"foreboding", &Style::foreboding},
    {"deference", &Style::deference},
    {"optimism", &Style::optimism},
    {"credence", &Style::credence},
    {"effort", &Style::effort},
    {"worlds", &Style::worlds},
    {"foresight", &Style::foresight},
    {"doubt", &Style::doubt},
    {"war-doubt", &Style::war_doubt},
    {"vacate", &Style::vacate, true},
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

Result<Tweak> parse_tweak(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("=*"), text.size());
    const std::string name = keyword(text.substr(0, sign));
    const std::string value = keyword(text.substr(std::min(sign + 1, text.size())));
    if (name == "ignore") return parse_system_tweak(Tweak::Kind::ignore, value);
    if (name == "only") return parse_system_tweak(Tweak::Kind::only, value);

    const auto figure = find_figure(name);
    if (!figure) return std::unexpected(figure.error());
    Tweak tweak{.kind = text.substr(sign).starts_with('*') ? Tweak::Kind::multiply : Tweak::Kind::set,
                .figure = *figure};
    const char* last = value.data() + value.size();
    const auto [end, error] = std::from_chars(value.data(), last, tweak.value);
    const bool in_bounds = tweak.value >= 0 && tweak.value <= max_figure;
    if (error != std::errc{} || end != last || !in_bounds) {
        return std::unexpected(fmt::format("the AI figure {} needs a number from 0 to {}", name, max_figure));
    }
    return tweak;
}

float multiplied(float value, float factor, bool is_share) {
    if (!is_share) return std::min(value * factor, max_figure);
    return value >= 1 ? value : value * factor / (value * factor + 1 - value);
}

}  // namespace

Result<const Figure*> find_figure(std::string_view name) {
    const auto* figure = std::ranges::find(figures, keyword(name), &Figure::name);
    if (figure == std::end(figures)) return std::unexpected(fmt::format("an AI has no figure \"{}\"", printable(name)));
    return figure;
}

Result<std::vector<Tweak>> parse_tweaks(std::string_view text) {
    std::vector<Tweak> tweaks;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t slash = std::min(text.find('/', start), text.size());
        const auto tweak = parse_tweak(text.substr(start, slash - start));
        if (!tweak) return std::unexpected(tweak.error());
        tweaks.push_back(*tweak);
        start = slash + 1;
    }
    return tweaks;
}

void apply_tweak(Style& style, const Tweak& tweak) {
    switch (tweak.kind) {
        case Tweak::Kind::set: style.*tweak.figure->member = tweak.value; break;
        case Tweak::Kind::multiply: {
            float& value = style.*tweak.figure->member;
            value = multiplied(value, tweak.value, tweak.figure->is_share);
            break;
        }
        case Tweak::Kind::ignore: style.ignored |= flag(tweak.system); break;
        case Tweak::Kind::only: obsess(style, tweak.system); break;
    }
}

}  // namespace brawl::ai
