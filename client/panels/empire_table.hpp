#pragma once

#include <set>

#include "client/panels/empire_summary.hpp"

namespace brawl::client {

/// The dialog that lists the seat's stars, sorts them, and sets many at once.
class EmpireTable {
public:
    void frame(GameScreen& game);

private:
    struct Row;

    std::vector<Row> sorted_rows(GameScreen& game, const EmpireSummary& summary) const;
    void draw_headings();
    void draw_rows(GameScreen& game, const std::vector<Row>& rows);
    void draw_bulk_controls(GameScreen& game, const std::vector<Row>& rows, const EmpireSummary& summary);

    std::set<StarId> ticked_;
    std::size_t sort_column_ = 0;
    bool descending_ = false;
};

}  // namespace brawl::client
