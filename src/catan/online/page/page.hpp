#pragma once

#include <optional>

#include "catan/session/codec.hpp"
#include "catan/text/narrator.hpp"

namespace parlor::catan {

/// This game as one page is told of it. online/game/online_rules.hpp explains each member.
class Page {
public:
    Page(const Seating& seating, const Codec& codec, Journal& log, const Catalog& language);
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    Json board() const;
    void begin(const TableView& start);
    void tell(const Event& event, const TableView& after, Reason reason);
    Json panels(const TableView& view, Seat asked);
    Json notes_on(const TableView& view, Seat seat, const Action& action) const;
    Message advise(const TableView& view, const Action& action) const;

private:
    const Codec& codec_;
    const Catalog& language_;
    GameInfo game_;
    Narrator narrator_;
    std::optional<Action> last_piece_;
};

}  // namespace parlor::catan
