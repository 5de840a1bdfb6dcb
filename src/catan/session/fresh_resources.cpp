// It follows every way that the cards could lie from step to step, and drops those that a later step rules
// out.
#include "catan/session/fresh_resources.hpp"

#include <algorithm>
#include <span>

namespace parlor::catan {
namespace {

using Hands = PerSeat<Cards>;

/// What could be seen of one step.
struct Clue {
    std::size_t step = 0;
    Hands change;
    Hands shown;                      ///< Cards that an offer or an answer proves to be held afterwards.
    std::optional<Resource> claimed;  ///< By a monopoly, so no rival of `actor` has any afterwards.
    Seat actor = Seat::none;
    Seat victim = Seat::none;  ///< Of an unseen theft by `actor`.
};

struct Evidence {
    Hands first_hands;  ///< Of the knowing seats.
    PerSeat<int> first_unseen;
    Cards first_pool;  ///< The other seats' first hands, put together. The bank's counts tell it.
    std::vector<Clue> clues;
};

Hands shown_by_offer(const PublicState& state) {
    Hands shown;
    shown[state.turn] = state.bargain.offer.give;
    for (const Seat seat : state.bargain.willing) shown[seat] = state.bargain.answers[seat].get;
    return shown;
}

Evidence gather_evidence(const Match<Game>& match, SeatSet knowing) {
    Match<Game> past = match.from(0);
    past.keep_only_memories_of({});
    const State& state = past.state();
    Evidence evidence{.clues = {{.shown = shown_by_offer(state)}}};
    for (const Seat seat : knowing) evidence.first_hands[seat] = state.hands[seat].cards;
    for (const Seat seat : state.everyone() - knowing) {
        evidence.first_unseen[seat] = state.players[seat].hand_size;
        evidence.first_pool += state.hands[seat].cards;
    }
    for (std::size_t step = 0; step < match.log().size(); ++step) {
        const State before = state;
        require(past.redo(match.log()[step]));
        Clue& clue = evidence.clues.emplace_back(Clue{.step = step, .actor = before.turn});
        if (before.prompt() == Prompt::theft && !knowing.meets({before.turn, before.tasks.back().seat})) {
            clue.victim = before.tasks.back().seat;
            continue;
        }
        for (const Seat seat : state.everyone())
            clue.change[seat] = state.hands[seat].cards - before.hands[seat].cards;
        clue.shown = shown_by_offer(state);
        const auto* move = std::get_if<Match<Game>::Move>(&match.log()[step]);
        if (move != nullptr && move->action.verb == Verb::play_monopoly) clue.claimed = move->action.resource;
    }
    return evidence;
}

/// The cards that a seat must have begun with, even if each unseen theft brought it what it needed.
Cards least_first_hand(const Evidence& evidence, Seat seat) {
    Cards least;
    Cards gained;
    for (const Clue& clue : evidence.clues) {
        gained += clue.change[seat];
        for (const Resource kind : resources) {
            if (clue.victim != Seat::none && clue.actor == seat) ++gained[kind];
            least[kind] = std::max<int>(least[kind], clue.shown[seat][kind] - gained[kind]);
        }
    }
    return least;
}

class Search {
public:
    /// It follows no more than `breadth` ways at once.
    Search(const Evidence& evidence, std::size_t breadth, Random& random)
        : breadth_(breadth), random_(random) {
        deal_first_hands(evidence);
        for (const Clue& clue : evidence.clues) {
            if (clue.victim != Seat::none) {
                follow_theft(clue);
            } else {
                follow(clue);
            }
        }
    }

    std::optional<ResourceSecrets> choose() {
        if (ways_.empty()) return std::nullopt;
        Way chosen = ways_.front();
        for (const Way& way : std::span(ways_).subspan(1)) absorb(chosen, way);
        ResourceSecrets secrets{first_hands_[chosen.first_hands]};
        for (std::optional<std::size_t> at = chosen.last_theft; at; at = thefts_[*at].earlier)
            secrets.stolen[thefts_[*at].step] = thefts_[*at].card;
        return secrets;
    }

private:
    struct Theft {
        std::size_t step;
        Resource card;
        std::optional<std::size_t> earlier;
    };

    /// A way that the cards could lie now, with one of the pasts that lead there.
    struct Way {
        Hands hands;
        double chance = 1;
        std::size_t first_hands = 0;
        std::optional<std::size_t> last_theft;
    };

    void deal_first_hands(const Evidence& evidence) {
        Hands least = evidence.first_hands;
        Cards rest = evidence.first_pool;
        for (const Seat seat : SeatSet::all()) {
            if (evidence.first_unseen[seat] > 0) rest -= least[seat] = least_first_hand(evidence, seat);
        }
        for (std::size_t deal = 0; deal < (rest.empty() ? 1 : breadth_); ++deal) {
            Hands& hands = first_hands_.emplace_back(least);
            Cards pool = rest;
            for (const Seat seat : SeatSet::all()) {
                while (hands[seat].size() < evidence.first_unseen[seat]) {
                    const Cards card = Cards::of(pool.nth(random_.below(pool.size())));
                    pool -= card;
                    hands[seat] += card;
                }
            }
            ways_.push_back({.hands = hands, .first_hands = deal});
        }
        ways_ = merged(ways_);
    }

    void follow(const Clue& clue) {
        for (Way& way : ways_) {
            for (const Seat seat : SeatSet::all()) way.hands[seat] += clue.change[seat];
        }
        std::erase_if(ways_, [&](const Way& way) {
            for (const Seat seat : SeatSet::all()) {
                if (!way.hands[seat].includes(clue.shown[seat])) return true;
                if (clue.claimed && seat != clue.actor && way.hands[seat][*clue.claimed] > 0) return true;
            }
            return false;
        });
    }

    void follow_theft(const Clue& clue) {
        std::vector<Way> next;
        for (const Way& way : ways_) {
            const Cards& hand = way.hands[clue.victim];
            for (const Resource kind : resources) {
                if (hand[kind] == 0) continue;
                Way& robbed = next.emplace_back(way);
                --robbed.hands[clue.victim][kind];
                ++robbed.hands[clue.actor][kind];
                robbed.chance *= static_cast<double>(hand[kind]) / hand.size();
                robbed.last_theft = thefts_.size();
                thefts_.push_back({clue.step, kind, way.last_theft});
            }
        }
        ways_ = merged(next);
    }

    /// Leaves `kept` with both chances, and with either's past as often as that is likely.
    void absorb(Way& kept, const Way& other) {
        const double total = kept.chance + other.chance;
        if (random_.real() * total < other.chance) kept = other;
        kept.chance = total;
    }

    /// One for each way of lying, the likeliest first.
    std::vector<Way> merged(const std::vector<Way>& ways) {
        const auto precedes = [](const Hands& left, const Hands& right) {
            return std::ranges::lexicographical_compare(left.values, right.values, {}, &Cards::counts,
                                                        &Cards::counts);
        };
        std::map<Hands, std::size_t, decltype(precedes)> places;
        std::vector<Way> distinct;
        double total = 0;
        for (const Way& way : ways) {
            total += way.chance;
            if (const auto [place, is_new] = places.emplace(way.hands, distinct.size()); is_new) {
                distinct.push_back(way);
            } else {
                absorb(distinct[place->second], way);
            }
        }
        std::ranges::stable_sort(distinct, std::greater{}, &Way::chance);
        distinct.resize(std::min(distinct.size(), breadth_));
        for (Way& way : distinct) way.chance /= total;
        return distinct;
    }

    std::size_t breadth_;
    Random& random_;
    std::vector<Hands> first_hands_;
    std::vector<Theft> thefts_;
    std::vector<Way> ways_;
};

}  // namespace

ResourceSecrets fresh_resources(const Match<Game>& match, SeatSet knowing, Random& random) {
    const Evidence evidence = gather_evidence(match, knowing);
    for (const std::size_t breadth : {1'000, 10'000, 100'000}) {
        if (std::optional<ResourceSecrets> secrets = Search(evidence, breadth, random).choose())
            return *secrets;
    }
    throw Error(no_fresh_deal);
}

}  // namespace parlor::catan
