#include "monopoly/table/shots.hpp"

#include <array>

#include "core/overloaded.hpp"
#include "monopoly/art/layout.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::Interest;
using scene::Shot;

/// A shot aims at about the middle of a token.
constexpr float subject_height = 0.45F;
/// In a longer move the camera picks the token up this many squares from the end.
constexpr int most_squares_followed = 9;
/// Beyond this, what runs on is a sum or a banner, and nothing on the table.
constexpr float longest_tail_filmed = 0.4F;
constexpr float debt_seconds = 2.5F;
constexpr int houses_to_fear = 3;
constexpr Money least_large_rent = 100;
constexpr Money always_large_rent = 500;
/// A rent is large if it takes one part in so many of the payer's cash.
constexpr int large_rent_parts = 3;

struct Angle {
    float yaw;
    float pitch;
};

// For the near, left, far and right sides. The camera stays outside the track, or high enough to see over the
// town, and never turns so far that the print is upside down.
constexpr std::array<Angle, 4> following_angles{{{48, 27}, {-24, 27}, {-56, 36}, {44, 29}}};
constexpr std::array<Angle, 4> close_angles{{{14, 32}, {-27, 33}, {-24, 47}, {27, 33}}};

/// A shot aims so far toward the town, which fills the frame better than the bare table does.
constexpr std::array inward_aims{0.4F, 0.2F, 1.1F, 0.4F};

/// A corner belongs to the side that leads to it.
std::size_t side_reaching(Square square) {
    return static_cast<std::size_t>((square + square_count - 1) % square_count / (square_count / 4));
}

glm::vec3 subject_on(Square square) {
    const glm::vec2 place = square == jail_square       ? layout::jail_centre
                            : layout::is_corner(square) ? layout::centre(square)
                                                        : layout::standing_centre(square);
    return scene::above(place - inward_aims.at(side_reaching(square)) * glm::normalize(place),
                        subject_height);
}

Shot push_in(Square square, Interest interest, float seconds) {
    const auto [yaw, pitch] = close_angles.at(side_reaching(square));
    return {Shot::Kind::place, interest, subject_on(square), subject_on(square), seconds, 1.7F, yaw, pitch};
}

/// It takes in the quarter of the town that rises behind the street.
Shot of_building(Square street, Interest interest, float seconds) {
    Shot shot = push_in(street, interest, seconds);
    shot.from = shot.to -= scene::above(1.1F * layout::outward(street));
    shot.reach = 2.3F;
    return shot;
}

Shot of_move(const Moment& moment, const event::Moved& move) {
    const Square to = moment.after.players[move.seat].square;
    const int followed = std::clamp(move.steps, -most_squares_followed, most_squares_followed);
    const auto from = static_cast<Square>((to - followed + square_count) % square_count);
    // Whoever knows the game sees a rival's houses coming.
    const bool heads_for_trouble =
        moment.after.level(to) >= houses_to_fear && moment.after.owner(to) != move.seat;
    const auto [yaw, pitch] = following_angles.at(side_reaching(to));
    Shot shot{.kind = Shot::Kind::travel,
              .interest = heads_for_trouble ? Interest::notable : Interest::routine,
              .from = subject_on(from),
              .to = subject_on(to),
              .seconds = moment.timing.contact,
              .reach = 2.2F,
              .yaw = yaw,
              .pitch = pitch};
    for (int step = 1; step < std::abs(followed); ++step) {
        const auto passed =
            static_cast<Square>((from + (followed > 0 ? step : square_count - step)) % square_count);
        if (layout::is_corner(passed)) shot.corner = subject_on(passed);
    }
    return shot;
}

Shot of_win(float seconds) {
    return {.interest = Interest::climax,
            .from = {0, 0.5F, 0},
            .to = {0, 0.5F, 0},
            .seconds = seconds,
            .reach = 4.2F,
            .yaw = -28,
            .pitch = 31,
            .swing = 18};
}

bool is_large(Money rent, Money cash) {
    return rent >= always_large_rent || (rent >= least_large_rent && rent >= cash / large_rent_parts);
}

}  // namespace

void film(scene::Camera& camera, const scene::DiceTray& tray, const GameInfo& game, const Moment& moment,
          float earlier) {
    if (!moment.begins(earlier)) return;
    scene::Director& director = camera.director();
    const float seconds = moment.timing.end + std::min(moment.timing.tail, longest_tail_filmed);
    const auto attend = [&](Square square) { director.attend(layout::centre(square), seconds); };
    const auto square_of = [&](Seat seat) { return moment.before.players[seat].square; };
    std::visit(
        Overloaded{
            [&](const event::Rolled&) { director.offer(tray.shot_of(*moment.thrown, seconds)); },
            [&](const event::Moved& e) { director.offer(of_move(moment, e)); },
            [&](const event::RentDue& e) {
                if (!is_large(e.rent.amount(), moment.before.players[e.seat].cash)) return attend(e.square);
                director.offer(push_in(e.square, Interest::notable, seconds + 1));
            },
            [&](const event::Bought& e) { attend(e.square); },
            [&](const event::CardDrawn& e) { attend(square_of(e.seat)); },
            [&](const event::Jailed&) { director.offer(push_in(jail_square, Interest::notable, seconds)); },
            [&](const event::Built& e) {
                const bool hotel = moment.after.level(e.square) == game.rules.options.hotel_level();
                director.offer(of_building(e.square, hotel ? Interest::notable : Interest::routine, seconds));
            },
            // The camera stays on a debtor, who may be about to fall.
            [&](const event::DebtOpened& e) {
                director.attend(layout::centre(square_of(e.payment.payer)), debt_seconds);
            },
            [&](const event::WentBankrupt& e) {
                director.offer(push_in(square_of(e.seat), Interest::climax, seconds));
            },
            [&](const event::GameOver&) { director.offer(of_win(seconds)); },
            [&](const event::Traded&) { director.release(); },
            [&](const event::GroupCompleted& e) { attend(e.square); }, [](const auto&) {}},
        moment.event);
}

}  // namespace parlor::monopoly
