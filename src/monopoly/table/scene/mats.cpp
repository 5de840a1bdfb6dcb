#include "monopoly/table/scene/mats.hpp"

#include <algorithm>

#include "monopoly/art/layout.hpp"
#include "monopoly/table/scene/bills.hpp"

namespace parlor::monopoly::mats {
namespace {

constexpr glm::vec2 near_size{9, 1.2F};
constexpr glm::vec2 side_size{2.86F, 2.1F};
constexpr float gap = 0.16F;
constexpr float border = 0.12F;
constexpr float symbol_room = 0.36F;
constexpr float pile_step = 0.375F;
constexpr float fan_step = 0.1F;
/// The middles of a side mat's rows of bills and deeds, from its far edge.
constexpr float bill_row = 0.6F;
constexpr float deed_row = 1.55F;
/// The seats' chips cover the far end of the left column, more of it for each seat beyond the usual. The
/// action card covers the near end of the right one, which grows past its usual length only if it must.
constexpr int most_on_left = 2;
constexpr float left_middle = 1.3F;
constexpr float chip_cover = 1.2F;
constexpr int usual_on_right = 3;
constexpr float right_middle = -1.9F;
/// Six mats fit at the sides only if they are smaller, which makes room for a third on the left.
constexpr float crowded_scale = 0.8F;
/// A paper is thick enough for the depth buffer to tell which is on top.
constexpr float thickness = 0.002F;

float side_scale(const Seating& seating) {
    return std::ssize(seating.seats) == max_seats && lone_player(seating) == Seat::none ? crowded_scale : 1;
}

/// The mats run clockwise from the viewer, as play does, with the Bank's at the far right.
art::Box side_box(const Seating& seating, Seat seat) {
    const auto seats = static_cast<int>(seating.seats.size());
    const Seat lone = lone_player(seating);
    const glm::vec2 size = side_scale(seating) * side_size;
    const int at_the_sides = lone == Seat::none ? seats : seats - 1;
    const int first = lone == Seat::none ? 0 : index(lone) + 1;
    const int on_left = std::min((at_the_sides + 1) / 2, size == side_size ? most_on_left : most_on_left + 1);
    const int on_right = std::min(at_the_sides - on_left + 1, usual_on_right);
    const int order = seat == Seat::none ? on_left : (index(seat) - first + seats) % seats;
    const float x = layout::board_half + 1.5F * gap + size.x / 2;
    const auto from_middle = [&](int place, int places) {
        return (size.y + gap) * static_cast<float>(2 * place + 1 - places) / 2;
    };
    const float covered = chip_cover * static_cast<float>(std::max(seats - usual_seats, 0));
    if (order < on_left) return {{-x, left_middle + covered - from_middle(order, on_left)}, size};
    return {{x, right_middle + from_middle(seat == Seat::none ? 0 : order - on_left + 1, on_right)}, size};
}

}  // namespace

Seat lone_player(const Seating& seating) {
    return seating.local.size() == 1 ? seating.local.front() : Seat::none;
}

Mat::Mat(const Seating& seating, Seat seat)
    : seat_(seat),
      near_(seat != Seat::none && seat == lone_player(seating)),
      box_(near_ ? art::Box{{0, layout::board_half + 1.8F * gap + near_size.y / 2}, near_size}
                 : side_box(seating, seat)),
      shrink_(near_ ? 1 : side_scale(seating)) {}

float Mat::paper_scale() const {
    return near_ ? 1.14F : 1;
}

glm::vec3 Mat::spot(glm::vec2 from_corner, int papers_below) const {
    const glm::vec2 at = box_.top_left() + shrink_ * from_corner;
    return {at.x, thickness * static_cast<float>(papers_below + 1), at.y};
}

glm::vec3 Mat::symbol_spot() const {
    return spot({border + symbol_room / 2, near_ ? 0.42F : deed_row}, 0);
}

glm::vec3 Mat::pile_spot(int rank) const {
    const int place = bill_ranks - 1 - rank;
    const float across = paper_scale() * pile_step * (static_cast<float>(place) + 0.5F);
    return spot({border + (near_ ? symbol_room + border : 0) + across, near_ ? near_size.y / 2 : bill_row},
                4 * place);
}

glm::vec3 Mat::deed_spot(const Board& board, const TableView& state, Square deed) const {
    const float width = paper_scale() * deed_size.x;
    const float last = box_.size.x / shrink_ - border - width / 2;
    if (seat_ == Seat::none) return spot({last - border, deed_row}, 4);

    const SquareSet owned = state.players[seat_].deeds;
    int fans = 0;
    int fan = 0;
    for (const SquareSet group : board.groups) {
        if (group.contains(deed)) fan = fans;
        fans += (group & owned).empty() ? 0 : 1;
    }
    const SquareSet mates = board.group_of(deed) & owned;
    const int place = (mates & SquareSet::first(deed)).size();
    const float first = border + symbol_room + width / 2 +
                        (near_ ? 2.5F * border + paper_scale() * pile_step * bill_ranks : 0.04F);
    const float step = std::min(width + 0.04F, (last - first) / static_cast<float>(std::max(fans - 1, 1)));
    const float down = fan_step * static_cast<float>(2 * place + 1 - mates.size()) / 2;
    return spot({first + step * static_cast<float>(fan), (near_ ? near_size.y / 2 : deed_row) + down},
                4 * fan + place);
}

}  // namespace parlor::monopoly::mats
