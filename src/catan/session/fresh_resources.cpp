// A beam search over the hands that the seats could hold. It follows each possible deal from step to step,
// and drops those that a later step rules out.
#include "catan/session/fresh_resources.hpp"

#include <algorithm>
#include <span>

namespace parlor::catan {
namespace {

using Hands = PerSeat<Cards>;

/// What could be seen of one step.
struct Observation {
    std::size_t step = 0;
    Hands change;
    Hands shown;                      ///< Cards that an offer or an answer proves to be held afterwards.
    std::optional<Resource> claimed;  ///< A monopoly took this, so no rival of `actor` has any left.
    Seat actor = Seat::none;
    Seat victim = Seat::none;  ///< The seat that `actor` stole from unseen.
};

struct Evidence {
    Hands first_hands;  ///< Only the knowing seats have theirs here.
    PerSeat<int> first_unseen;
    Cards first_pool;  ///< The other seats' first hands, put together. The bank's counts tell it.
    std::vector<Observation> observations;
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
    Evidence evidence{.observations = {{.shown = shown_by_offer(state)}}};
    for (const Seat seat : knowing) evidence.first_hands[seat] = state.hands[seat].cards;
    for (const Seat seat : state.everyone() - knowing) {
        evidence.first_unseen[seat] = state.players[seat].hand_size;
        evidence.first_pool += state.hands[seat].cards;
    }
    for (std::size_t step = 0; step < match.log().size(); ++step) {
        const State before = state;
        require(past.redo(match.log()[step]));
        Observation& observation =
            evidence.observations.emplace_back(Observation{.step = step, .actor = before.turn});
        if (before.prompt() == Prompt::theft && !knowing.meets({before.turn, before.tasks.back().seat})) {
            observation.victim = before.tasks.back().seat;
            continue;
        }
        for (const Seat seat : state.everyone())
            observation.change[seat] = state.hands[seat].cards - before.hands[seat].cards;
        observation.shown = shown_by_offer(state);
        const auto* move = std::get_if<Match<Game>::Move>(&match.log()[step]);
        if (move != nullptr && move->action.verb == Verb::play_monopoly)
            observation.claimed = move->action.resource;
    }
    return evidence;
}

/// The cards that a seat must have begun with, even if each unseen theft brought it what it needed.
Cards least_first_hand(const Evidence& evidence, Seat seat) {
    Cards least;
    Cards gained;
    for (const Observation& observation : evidence.observations) {
        gained += observation.change[seat];
        for (const Resource kind : resources) {
            if (observation.victim != Seat::none && observation.actor == seat) ++gained[kind];
            least[kind] = std::max<int>(least[kind], observation.shown[seat][kind] - gained[kind]);
        }
    }
    return least;
}

class HandSearch {
public:
    /// The search follows no more than `beam_width` candidates at once.
    HandSearch(const Evidence& evidence, std::size_t beam_width, Random& random)
        : beam_width_(beam_width), random_(random) {
        deal_first_hands(evidence);
        for (const Observation& observation : evidence.observations) {
            if (observation.victim != Seat::none) {
                follow_theft(observation);
            } else {
                follow(observation);
            }
        }
    }

    std::optional<ResourceSecrets> choose() {
        if (candidates_.empty()) return std::nullopt;
        Candidate chosen = candidates_.front();
        for (const Candidate& candidate : std::span(candidates_).subspan(1)) merge_into(chosen, candidate);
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

    /// The hands that the seats could hold now, with one of the histories that lead there.
    struct Candidate {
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
        for (std::size_t deal = 0; deal < (rest.empty() ? 1 : beam_width_); ++deal) {
            Hands& hands = first_hands_.emplace_back(least);
            Cards pool = rest;
            for (const Seat seat : SeatSet::all()) {
                while (hands[seat].size() < evidence.first_unseen[seat]) {
                    const Cards card = Cards::of(pool.nth(random_.below(pool.size())));
                    pool -= card;
                    hands[seat] += card;
                }
            }
            candidates_.push_back({.hands = hands, .first_hands = deal});
        }
        candidates_ = merged(candidates_);
    }

    void follow(const Observation& observation) {
        for (Candidate& candidate : candidates_) {
            for (const Seat seat : SeatSet::all()) candidate.hands[seat] += observation.change[seat];
        }
        std::erase_if(candidates_, [&](const Candidate& candidate) {
            for (const Seat seat : SeatSet::all()) {
                if (!candidate.hands[seat].includes(observation.shown[seat])) return true;
                if (observation.claimed && seat != observation.actor &&
                    candidate.hands[seat][*observation.claimed] > 0)
                    return true;
            }
            return false;
        });
    }

    void follow_theft(const Observation& observation) {
        std::vector<Candidate> next;
        for (const Candidate& candidate : candidates_) {
            const Cards& hand = candidate.hands[observation.victim];
            for (const Resource kind : resources) {
                if (hand[kind] == 0) continue;
                Candidate& robbed = next.emplace_back(candidate);
                --robbed.hands[observation.victim][kind];
                ++robbed.hands[observation.actor][kind];
                robbed.chance *= static_cast<double>(hand[kind]) / hand.size();
                robbed.last_theft = thefts_.size();
                thefts_.push_back({observation.step, kind, candidate.last_theft});
            }
        }
        candidates_ = merged(next);
    }

    /// Adds the chances, and keeps one of the two histories, each in proportion to its chance.
    void merge_into(Candidate& kept, const Candidate& other) {
        const double total = kept.chance + other.chance;
        if (random_.real() * total < other.chance) kept = other;
        kept.chance = total;
    }

    /// Merges the candidates that have equal hands, and keeps the likeliest.
    std::vector<Candidate> merged(const std::vector<Candidate>& candidates) {
        const auto precedes = [](const Hands& left, const Hands& right) {
            return std::ranges::lexicographical_compare(left.values, right.values, {}, &Cards::counts,
                                                        &Cards::counts);
        };
        std::map<Hands, std::size_t, decltype(precedes)> places;
        std::vector<Candidate> distinct;
        double total = 0;
        for (const Candidate& candidate : candidates) {
            total += candidate.chance;
            if (const auto [place, is_new] = places.emplace(candidate.hands, distinct.size()); is_new) {
                distinct.push_back(candidate);
            } else {
                merge_into(distinct[place->second], candidate);
            }
        }
        std::ranges::stable_sort(distinct, std::greater{}, &Candidate::chance);
        distinct.resize(std::min(distinct.size(), beam_width_));
        for (Candidate& candidate : distinct) candidate.chance /= total;
        return distinct;
    }

    std::size_t beam_width_;
    Random& random_;
    std::vector<Hands> first_hands_;
    std::vector<Theft> thefts_;
    std::vector<Candidate> candidates_;
};

}  // namespace

ResourceSecrets fresh_resources(const Match<Game>& match, SeatSet knowing, Random& random) {
    const Evidence evidence = gather_evidence(match, knowing);
    for (const std::size_t beam_width : {1'000, 10'000, 100'000}) {
        if (std::optional<ResourceSecrets> secrets = HandSearch(evidence, beam_width, random).choose())
            return *secrets;
    }
    throw Error(no_fresh_deal);
}

}  // namespace parlor::catan
