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
/// The cage that comes down over a prisoner's token. For anyone else its size is 0.
TokenPose cage_pose(const TableView& shown, const Moment* moment, Seat seat);

/// How many squares of a move have been hopped by `time`, with the fraction of the hop under way.
float hops_by(const Moment& moment, float time);

}  // namespace parlor::monopoly
