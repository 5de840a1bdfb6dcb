#include "guest/agreement.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace parlor::guest {
namespace {

bool agrees(const Json& ours, const Json& theirs) {
    if (ours.is_array()) return theirs.is_array() && std::ranges::equal(ours, theirs, agrees);
    if (!ours.is_object()) return ours == theirs;
    for (const auto& [key, value] : ours.items()) {
        if (!theirs.contains(key) || !agrees(value, theirs[key])) return false;
    }
    return true;
}

[[noreturn]] void disagree(const Field& theirs) {
    theirs.fail(msg("this is not what the rules make of the step"));
}

}  // namespace

void require_agreement(const Json& ours, const Field& theirs) {
    if (!agrees(ours, theirs.json())) disagree(theirs);
}

void require_events(const Json& ours, const Field& theirs) {
    auto wanted = ours.begin();
    for (const Field& event : theirs.items()) {
        if (wanted != ours.end() && agrees(*wanted, event.json())) ++wanted;
    }
    if (wanted != ours.end()) disagree(theirs);
}

}  // namespace parlor::guest
