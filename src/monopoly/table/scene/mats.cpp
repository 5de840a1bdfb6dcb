#include "monopoly/table/scene/mats.hpp"

#include <algorithm>

#include "monopoly/table/scene/bills.hpp"

namespace parlor::monopoly::mats {
namespace {

constexpr float border = 0.12F;
constexpr float symbol_room = 0.3F;
constexpr float pile_step = 0.4F;
constexpr float bank_pile_step = 0.345F;
constexpr float fan_step = 0.14F;
/// A paper is thick enough for the depth buffer to tell which is on top.
constexpr float thickness = 0.002F;

/// `across` is from the mat's left border, and `down` from its middle.
glm::vec3 on_mat(Seat seat, int seats, float across, float down, int papers_below) {
    const glm::vec2 middle = centre(seat, seats);
    return {middle.x - width(seat) / 2 + border + across, thickness * static_cast<float>(papers_below + 1),
            middle.y + down};
}

}  // namespace

glm::vec2 centre(Seat seat, int seats) {
    constexpr float row = reach - depth / 2;
    constexpr float near = seat_width / 2 + 0.06F;
    constexpr float far = near + bank_width / 2 + 0.06F;
    // The mats run clockwise, as play does. Two players sit side by side.
    constexpr std::array<glm::vec2, max_seats> places{{{-near, row}, {-far, -row}, {far, -row}, {near, row}}};
    if (seat == Seat::none) return {0, -row};
    return places.at(seats == 2 ? 3 * index(seat) : index(seat));
}

glm::vec3 symbol_spot(Seat seat, int seats) {
    return on_mat(seat, seats, symbol_room / 2, 0, 0);
}

glm::vec3 pile_spot(Seat seat, int seats, int rank) {
    const int place = bill_ranks - 1 - rank;
    const float across = seat == Seat::none ? bank_pile_step * static_cast<float>(place)
                                            : symbol_room + 0.04F + pile_step * static_cast<float>(place);
    return on_mat(seat, seats, across + bill_size.x / 2, 0, 4 * place);
}

glm::vec3 deed_spot(const Board& board, const TableView& state, Square deed) {
    const Seat owner = state.owner(deed);
    if (owner == Seat::none)
        return on_mat(owner, state.seats, bank_width - 2 * border - deed_size.x / 2, -0.17F, 4);

    const SquareSet owned = state.players[owner].deeds;
    int fans = 0;
    int fan = 0;
    for (const SquareSet group : board.groups) {
        if (group.contains(deed)) fan = fans;
        fans += (group & owned).empty() ? 0 : 1;
    }
    const SquareSet mates = board.group_of(deed) & owned;
    const int place = (mates & SquareSet::first(deed)).size();
    constexpr float first = symbol_room + 0.14F + pile_step * bill_ranks + deed_size.x / 2;
    constexpr float room = seat_width - 2 * border - deed_size.x / 2 - first;
    const float step = std::min(deed_size.x + 0.04F, room / static_cast<float>(std::max(fans - 1, 1)));
    return on_mat(owner, state.seats, first + step * static_cast<float>(fan),
                  fan_step * static_cast<float>(2 * place + 1 - mates.size()) / 2, 4 * fan + place);
}

}  // namespace parlor::monopoly::mats
