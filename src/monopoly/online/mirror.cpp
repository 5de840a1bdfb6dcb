#include "monopoly/online/mirror.hpp"

#include "guest/coded_mirror.hpp"
#include "monopoly/online/online_rules.hpp"
#include "monopoly/session/kind.hpp"

namespace parlor::monopoly {
namespace {

struct Mirrored : Online {
    using Secrets = std::monostate;
};

}  // namespace

guest::MirroredGame mirrored_game() {
    return guest::mirrored_game_of<Mirrored>(game_kind());
}

}  // namespace parlor::monopoly
