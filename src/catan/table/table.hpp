#pragma once

#include "catan/feed/view.hpp"
#include "feed/feed.hpp"
#include "scene/table.hpp"

namespace parlor::catan {

std::unique_ptr<scene::Table> make_table(scene::Stage& stage, Feed<TableTypes>& feed);

}  // namespace parlor::catan
