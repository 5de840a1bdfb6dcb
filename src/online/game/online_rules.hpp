#pragma once

#include "host/hosting.hpp"
#include "text/journal.hpp"

namespace parlor::online {

/// A game as the page is told of it. Every text is put into the language that it was made with.
template <class Page, class O>
concept PageOf =
    std::constructible_from<Page, const Seating&, const typename O::Codec&, Journal&, const Catalog&> &&
    requires(Page& page, const typename O::Types::View& view, const typename O::Game::Event& event,
             const typename O::Game::Action& action, Seat seat, Reason reason) {
        // What no move changes.
        { page.board() } -> std::same_as<Json>;
        // These write the log, and a page may remember from them what it has just told.
        page.begin(view);
        page.tell(event, view, reason);
        // `seat` is the local seat that is asked, or Seat::none. The view has its question pending.
        { page.panels(view, seat) } -> std::same_as<Json>;
        // What an action would bring, whether or not it is legal.
        { page.notes_on(view, seat, action) } -> std::same_as<Json>;
        { page.advise(view, action) } -> std::same_as<Message>;
    };

/// What an online table needs of a game, beyond Hosting.
template <class O>
concept OnlineRules = Hosting<O> && PageOf<typename O::Page, O> &&
                      requires(const typename O::Game::State& state, const typename O::Game::Action& action,
                               const typename O::Game::Outcome& outcome, const typename O::Game::Event& event,
                               const Match<typename O::Game>& match, const typename O::Codec& codec,
                               const Session& session, const Seating& seating, const Field& question,
                               const Catalog& language, Seat seat, SeatSet seats) {
                          // The seats that may answer now, though another is pending.
                          { O::asked_early(state) } -> std::same_as<SeatSet>;
                          // The state with such a seat's question pending.
                          { O::as_if_asked(state, seat) } -> std::same_as<typename O::Game::State>;
                          // The seat whose offer is being answered, or Seat::none. Early answers to it are
                          // public.
                          { O::offer_maker(state) } -> std::same_as<Seat>;
                          // If this action of the offer's maker closes it, the answer that is given for those
                          // who have given none.
                          {
                              O::answer_when_closed(action)
                          } -> std::same_as<std::optional<typename O::Game::Action>>;
                          // Whether it closes the offer without a trade.
                          { O::cancels(action) } -> std::same_as<bool>;
                          // Whether the pending outcome is a secret from all of these seats.
                          { O::hides(state, outcome, seats) } -> std::same_as<bool>;
                          // The pending seat's move, if its switches, its standing order or its plight leave
                          // nothing to ask.
                          {
                              O::automatic_move(match, session)
                          } -> std::same_as<std::optional<typename O::Game::Action>>;
                          // What a standing order that is given now would hold for. Empty if none can be.
                          { O::occasion_of_order(match) } -> std::same_as<std::string>;
                          // Work that answers one of the page's questions for the pending seat. It throws an
                          // Error for a bad one.
                          {
                              O::answer(question, match, codec, session.setup(), language)
                          } -> std::same_as<Thinking<Json>>;
                          // At normal speed. `state` is the one after the event, and the last argument the
                          // length of a throw.
                          { O::seconds_to_show(seating, event, state, 1.0F) } -> std::same_as<float>;
                      };

/// The pending seat and those that are asked early.
template <OnlineRules O>
SeatSet seats_asked(const typename O::Game::State& state) {
    const Pending next = O::Game::pending(state);
    return next.kind == Pending::Kind::decision ? O::asked_early(state) | SeatSet{next.seat} : SeatSet{};
}

/// The state in which a seat's move is judged.
template <OnlineRules O>
typename O::Game::State state_facing(const typename O::Game::State& state, Seat seat) {
    return seat != Seat::none && O::asked_early(state).contains(seat) ? O::as_if_asked(state, seat) : state;
}

}  // namespace parlor::online
