#pragma once

#include <set>

#include "client/panels/board.hpp"

namespace brawl::client {

/// The dialog that lists the seat's stars, sorts them, and sets many at once.
class EmpireTable {
public:
    void frame(Board& board);

private:
    struct Row;

    std::vector<Row> sorted_rows(Board& board) const;
    void draw_headings();
    void draw_rows(Board& board, const std::vector<Row>& rows);
    void draw_bulk_controls(Board& board, const std::vector<Row>& rows);

    std::set<StarId> ticked_;
    std::size_t sort_column_ = 0;
    bool descending_ = false;
};

}  // namespace brawl::client
