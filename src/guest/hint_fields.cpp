#include "guest/hint_fields.hpp"

#include <nlohmann/json.hpp>

#include "feed/advice.hpp"

namespace parlor::guest {

std::vector<Field> hinted_moves(const Field& hint) {
    if (const std::optional<Field> moves = hint.find("moves")) return moves->items(1, most_hinted_moves);
    return hint.find("action") ? std::vector{hint} : std::vector<Field>{};
}

std::optional<float> hinted_chance(const Field& move) {
    const std::optional<Field> field = move.find("chance");
    if (!field) return std::nullopt;
    const double chance = field->json().is_number() ? field->json().get<double>() : -1;
    if (chance < 0 || chance > 1) field->fail(msg("expected a chance, from 0 to 1"));
    return static_cast<float>(chance);
}

}  // namespace parlor::guest
