#pragma once

#include "host/retelling.hpp"
#include "online/game/online_rules.hpp"

namespace parlor::guest {

/// A game whose hidden cards a mirror makes up. `Secrets` holds all of a state's. Its `view_for` must never
/// show more than the hands that it is asked for.
template <class M>
concept HidesCards = requires(const typename M::Secrets& secrets, const typename M::Game::Rules& rules,
                              typename M::Game::State& state, SeatSet seats, const Field* update,
                              const std::optional<typename Match<typename M::Game>::Step>& step) {
    requires std::constructible_from<typename M::Secrets, decltype(state)>;
    secrets.put_in(state);
    // Deals the cards that these seats cannot see again, so that the step can be taken and ends as the update
    // says, if there is one. It returns the step, or makes up the hidden outcome that stands for none.
    {
        M::deal_for(rules, state, seats, step, update)
    } -> std::same_as<typename Match<typename M::Game>::Step>;
};

/// What a mirror needs of a game. One that hides nothing has std::monostate for its Secrets.
template <class M>
concept Mirroring =
    online::OnlineRules<M> && (HidesCards<M> || std::same_as<typename M::Secrets, std::monostate>);

/// A match as some seats know it. The cards that they cannot see are stand-ins, which fit one step only, so
/// its log keeps them beside each step.
template <Mirroring M>
class SeenMatch {
public:
    using Game = typename M::Game;
    using Played = Match<Game>;
    using Step = typename Played::Step;

    explicit SeenMatch(const Played& start) : now_(start) {
        // A memory of made-up cards would be of no use.
        now_.keep_only_memories_of(HidesCards<M> ? SeatSet{} : SeatSet::first(start.state().seats));
        checkpoints_.push_back(now_);
    }

    const Played& now() const { return now_; }
    const std::vector<Step>& log() const { return log_; }

    /// The present, with other hidden cards.
    Played with(const typename M::Secrets& secrets) const {
        Played match = now_;
        put(match, secrets);
        return match;
    }

    /// `after` is where the step leads from `with(secrets)`.
    void append(const Step& step, const typename M::Secrets& secrets, const Played& after) {
        const auto* move = std::get_if<typename Played::Move>(&step);
        if (move == nullptr || Game::reveals(move->action)) {
            settled_ = log_.size() + 1;
        } else if (move->seat != undoer()) {
            settled_ = log_.size();
        }
        log_.push_back(step);
        secrets_.push_back(secrets);
        now_ = after;
        if (log_.size() % checkpoint_interval == 0) checkpoints_.push_back(now_);
    }

    /// As Match::undoer.
    Seat undoer() const {
        const bool open = log_.size() > settled_ && now_.pending().kind != Pending::Kind::over;
        return open ? std::get<typename Played::Move>(log_.back()).seat : Seat::none;
    }

    /// There must be an undoer.
    void undo() {
        if (log_.size() % checkpoint_interval == 0) checkpoints_.pop_back();
        log_.pop_back();
        secrets_.pop_back();
        now_ = from(log_.size());
    }

    Played from(std::size_t steps) const {
        Played match = checkpoints_[steps / checkpoint_interval];
        for (std::size_t at = steps - steps % checkpoint_interval; at < steps; ++at) redo(match, at);
        return match;
    }

    // The match of these two must be where that many steps lead.
    void deal(Played& match, std::size_t at) const { put(match, secrets_[at]); }
    void redo(Played& match, std::size_t at) const {
        deal(match, at);
        require(match.redo(log_[at]));
    }

private:
    static constexpr std::size_t checkpoint_interval = 256;

    static void put([[maybe_unused]] Played& match, [[maybe_unused]] const typename M::Secrets& secrets) {
        if constexpr (HidesCards<M>) {
            typename Played::Snapshot snapshot = match.now();
            secrets.put_in(snapshot.state);
            match = Played(match.rules(), snapshot, 0);
            match.keep_only_memories_of({});
        }
    }

    Played now_;
    std::vector<Step> log_;
    std::vector<typename M::Secrets> secrets_;
    std::vector<Played> checkpoints_;  ///< After each `checkpoint_interval` steps, from none.
    std::size_t settled_ = 0;          ///< How many steps are past undoing.
};

}  // namespace parlor::guest
