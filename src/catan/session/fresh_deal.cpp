// Another past for a match: every public step stays, and the cards that were drawn or stolen unseen are new.
#include <algorithm>
#include <span>

#include "catan/session/codec.hpp"
#include "catan/session/fresh_resources.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

/// A seat's development cards, in the order in which it got them.
using Acquired = std::vector<Development>;

/// What everyone knows of one seat's development cards.
struct Holdings {
    Acquired played;
    /// For each card that it got: how many of those up to that one can be points, since it has not won.
    std::vector<int> most_points;
};

PerSeat<Holdings> public_holdings(const Match<Game>& match) {
    Match<Game> past = match.from(0);
    past.keep_only_memories_of({});
    const State& state = past.state();
    PerSeat<Holdings> all;
    const auto note_points = [&] {
        for (const Seat seat : state.everyone())
            all[seat].most_points.resize(all[seat].played.size() + state.players[seat].development_count,
                                         INT32_MAX);
        if (std::vector<int>& most = all[state.turn].most_points; !most.empty()) {
            const int lacking = match.rules().options.points_to_win - public_points(state, state.turn);
            most.back() = std::min(most.back(), lacking - 1);
        }
    };
    note_points();
    for (const auto& step : match.log()) {
        const Seat seat = state.turn;
        const Developments before = state.hands[seat].developments;
        require(past.redo(step));
        if (const Developments gone = before - state.hands[seat].developments; gone.size() == 1)
            all[seat].played.push_back(gone.nth(0));
        note_points();
    }
    return all;
}

bool would_have_won(const Acquired& cards, const Holdings& holdings) {
    int point_cards = 0;
    for (std::size_t at = 0; at < cards.size(); ++at) {
        point_cards += cards[at] == Development::victory_point ? 1 : 0;
        if (point_cards > holdings.most_points[at]) return true;
    }
    return false;
}

/// The cards that a seat has played become the first that it got, so none is played too soon.
PerSeat<Acquired> fresh_developments(const Match<Game>& match, SeatSet unseen, Random& random) {
    constexpr int most_deals = 1'000'000;
    const PerSeat<Holdings> holdings = public_holdings(match);
    Developments unplayed = match.state().deck;
    for (const Seat seat : unseen) unplayed += match.state().hands[seat].developments;

    for (int deal = 0; deal < most_deals; ++deal) {
        PerSeat<Acquired> cards;
        Developments pool = unplayed;
        bool possible = true;
        for (const Seat seat : unseen) {
            cards[seat] = holdings[seat].played;
            while (cards[seat].size() < holdings[seat].most_points.size())
                --pool[cards[seat].emplace_back(pool.nth(random.below(pool.size())))];
            possible = possible && !would_have_won(cards[seat], holdings[seat]);
        }
        if (possible) return cards;
    }
    throw Error(no_fresh_deal);
}

Developments pile_of(std::span<const Development> cards) {
    Developments pile;
    for (const Development card : cards) ++pile[card];
    return pile;
}

}  // namespace

void Codec::deal_afresh(Match<Game>& match, SeatSet knowing) {
    // The island was shuffled with the first counter of this stream.
    Random random(match.seed(), Stream::setup, 1);
    const SeatSet unseen = match.state().everyone() - knowing;
    const ResourceSecrets secrets = fresh_resources(match, knowing, random);
    const PerSeat<Acquired> acquired = fresh_developments(match, unseen, random);

    Match<Game>::Snapshot start = match.start();
    PerSeat<std::size_t> next_card;
    for (const Seat seat : unseen) {
        Hand& hand = start.state.hands[seat];
        const auto first_cards = std::span(acquired[seat]).first(next_card[seat] = hand.developments.size());
        start.state.deck += hand.developments - pile_of(first_cards);
        hand = {secrets.first_hands[seat], pile_of(first_cards),
                pile_of(first_cards.last(hand.fresh.size()))};
    }

    Match<Game> dealt(match.rules(), start, match.seed());
    for (Match<Game>::Step step : match.log()) {
        const Seat seat = dealt.state().turn;
        if (const auto theft = secrets.stolen.find(dealt.log().size()); theft != secrets.stolen.end()) {
            step = Outcome{theft->second};
        } else if (dealt.state().prompt() == Prompt::draw && unseen.contains(seat)) {
            step = Outcome{acquired[seat].at(next_card[seat]++)};
        }
        require(dealt.redo(step));
    }
    dealt.branch(dealt.log().size(), match.seed());
    match = std::move(dealt);
}

}  // namespace parlor::catan
