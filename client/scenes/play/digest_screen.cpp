#include "client/scenes/play/digest_screen.hpp"

#include "client/scenes/parts/forms.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

/// No one reads further back, and each turn is a whole view to fetch.
constexpr Turn most_turns_told = 100;

}  // namespace

DigestScreen::DigestScreen(Context& context, Session& session, Opening opening)
    : context_{context}, session_{session}, opening_{opening} {
    const Absence& absence = *session.game().absence;
    const Turn present = session.state().view->turn;
    const Turn from = std::max({1, present - most_turns_told, absence.last_seen_turn});
    const std::set<Turn> stand_in_turns(absence.stand_in_turns.begin(), absence.stand_in_turns.end());
    session.fetch_own_past(from, [digest = digest_, stand_in_turns,
                                  names = session.state().names()](const Result<std::vector<PastTurn>>& past) {
        *digest = past ? Result<Digest>{digest_of(*past, stand_in_turns, names)} : std::unexpected{past.error()};
    });
}

void DigestScreen::frame() {
    if (battle_) {
        battle_->frame(context_, session_.state().names(), ui::screen());
        if (!battle_->watching()) battle_.reset();
        return ui::request_frame();
    }
    if (opening_ == Opening::unasked && !*digest_) return;
    if (opening_ == Opening::unasked && **digest_ && (**digest_)->is_quiet()) {
        const std::string& stopped = session_.game().play_on_stopped;
        context_.notify(fmt::format("{} {}", (**digest_)->summary,
                                    stopped.empty() ? "All is quiet." : "Play on has stopped. " + stopped));
        closed = true;
        return;
    }
    const ui::Modal modal{"digest", "Since you were here", {600, 580}};
    {
        const ui::Region region{"lines", {0, -50}};
        if (*digest_ && **digest_) {
            draw_digest(***digest_);
        } else {
            draw_placeholder(*digest_ ? capitalised((*digest_)->error()) : "Fetching the turns that you missed…");
        }
    }
    ui::default_focus();
    closed = ui::button("To the map", {.look = ui::Look::primary, .size = {0, 42}}) || modal.finished();
}

void DigestScreen::draw_digest(const Digest& digest) {
    ui::paragraph(digest.summary, ui::Font::strong, ui::ink::text);
    if (const std::string& reason = session_.game().play_on_stopped; !reason.empty()) {
        ui::paragraph("Play on has stopped. " + reason, ui::Font::body, ui::ink::accent);
    }
    if (digest.is_quiet()) ui::paragraph("Nothing has happened that concerns you.");
    std::size_t row = 0;
    for (const DigestSection& section : digest.sections) {
        ui::gap(10);
        ui::caption(section.heading);
        for (const DigestLine& line : section.lines) {
            const ui::Scope scope{row++};
            draw_line(line);
        }
    }
}

void DigestScreen::draw_line(const DigestLine& line) {
    static constexpr std::array tones{ui::ink::danger, ui::ink::good, ui::ink::warning, ui::ink::muted};
    const NewsItem& item = line.item;
    const float wrap = ui::room() - 96;
    const float height = 28 + (item.detail.empty() ? 0 : ui::text_size(item.detail, ui::Font::small, wrap).y);
    const bool watchable = item.battle && line.view->stars.contains(item.battle->star);
    const ui::Rect box = ui::reserve({watchable ? -80.0F : 0, height});
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, {box.min, {box.min.x + 3, box.max.y}}, tones[index(item.tone)], 0, 1.5F);
    ui::draw_text(canvas, box.min + ui::Vec{14, 3}, ui::fitted(item.title, ui::Font::strong, wrap), ui::Font::strong);
    ui::draw_text(canvas, box.min + ui::Vec{14, 24}, item.detail, ui::Font::small, ui::ink::muted, ui::anchor::top_left,
                  wrap);
    ui::list_control("digest", box, ui::Listed::text, item.title + ": " + item.detail);
    if (!watchable) return;
    ui::same_line();
    if (!ui::button("Watch", {.size = {72, ui::control_height}, .font = ui::Font::label})) return;
    battle_.emplace(line.view).watch({*item.battle});
    ui::request_frame();
}

}  // namespace brawl::client
