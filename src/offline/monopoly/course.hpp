#pragma once

#include "offline/training/course.hpp"

namespace parlor::monopoly {

/// The self-play that trains Expert's network.
training::Course expert_course();

}  // namespace parlor::monopoly
