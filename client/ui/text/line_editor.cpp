#include "client/ui/text/line_editor.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

constexpr std::size_t most_undo_steps = 100;

bool parts_words(char32_t character) {
    const auto kind = utf8proc_category(character);
    return kind == UTF8PROC_CATEGORY_ZS || (kind >= UTF8PROC_CATEGORY_PD && kind <= UTF8PROC_CATEGORY_PO);
}

}  // namespace

LineEditor::LineEditor(std::string_view text, std::size_t max_characters)
    : now_{to_characters(text)}, max_characters_{max_characters} {
    move(Move::end);
}

std::string LineEditor::text() const {
    return to_utf8(now_.characters);
}

std::size_t LineEditor::letter_at(std::size_t character) const {
    const auto bounds = letter_bounds(now_.characters);
    return std::ranges::lower_bound(bounds, character) - bounds.begin();
}

std::size_t LineEditor::caret() const {
    return letter_at(now_.caret);
}

std::pair<std::size_t, std::size_t> LineEditor::selection() const {
    const auto [from, to] = std::minmax(now_.caret, now_.anchor);
    return {letter_at(from), letter_at(to)};
}

std::string LineEditor::selected_text() const {
    const auto [from, to] = std::minmax(now_.caret, now_.anchor);
    return to_utf8(now_.characters.substr(from, to - from));
}

void LineEditor::place_caret(std::size_t letter, bool selecting) {
    const auto bounds = letter_bounds(now_.characters);
    now_.caret = bounds[std::min(letter, bounds.size() - 1)];
    if (!selecting) now_.anchor = now_.caret;
    in_a_word_ = false;
}

std::size_t LineEditor::end_of(Move move) const {
    const auto bounds = letter_bounds(now_.characters);
    const std::size_t last = bounds.size() - 1;
    std::size_t at = caret();
    const auto parts = [&](std::size_t letter) { return parts_words(now_.characters[bounds[letter]]); };
    switch (move) {
        case Move::letter_back: return at > 0 ? at - 1 : 0;
        case Move::letter_on: return std::min(at + 1, last);
        case Move::start: return 0;
        case Move::end: return last;
        case Move::word_back:
            while (at > 0 && parts(at - 1)) --at;
            while (at > 0 && !parts(at - 1)) --at;
            break;
        case Move::word_on:
            while (at < last && parts(at)) ++at;
            while (at < last && !parts(at)) ++at;
            break;
    }
    return at;
}

void LineEditor::move(Move move, bool selecting) {
    const auto [first, last] = selection();
    const bool to_an_edge = first != last && !selecting && move <= Move::letter_on;
    place_caret(!to_an_edge ? end_of(move) : move == Move::letter_back ? first : last, selecting);
}

void LineEditor::select_all() {
    move(Move::start);
    move(Move::end, true);
}

void LineEditor::select_word() {
    if (now_.caret > 0 && !parts_words(now_.characters[now_.caret - 1])) move(Move::word_back);
    move(Move::word_on, true);
}

void LineEditor::replace_selection(std::u32string_view characters, bool continues_a_word) {
    const std::size_t from = std::min(now_.caret, now_.anchor);
    const std::size_t length = std::max(now_.caret, now_.anchor) - from;
    const std::size_t room = max_characters_ - std::min(max_characters_, now_.characters.size() - length);
    overflowed_ = overflowed_ || characters.size() > room;
    const auto bounds = letter_bounds(characters);
    characters = characters.substr(0, *(std::ranges::upper_bound(bounds, room) - 1));
    if (characters.empty() && length == 0) return;

    if (!std::exchange(in_a_word_, continues_a_word) || !continues_a_word) done_.push_back(now_);
    if (done_.size() > most_undo_steps) done_.erase(done_.begin());
    undone_.clear();
    now_.characters.replace(from, length, characters);
    now_.caret = now_.anchor = from + characters.size();
}

void LineEditor::type(std::string_view text) {
    std::u32string characters = to_characters(text);
    std::erase_if(characters, disturbs_a_line);
    if (!characters.empty()) replace_selection(characters, !parts_words(characters.back()));
}

void LineEditor::paste(std::string_view text) {
    // Whatever the clipboard holds, no more is read than could fit.
    const std::size_t most_bytes = 4 * (max_characters_ + 64);
    std::u32string line;
    bool broken = false;
    for (const char32_t character : to_characters(text.substr(0, most_bytes))) {
        if (std::u32string_view{U"\t\n\r\u2028\u2029"}.contains(character)) broken = true;
        if (disturbs_a_line(character)) continue;
        if (std::exchange(broken, false) && !line.empty()) line += U' ';
        line += character;
    }
    if (!line.empty()) replace_selection(line, false);
}

void LineEditor::erase(Move move) {
    if (now_.caret == now_.anchor) {
        // A wrong vowel sign or accent comes off alone, as writers of those scripts expect. An emoji goes whole.
        const std::u32string_view before = std::u32string_view{now_.characters}.substr(0, now_.caret);
        const bool mark = move == Move::letter_back && !before.empty() && is_mark(before.back()) &&
                          !is_blank(before.back()) && before.back() != U'\u20E3';
        now_.anchor = mark ? now_.caret - 1 : letter_bounds(now_.characters)[end_of(move)];
    }
    replace_selection({}, false);
}

void LineEditor::undo() {
    if (done_.empty()) return;
    undone_.push_back(std::exchange(now_, std::move(done_.back())));
    done_.pop_back();
    in_a_word_ = false;
}

void LineEditor::redo() {
    std::swap(done_, undone_);
    undo();
    std::swap(done_, undone_);
}

}  // namespace brawl::client::ui
