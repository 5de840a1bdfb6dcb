// Where the seats' and the Bank's things lie. A lone player's mat is along the near edge of the board, and
// the others are to its left and right. In the units of art/layout.hpp.
#pragma once

#include <glm/vec3.hpp>

#include "feed/seating.hpp"
#include "monopoly/art/box.hpp"
#include "monopoly/feed/view.hpp"

namespace parlor::monopoly::mats {

inline constexpr glm::vec2 bill_size{0.36F, 0.792F};
inline constexpr glm::vec2 deed_size{0.54F, 0.7F};

/// The one seat that is played at this screen, or Seat::none if there are more or none.
Seat lone_player(const Seating& seating);

/// A mat, and the places on it. Each place is a point of the table, and a height above the mat.
class Mat {
public:
    /// Seat::none is the Bank.
    Mat(const Seating& seating, Seat seat);

    art::Box box() const { return box_; }
    /// How much larger than `bill_size` and `deed_size` its papers are.
    float scale() const { return shrink_ * paper_scale(); }

    glm::vec3 symbol_spot() const;
    /// The middle of a pile of bills.
    glm::vec3 pile_spot(int rank) const;
    /// A deed lies in its group's fan on its owner's mat, or on the Bank's pile.
    glm::vec3 deed_spot(const Board& board, const TableView& state, Square deed) const;

private:
    /// These two are of the mat at its full size. `from_corner` is from the far left one.
    float paper_scale() const;
    glm::vec3 spot(glm::vec2 from_corner, int papers_below) const;

    Seat seat_;
    bool near_;
    art::Box box_;
    float shrink_;  ///< Of the whole mat, at a crowded table.
};

}  // namespace parlor::monopoly::mats
