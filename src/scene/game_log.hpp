#pragma once

#include <deque>

#include "feed/seating.hpp"
#include "text/journal.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// The story of the game so far: the last few events, and a drawer with an entry for each turn.
class GameLog final : public Journal {
public:
    void add(LogLine line) override;
    void amend(LogLine line) override;
    bool ends_with(const Message& text) const override;
    void begin_round(int round) override;
    void begin_turn(Seat seat) override;

    /// As everyone may read it. It is empty if the latest entry has no line yet.
    Message last_line() const;
    /// Sets the seats whose secrets may be read on the screen.
    void show_secrets_of(SeatSet seats) { seats_in_sight_ = seats; }

    void draw(ui::Kit& kit, ui::Rect rect, const Seating& seating);
    /// They hang from the top of `column`, the newest first.
    void draw_last_events(ui::Kit& kit, ui::Rect column, const Seating& seating) const;

private:
    /// A turn, a round's heading, or whatever comes before the first turn.
    struct Entry {
        int serial = 0;
        Seat seat = Seat::none;
        Message heading;
        std::vector<LogLine> lines;
        std::optional<bool> open;  ///< Until it is clicked, only the last entry with a line is open.
    };

    void begin_entry(Entry entry);
    void jump_to_end();
    bool is_open(const Entry& entry) const;
    const Message& words_of(const LogLine& line) const;
    float height_of(const ui::Kit& kit, const LogLine& line, float width) const;
    float height_of(const ui::Kit& kit, const Entry& entry, float width) const;
    void draw_line(ui::Kit& kit, ui::Rect row, const LogLine& line) const;
    void draw_entry(ui::Kit& kit, ui::Rect rect, Entry& entry, const Seating& seating) const;

    std::deque<Entry> entries_;
    int entries_begun_ = 0;
    int last_told_ = 0;  ///< The serial of the last entry that has a line.
    bool scrolled_back_ = false;
    bool must_jump_ = true;  ///< The list jumps to its end when it is next drawn.
    int round_ = 0;
    SeatSet seats_in_sight_;
};

}  // namespace parlor::scene
