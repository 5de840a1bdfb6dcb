#include "catan/bots/decisions/situation.hpp"

#include "catan/bots/memory/world_sampling.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {

Situation::Situation(const Rules& game, const View& seen, const Memory& known, const Brief& asked,
                     const Style& played)
    : rules(game),
      view(seen),
      memory(known),
      brief(asked),
      style(played),
      seat(seen.seat),
      random(asked.random),
      evaluator(game, played) {
    PARLOR_ASSERT(style.worlds >= 1);
    static const Memory nothing_counted;
    const Memory& counted = style.counts_cards ? memory : nothing_counted;
    const int count = view.opening || brief.stopped() ? 1 : style.worlds;
    worlds.reserve(count);
    worlds.push_back(evaluator.evaluate(sample_world(rules, view, counted, random)));
    if (view.turn == seat) worlds.front().traded = memory.traded_this_turn;
    while (std::ssize(worlds) < count) {
        Position& world = worlds.emplace_back(worlds.front());
        deal_again(rules, view, counted, random, world.state);
        for (const Seat rival : view.rivals_of(seat)) {
            if (world.state.hands[rival] != worlds.front().state.hands[rival])
                evaluator.hand_changed(world, rival);
        }
    }
}

}  // namespace parlor::catan::bots
