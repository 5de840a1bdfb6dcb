#pragma once

#include <iosfwd>
#include <string>

#include "match/choice.hpp"

namespace parlor::cli {

/// The engine protocol of docs/protocol.md.
class Engine {
public:
    /// The flags give `new` its defaults. Throws an Error if they choose no playable game.
    explicit Engine(Games games, GameFlags flags = {});

    /// One reply for one line, whatever is in it.
    std::string answer(std::string_view line);

    /// Answers every line until the input ends.
    void serve(std::istream& input, std::ostream& output);

private:
    void carry_out(const Field& request, Json& reply);
    void start(const Field& request, Json& reply);
    Setup setup_for(const GameKind& kind, const Field& request) const;
    Session& session() const;
    Seat read_seat(const Field& field) const;

    Games games_;
    GameFlags flags_;
    Choice defaults_;  ///< What the flags choose by themselves.
    std::unique_ptr<Session> session_;
    bool manual_chance_ = false;
};

}  // namespace parlor::cli
