#pragma once

#include <iosfwd>
#include <string>

#include "match/session.hpp"

namespace parlor::cli {

/// The engine protocol of docs/protocol.md.
class Engine {
public:
    explicit Engine(Games games) : games_(games) {}

    /// One reply for one line, whatever is in it.
    std::string answer(std::string_view line);

    /// Answers every line until the input ends.
    void serve(std::istream& input, std::ostream& output);

private:
    void carry_out(const Field& request, Json& reply);
    void start(const Field& request);
    Session& session() const;
    Seat read_seat(const Field& field) const;

    Games games_;
    std::unique_ptr<Session> session_;
    bool manual_chance_ = false;
};

}  // namespace parlor::cli
