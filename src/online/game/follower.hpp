// It is slow to compile: see coded_table_game.hpp.
#pragma once

#include <deque>
#include <map>

#include "online/game/teller.hpp"
#include "online/game/throw_json.hpp"

namespace parlor::online {

/// What has happened in a game, revision by revision. Unlike the match's log, it keeps what was undone.
template <OnlineRules O>
struct Revisions {
    using Played = Match<typename O::Game>;

    struct Undo {
        Seat seat;
        std::shared_ptr<const typename Played::Snapshot> back_to;
    };

    struct Entry {
        std::variant<typename Played::Step, Undo> change;
        SeatSet answered;  ///< The seats whose early answers were held just after it.
        int show_ms = 0;   ///< The time allowed for showing it.
        int clock_ms = 0;  ///< Of the game's time limit, how much had been used.
    };

    static constexpr Revision checkpoint_interval = 512;

    Revision first = 0;
    std::string beginning;
    std::deque<Entry> entries;
    /// After each `checkpoint_interval` entries, so that a join takes no longer in a long game.
    std::deque<typename Played::Snapshot> checkpoints;
    PerSeat<std::optional<typename O::Game::Action>> held;
    std::map<Revision, dice::Throw> latest_throws;

    Revision last() const { return first + std::ssize(entries); }
    const Entry& at(Revision revision) const { return entries[revision - first - 1]; }
    SeatSet answered() const {
        SeatSet seats;
        for (const Seat seat : SeatSet::all()) {
            if (held[seat]) seats.insert(seat);
        }
        return seats;
    }
};

template <OnlineRules O>
class CodedFollower final : public Follower {
    using Step = typename Match<typename O::Game>::Step;
    using Entry = typename Revisions<O>::Entry;

public:
    CodedFollower(const typename Teller<O>::OwnSession& session, const Revisions<O>& game,
                  const Audience& audience, std::optional<Revision> after)
        : session_(session),
          game_(game),
          view_(audience.view),
          teller_(session, audience, audience.seats, session.match().start()),
          told_(game.first) {
        const bool resumes = after && *after >= game.first && *after <= game.last();
        const bool from_the_start = view_ == ClientView::steps || (after && *after < game.first);
        opens_ = !resumes && view_ != ClientView::plain;
        restarts_ = !resumes;
        wind_to(resumes ? *after : from_the_start ? game.first : game.last());
        // A client that resumes has these lines already.
        if (resumes) teller_.update({}, std::nullopt);
    }

    bool behind() const override { return restarts_ || told_ < game_.last(); }

    Json next() override {
        if (std::exchange(opens_, false)) return opening();
        return std::exchange(restarts_, false) ? restart() : following();
    }

    Json judge(Seat seat, const Field& action) override { return teller_.judge(seat, action); }
    Message advise(Seat seat, const Field& action) override { return teller_.advise(seat, action); }

private:
    static constexpr Revision revisions_in_log = 400;

    void wind_to(Revision target) {
        const Revision first_in_log = view_ == ClientView::page ? target - revisions_in_log : target;
        if (first_in_log <= game_.first) teller_.introduce();
        if (const Revision passed = (first_in_log - game_.first) / game_.checkpoint_interval; passed > 0) {
            teller_.go_to(game_.checkpoints[passed - 1]);
            told_ += passed * game_.checkpoint_interval;
        }
        while (told_ < target) {
            ++told_;
            take(game_.at(told_), told_ > first_in_log);
        }
        teller_.forget_events();
    }

    void take(const Entry& entry, bool aloud) {
        if (const auto* undo = std::get_if<typename Revisions<O>::Undo>(&entry.change)) {
            teller_.go_to(*undo->back_to);
            if (aloud) teller_.note_undo(undo->seat);
        } else if (aloud) {
            teller_.play(std::get<Step>(entry.change));
        } else {
            teller_.skip(std::get<Step>(entry.change));
        }
    }

    Json opening() const {
        Json message = typed("game", {{"revision", game_.first}});
        if (view_ == ClientView::page) message["board"] = teller_.board();
        if (view_ == ClientView::steps) message["beginning"] = game_.beginning;
        return message;
    }

    Json update_as_then() {
        const Entry entry = told_ > game_.first ? game_.at(told_) : Entry{};
        constexpr int ms_a_second = 1000;
        std::optional<int> seconds_left;
        if (session_.time_limit() > 0) seconds_left = session_.time_limit() - entry.clock_ms / ms_a_second;
        Json update = teller_.update(entry.answered, seconds_left);
        update["seconds"] = entry.show_ms / double{ms_a_second};
        return update;
    }

    Json restart() {
        Json update = told_ == game_.last() ? teller_.update(game_.answered(), session_.seconds_left())
                                            : update_as_then();
        update.update({{"revision", told_}, {"restart", true}, {"seconds", 0}});
        return update;
    }

    Json following() {
        const Entry& entry = game_.at(++told_);
        Json more{{"revision", told_}};
        if (const auto* undo = std::get_if<typename Revisions<O>::Undo>(&entry.change)) {
            more["undone"] = index(undo->seat);
        } else if (view_ == ClientView::steps) {
            more["step"] = teller_.as_seen(std::get<Step>(entry.change));
            if (const auto thrown = game_.latest_throws.find(told_); thrown != game_.latest_throws.end())
                more["throw"] = throw_json(thrown->second);
        }
        take(entry, true);
        Json update = update_as_then();
        update.update(more);
        return update;
    }

    const typename Teller<O>::OwnSession& session_;
    const Revisions<O>& game_;
    ClientView view_;
    Teller<O> teller_;
    Revision told_;
    bool opens_ = false;
    bool restarts_ = false;
};

}  // namespace parlor::online
