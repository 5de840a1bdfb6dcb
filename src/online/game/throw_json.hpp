// A recorded throw, as a host sends it to each Parlor so that all of them show the same one.
#pragma once

#include "core/json.hpp"
#include "dice/throw.hpp"

namespace parlor::online {

Json throw_json(const dice::Throw& thrown);
/// Throws an Error unless the dice stay near the tray, and come to rest on `roll`.
dice::Throw read_throw(const Field& field, Roll roll);

}  // namespace parlor::online
