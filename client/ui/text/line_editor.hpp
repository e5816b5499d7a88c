#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace brawl::client::ui {

/// One line being edited: its text, caret, selection and undo. Places count letters, so none is ever cut in half.
class LineEditor {
public:
    /// Toward the start or the end of the text, whichever way its script runs.
    enum class Move : std::uint8_t { letter_back, letter_on, word_back, word_on, start, end };

    /// The caret is at the end.
    explicit LineEditor(std::string_view text = {}, std::size_t max_characters = 0);

    std::string text() const;
    std::size_t caret() const;
    /// The first selected letter, and the one after the last.
    std::pair<std::size_t, std::size_t> selection() const;
    std::string selected_text() const;

    void place_caret(std::size_t letter, bool selecting = false);
    void move(Move move, bool selecting = false);
    void select_all();
    void select_word();

    /// In place of the selection, and as much as there is room for.
    void type(std::string_view text);
    /// The same, made one line.
    void paste(std::string_view text);
    /// Whether either has left something out for want of room, since this was last asked.
    bool take_overflow() { return std::exchange(overflowed_, false); }
    /// The selection, or else as far as the move goes.
    void erase(Move move);
    void undo();
    void redo();

private:
    /// Places here count characters.
    struct State {
        std::u32string characters;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    std::size_t letter_at(std::size_t character) const;
    std::size_t end_of(Move move) const;
    void replace_selection(std::u32string_view characters, bool continues_a_word);

    State now_;
    std::vector<State> undone_;
    std::vector<State> done_;
    std::size_t max_characters_;
    /// Undo takes back a word at a time.
    bool in_a_word_ = false;
    bool overflowed_ = false;
};

}  // namespace brawl::client::ui
