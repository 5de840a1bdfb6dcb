#pragma once

#include "feed/feed.hpp"
#include "monopoly/feed/view.hpp"
#include "scene/table.hpp"

namespace parlor::monopoly {

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed);

}  // namespace parlor::monopoly
