// The names of resources and counts, which both the log and the bots' reasons put into sentences.
#pragma once

#include "parlor/catan/cards.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

/// "ore", for the middle of a sentence.
Message resource_name(Resource resource);

// A number with its noun, such as "2 ore" or "1 road".
Message count_of(int count, Resource resource);
Message count_of_roads(int count);
Message count_of_points(int count);

/// "2 wool and 1 ore", or "nothing".
Message describe(const Cards& cards);
/// One side of an offer, such as "1 ore and any card".
Message describe(const Cards& cards, bool and_any_card);

}  // namespace parlor::catan
