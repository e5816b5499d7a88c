#include "client/ui/text/shaping.hpp"

#include <fribidi.h>
#include <hb.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

// Inter's proportions, which the other faces share so that a line is as high in any script.
constexpr float em_of_line = 0.826F;
constexpr float baseline_of_line = 0.8F;
/// Larger type is spaced well enough by whole pixels.
constexpr int tallest_line_in_quarters = 32;

/// Letters from `first` up to `last`.
struct LetterRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Shapes text with no line break in it, and adds its lines to a result.
class Paragraph {
public:
    Paragraph(std::u32string_view characters, const TextStyle& style, ShapedText& result)
        : characters_(characters.begin(), characters.end()),
          bounds_{letter_bounds(characters)},
          style_{style},
          result_{result} {
        for (std::size_t letter = 0; letter < count(); ++letter) {
            const std::size_t length = bounds_[letter + 1] - bounds_[letter];
            faces_.push_back(face_for(characters.substr(bounds_[letter], length), style.weight));
            letter_of_.insert(letter_of_.end(), length, letter);
        }
        result.letters.resize(result.letters.size() + count());
        boxes_ = std::span{result.letters}.last(count());
        find_directions(characters);
    }

    void add_lines() {
        const std::size_t glyphs_before = result_.glyphs.size();
        float widest = place_line({0, count()}, 0);
        std::vector<LetterRange> lines(1);
        if (style_.wrap > 0 && widest > style_.wrap + 0.5F) {
            lines = break_lines();
            widest = 0;
            for (const LetterRange line : lines) widest = std::max(widest, width_of(line));
            // Letters join and kern differently at the end of a line, so each is shaped again.
            result_.glyphs.resize(glyphs_before);
            for (std::size_t line = 0; line < lines.size(); ++line) {
                place_line(lines[line], line, result_.right_to_left ? widest - width_of(lines[line]) : 0);
            }
        }
        result_.width = std::max(result_.width, widest);
        result_.lines += static_cast<int>(lines.size());
    }

private:
    std::size_t count() const { return bounds_.size() - 1; }
    char32_t base_of(std::size_t letter) const { return characters_[bounds_[letter]]; }
    bool runs_leftward(std::size_t letter) const { return FRIBIDI_LEVEL_IS_RTL(levels_[bounds_[letter]]) != 0; }

    void find_directions(std::u32string_view characters) {
        const auto length = static_cast<FriBidiStrIndex>(characters_.size());
        types_.resize(length);
        levels_.resize(length);
        fribidi_get_bidi_types(characters_.data(), length, types_.data());
        if (std::ranges::any_of(types_, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) != 0; })) {
            // A game that is named after its host has an English name, whatever script it begins in.
            const bool ours = style_.direction == Direction::of_the_game || characters.contains(U"’s ");
            // The game parts a line's facts with dots, arrows and colons, and they keep their order whatever names lie
            // between.
            for (int at = 0; ours && at < length; ++at) {
                if (std::u32string_view{U"·→:"}.contains(characters_[at])) types_[at] = FRIBIDI_TYPE_LTR;
            }
            if (!ours || std::ranges::count(types_, FRIBIDI_TYPE_LTR) == 0) direction_ = FRIBIDI_PAR_ON;
            std::vector<FriBidiBracketType> brackets(length);
            fribidi_get_bracket_types(characters_.data(), length, types_.data(), brackets.data());
            std::ignore = fribidi_get_par_embedding_levels_ex(types_.data(), brackets.data(), length, &direction_,
                                                              levels_.data());
        }
        result_.right_to_left = direction_ == FRIBIDI_PAR_RTL;
    }

    float width_of(LetterRange range) const {
        float width = 0;
        for (std::size_t letter = range.first; letter < range.last; ++letter) width += boxes_[letter].width();
        return width;
    }

    /// After a space or a dash inside a word, and between ideographs or emoji, but not before what closes a phrase.
    bool may_begin_a_line(std::size_t letter) const {
        const char32_t before = base_of(letter - 1);
        const char32_t here = base_of(letter);
        const auto kind = utf8proc_category(here);
        if (here == U' ') return false;
        if (before == U' ' || before == U'\u200B') return true;
        if (kind == UTF8PROC_CATEGORY_PO || kind == UTF8PROC_CATEGORY_PE || kind == UTF8PROC_CATEGORY_PF) return false;
        if (before == U'-' && letter > 1 && base_of(letter - 2) != U' ') return true;
        return utf8proc_category(before) != UTF8PROC_CATEGORY_PS &&
               (utf8proc_charwidth(before) == 2 || utf8proc_charwidth(here) == 2);
    }

    /// A word that is too long for a line is cut between letters.
    std::vector<LetterRange> break_lines() const {
        std::vector<LetterRange> lines;
        for (std::size_t first = 0; first < count();) {
            std::size_t last = first + 1;
            std::size_t chance = 0;
            for (float width = boxes_[first].width(); last < count(); ++last) {
                if (may_begin_a_line(last)) chance = last;
                width += boxes_[last].width();
                if (width > style_.wrap + 0.5F && base_of(last) != U' ') break;
            }
            if (last < count() && chance > 0) last = chance;
            LetterRange line{std::exchange(first, last), last};
            while (line.last > line.first + 1 && base_of(line.last - 1) == U' ') --line.last;
            lines.push_back(line);
        }
        return lines;
    }

    /// Gives where the pen ends.
    float place_line(LetterRange range, std::size_t line, float pen = 0) {
        if (range.first == range.last) return pen;
        const auto from = static_cast<FriBidiStrIndex>(bounds_[range.first]);
        const auto to = static_cast<FriBidiStrIndex>(bounds_[range.last]);
        std::vector<FriBidiStrIndex> order(to);
        std::iota(order.begin(), order.end(), 0);
        std::ignore =
            fribidi_reorder_line(0, types_.data(), to - from, from, direction_, levels_.data(), nullptr, order.data());

        const int baseline = (result_.lines + static_cast<int>(line)) * style_.line_height +
                             static_cast<int>(baseline_of_line * static_cast<float>(style_.line_height) + 0.9F);
        LetterRange run;
        for (const std::size_t character : std::span{order}.subspan(from)) {
            const std::size_t letter = letter_of_[character];
            if (character != bounds_[letter]) continue;
            const bool leftward = runs_leftward(letter);
            const bool joins = run.last > 0 && faces_[letter] == faces_[run.first] &&
                               leftward == runs_leftward(run.first) && letter == (leftward ? run.first - 1 : run.last);
            if (!joins && run.last > 0) pen = place_run(run, pen, baseline);
            run = joins ? LetterRange{std::min(run.first, letter), std::max(run.last, letter + 1)}
                        : LetterRange{letter, letter + 1};
        }
        return place_run(run, pen, baseline);
    }

    float place_run(LetterRange run, float start, int baseline) {
        // Inter would turn the x of "4x4" into a cross, and "->" into an arrow.
        static constexpr hb_feature_t as_typed{HB_TAG('c', 'a', 'l', 't'), 0, 0, HB_FEATURE_GLOBAL_END};
        static const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> kept{hb_buffer_create(),
                                                                                     hb_buffer_destroy};
        const FaceId face = faces_[run.first];
        hb_buffer_t* buffer = kept.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_codepoints(buffer, characters_.data(), std::ssize(characters_), bounds_[run.first],
                                 static_cast<int>(bounds_[run.last] - bounds_[run.first]));
        hb_buffer_set_direction(buffer, runs_leftward(run.first) ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer);
        hb_shape(shaping_font(face), buffer, &as_typed, index(face) == index(style_.weight) ? 1 : 0);

        unsigned length = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &length);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        const float unit = em_of_line * static_cast<float>(style_.line_height) / units_to_the_em;
        std::vector<std::optional<float>> widths(run.last - run.first);
        float pen = start;
        for (unsigned at = 0; at < length; ++at) {
            // A tower of marks must not write over the lines around it.
            if (std::abs(places[at].y_offset) < units_to_the_em * 2 / 3) {
                add_glyph(face, glyphs[at].codepoint, pen + unit * places[at].x_offset,
                          baseline - static_cast<int>(std::lround(unit * places[at].y_offset)));
            }
            std::optional<float>& width = widths[letter_of_[glyphs[at].cluster] - run.first];
            width = width.value_or(0) + unit * places[at].x_advance;
            pen += unit * places[at].x_advance;
        }
        set_boxes(run, widths, runs_leftward(run.first) ? pen : start);
        return pen;
    }

    void add_glyph(FaceId face, std::uint32_t number, float x, int y) {
        const auto quarters =
            static_cast<int>(style_.line_height > tallest_line_in_quarters ? 4 * std::lround(x) : std::lround(4 * x));
        const Glyph glyph{number, static_cast<std::uint16_t>(style_.line_height), face,
                          static_cast<std::uint8_t>(quarters & 3)};
        result_.glyphs.push_back({glyph, quarters >> 2, y});
    }

    /// A letter with no width of its own is part of the ligature before it, and has an equal share of that.
    void set_boxes(LetterRange run, std::span<const std::optional<float>> widths, float edge) {
        const bool leftward = runs_leftward(run.first);
        float share = 0;
        for (auto width = widths.begin(); width != widths.end(); ++width) {
            const auto has_own = [](std::optional<float> next) { return next.has_value(); };
            if (*width) share = **width / static_cast<float>(std::find_if(width + 1, widths.end(), has_own) - width);
            const float left = leftward ? edge - share : edge;
            boxes_[run.first + (width - widths.begin())] = {left, left + share, leftward};
            edge += leftward ? -share : share;
        }
    }

    std::vector<FriBidiChar> characters_;
    std::vector<FriBidiCharType> types_;
    std::vector<FriBidiLevel> levels_;
    std::vector<std::size_t> letter_of_;
    FriBidiParType direction_ = FRIBIDI_PAR_LTR;
    /// These three are by letter.
    std::vector<std::size_t> bounds_;
    std::vector<FaceId> faces_;
    std::span<LetterBox> boxes_;
    const TextStyle& style_;
    ShapedText& result_;
};

}  // namespace

GlyphImage Glyph::image() const {
    return rasterise(face, number, em_of_line * static_cast<float>(line_height), static_cast<float>(quarters) / 4);
}

ShapedText shape(std::string_view text, const TextStyle& style) {
    std::u32string characters = to_characters(text);
    std::ranges::replace_if(characters, [](char32_t one) { return one != U'\n' && disturbs_a_line(one); }, U' ');
    ShapedText result;
    std::u32string_view rest = characters;
    do {
        const std::size_t end = std::min(rest.find(U'\n'), rest.size());
        Paragraph{rest.substr(0, end), style, result}.add_lines();
        if (end < rest.size()) result.letters.emplace_back();
        rest.remove_prefix(std::min(end + 1, rest.size()));
    } while (!rest.empty());
    return result;
}

}  // namespace brawl::client::ui
