#include "offline/catan/self_play.hpp"

#include "catan/bots/judge.hpp"
#include "catan/bots/player.hpp"
#include "catan/rules/edition.hpp"
#include "catan/rules/island.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/match/match.hpp"

namespace parlor::catan::learning {
namespace {

constexpr int most_rounds = 60;
/// A random move now and then shows the network positions that it would not choose.
constexpr float chance_of_a_whim = 0.01F;
/// Likewise, for an opening settlement taken from among the likely ones.
constexpr float chance_of_a_hasty_opening = 0.3F;
/// A rival with other habits keeps it from learning only its own.
constexpr float chance_of_a_medium_seat = 0.05F;

/// Mostly the standard game for four.
Match<Game> random_table(Random& random) {
    Options options;
    int seats = max_seats;
    if (random.below(5) == 0) {
        seats = random.between(min_seats, max_seats);
        if (random.below(2) == 0) options.points_to_win = random.between(8, 12);
        if (random.below(4) == 0) {
            options.discard_limit = 0;
            options.robber_takes_from_all = true;
        }
    }
    const Edition& edition = standard_edition();
    const Rules rules = edition.rules(shuffled(edition.beginner_island, Random(random.next())), options);
    return {rules, {new_game(rules, seats)}, random.next()};
}

/// Hard at its quickest, since more games teach more than better ones.
bots::Style pupil(const bots::Network& network) {
    return {.thumb = bots::thumb_under_network(),
            .network = &network,
            .reach = {3, 1, 2},
            .opening_sites = 8,
            .draft_width = 3,
            .counts_cards = true,
            .sees_wins = true,
            .margin = 0.02F,
            .wariness = 1,
            .optimism = 0.05F,
            .offer_chance = 1};
}

/// `judge` goes by the rules of thumb alone.
Lesson lesson_of(const bots::Judge& judge, const bots::Network& network, const State& state) {
    const bots::Position position = judge.position(state);
    Lesson lesson;
    lesson.seats = state.seats;
    for (const Seat seat : state.everyone())
        lesson.features[seat] =
            features_of(judge.rules(), judge.atlas(), state, seat, position.prospects[seat]);
    lesson.by_thumb = position.strengths;
    lesson.chances = predict(network, lesson);
    return lesson;
}

/// Each lesson holds the network's own opinion, and takes on a blend of those that came later. A whim is no
/// fault of the position before it, so nothing is passed back across one.
void look_back(std::span<Lesson> lessons, const std::vector<bool>& whim_follows, Seat winner, float lambda) {
    PerSeat<float> later = lessons.back().chances;
    if (winner != Seat::none) {
        later = {};
        later[winner] = 1;
    }
    for (std::size_t at = lessons.size(); at-- > 0;) {
        const PerSeat<float> opinion = lessons[at].chances;
        if (!whim_follows[at]) lessons[at].chances = later;
        for (const Seat seat : SeatSet::all())
            later[seat] = lambda * lessons[at].chances[seat] + (1 - lambda) * opinion[seat];
    }
}

}  // namespace

void practise(const bots::Network& network, const Practice& practice, Random random,
              std::vector<Lesson>& lessons) {
    Match<Game> match = random_table(random);
    match.keep_only_memories_of(match.state().everyone());
    const bots::Style own = pupil(network);
    const bots::Style by_thumb{.thumb = own.thumb};
    const bots::Judge judge(match.rules(), by_thumb);
    const SeatSet left_in_peace = random.real() < practice.trading ? SeatSet{} : SeatSet::all();
    PerSeat<bots::Style> styles;
    for (bots::Style& style : styles.values) {
        style = random.real() < chance_of_a_medium_seat ? bots::style_of(Level::medium) : own;
    }

    const std::size_t first = lessons.size();
    std::vector<bool> whim_follows;
    const auto turn_ends = [&](const State& state) {
        lessons.push_back(lesson_of(judge, network, state));
        whim_follows.push_back(false);
    };
    const State& state = match.state();
    while (state.winner == Seat::none && state.round <= most_rounds) {
        if (match.pending().is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        const Seat seat = match.pending().seat;
        Brief brief = match.brief(Level::hard);
        brief.left_in_peace = left_in_peace;
        bots::Style style = styles[seat];
        if (state.prompt() == Prompt::settle && random.real() < chance_of_a_hasty_opening) {
            style.haste = 1;
            style.opening_sites *= 2;
        }
        Action action;
        if (!state.opening && random.real() < chance_of_a_whim && state.prompt() != Prompt::roll) {
            const LegalActions legal = legal_actions(match.rules(), state);
            action = legal[random.below(legal.size())];
            if (legal.size() > 1) whim_follows.back() = true;
        } else {
            action = bots::choose_move(match.rules(), match.view(), match.memory(), brief, style).action;
        }
        if (action.verb == Verb::end_turn) turn_ends(state);
        require(match.act(seat, action));
        if (!state.opening && whim_follows.empty()) {
            State start = state;
            start.turn = seat_at(state.seats - 1);
            turn_ends(start);
        }
    }
    look_back(std::span(lessons).subspan(first), whim_follows, state.winner, practice.lambda);
}

}  // namespace parlor::catan::learning
