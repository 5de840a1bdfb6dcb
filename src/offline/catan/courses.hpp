#pragma once

#include "offline/training/course.hpp"

namespace parlor::catan {

training::Course hard_course();
training::Course expert_course();

}  // namespace parlor::catan
