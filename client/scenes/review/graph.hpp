#pragma once

#include "client/session/review/chronicle.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// Figures by turn with tabs to choose the measure, in the open panel.
class Graph {
public:
    /// `views` is not empty.
    void draw(const Views& views, const SeatNames& names, float height);
    /// As a dialog of its own, with `placeholder` in place of views that are null. Says whether it stays open.
    bool draw_dialog(const Views* views, const SeatNames& names, std::string_view placeholder = {});

private:
    int measure_ = 0;
    /// The place in the views whose values are shown, chosen by pointer or by the arrow keys.
    std::optional<int> cursor_;
};

}  // namespace brawl::client
