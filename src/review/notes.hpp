// What happened in a game, in words, with how much each thing is likely to matter.
#pragma once

#include <span>

#include "review/reviewer.hpp"

namespace parlor::review {

/// A note of at least this weight is a big moment.
inline constexpr float big_weight = 1;
/// The weight of a game's end, which is always a big moment and never a turning point.
inline constexpr float final_weight = 100;

struct Note {
    float weight = 0;
    Seat gainer = Seat::none;
    Seat loser = Seat::none;
    Message text;
    int step = 0;
    int round = 1;

    /// The seat that the note is about.
    Seat seat() const { return gainer != Seat::none ? gainer : loser; }
    bool operator==(const Note&) const = default;
};

/// Collects the notes that a game's teller writes.
class Notebook {
public:
    Notebook(float least_weight, bool tells_secrets)
        : least_weight_(least_weight), tells_secrets_(tells_secrets) {}

    bool tells_secrets() const { return tells_secrets_; }

    void turn_to(int step, int round) {
        step_ = step;
        round_ = round;
    }

    /// `words` returns a Message of whole sentences, and is called only if the note is kept.
    template <class Words>
    void add(float weight, Seat gainer, Seat loser, Words words) {
        if (weight >= least_weight_) notes_.push_back({weight, gainer, loser, words(), step_, round_});
    }

    std::vector<Note> take() { return std::move(notes_); }

private:
    float least_weight_;
    bool tells_secrets_;
    int step_ = 0;
    int round_ = 1;
    std::vector<Note> notes_;
};

/// Joins the notes of each step, and keeps the `most_moments` that weigh most.
std::vector<Moment> biggest_moments(std::span<const Note> notes);

}  // namespace parlor::review
