#pragma once

#include "monopoly/table/moment.hpp"
#include "scene/camera.hpp"
#include "scene/dice_tray.hpp"

namespace parlor::monopoly {

/// Gives the camera its shot of a moment, whose time has moved on from `earlier`.
void film(scene::Camera& camera, const scene::DiceTray& tray, const GameInfo& game, const Moment& moment,
          float earlier);

}  // namespace parlor::monopoly
