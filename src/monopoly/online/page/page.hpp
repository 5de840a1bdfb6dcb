#pragma once

#include "monopoly/online/page/writer.hpp"
#include "monopoly/text/narrator.hpp"

namespace parlor::monopoly {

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
    struct Remark {
        Seat seat = Seat::none;
        Message words;
    };

    GameInfo game_;
    PageWriter say_;
    Narrator narrator_;
    std::optional<event::CardDrawn> card_;  ///< It lies on the table until the next roll or turn.
    std::optional<Event> great_event_;      ///< The next panels have its banner.
    Remark remark_;
};

}  // namespace parlor::monopoly
