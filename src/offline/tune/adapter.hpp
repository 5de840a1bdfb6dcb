// Makes a Tunable of bots whose weights are the floats of one struct. The `Adapter` has:
//
//     using Game, Content;                              as in SessionOf
//     static Style style_of(Level);
//     static std::vector<Dial> dials(Style&);           the same list for every style
//     static Decision<Action> decide(rules, view, memory, brief, const Style&);
#pragma once

#include "match/simulation/play_bots.hpp"
#include "offline/tune/tunable.hpp"

namespace parlor::tune {

/// A tunable weight: its name, its place in a style, and its range.
struct Dial {
    std::string_view name;
    float* value = nullptr;
    float lowest = 0;
    float highest = 0;
    Tuned tuned = Tuned::by_default;
};

template <class Adapter>
std::vector<Weight> weights_of(Level level) {
    auto style = Adapter::style_of(level);
    std::vector<Weight> weights;
    for (const Dial& dial : Adapter::dials(style))
        weights.push_back({dial.name, *dial.value, dial.lowest, dial.highest, dial.tuned});
    return weights;
}

template <class Adapter>
Playout play_with(const Session& session, Seat tuned, const Values& values) {
    using Game = typename Adapter::Game;
    const auto& match = dynamic_cast<const SessionOf<Game, typename Adapter::Content>&>(session).match();
    PerSeat<Level> levels;
    for (const Seat seat : SeatSet::first(match.state().seats))
        levels[seat] = session.setup()[seat].controller.level();

    auto style = Adapter::style_of(levels[tuned]);
    auto value = values.begin();
    for (const Dial& dial : Adapter::dials(style)) *dial.value = *value++;
    return play_bots(match, levels, [&](Seat seat, const auto& view, const auto& memory, const Brief& brief) {
        return seat == tuned ? Adapter::decide(match.rules(), view, memory, brief, style)
                             : Game::decide(match.rules(), view, memory, brief);
    });
}

template <class Adapter>
Tunable adapt(const GameKind& kind) {
    return {&kind, weights_of<Adapter>, play_with<Adapter>};
}

}  // namespace parlor::tune
