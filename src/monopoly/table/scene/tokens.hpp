// Where the tokens are: a layout of the shown state, plus the move in progress.
#pragma once

#include <glm/vec3.hpp>

#include "monopoly/table/moment.hpp"

namespace parlor::monopoly {

struct TokenPose {
    glm::vec3 at{};
    float size = 0;  ///< The base's diameter; 0 once the player is out.
    float lean = 0;  ///< In radians, as a bankrupt's token falls.
};

/// `moment` may be null.
TokenPose token_pose(const TableView& shown, const Moment* moment, Seat seat);
/// Where the token in `slot` stands, of a `crowd` of up to six on a square or in the jail.
TokenPose crowd_pose(Square square, bool in_jail, int slot, int crowd);
/// From 0 to 1. The jail's gate swings open for whoever comes or goes, and slams. `moment` may be null.
float gate_opening(const Moment* moment);

/// How many squares of a move have been hopped by `time`, with the fraction of the hop under way.
float hops_by(const Moment& moment, float time);

}  // namespace parlor::monopoly
