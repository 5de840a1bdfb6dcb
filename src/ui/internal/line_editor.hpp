#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/text/shaping.hpp"

namespace parlor::ui {

/// One line of text that is being edited, with its caret, selection and history. The text is always valid
/// UTF-8 in NFC. Positions are in bytes, and always lie between graphemes.
class LineEditor {
public:
    /// All of the text starts out selected. It never grows beyond `most_bytes`.
    LineEditor(std::string_view text, std::size_t most_bytes, render::Typeface typeface);

    const std::string& text() const { return now_.text; }
    const std::vector<render::Grapheme>& graphemes() const { return graphemes_; }
    std::size_t caret() const { return now_.caret; }
    std::size_t selection_begin() const;
    std::size_t selection_end() const;
    std::string selection() const;

    /// The position a grapheme or a word away from the caret, in reading order.
    std::size_t next_position(bool forward, bool by_word) const;
    /// The position that is nearest to a place along the line, in ems.
    std::size_t position_at(float ems) const;
    /// Where the caret is along the line, in ems.
    float caret_place() const;
    bool runs_right_to_left() const;

    /// With `selects`, the selection's other end stays where it is.
    void move_to(std::size_t position, bool selects);
    void select_all();
    void select_word();
    /// Replaces the selection with as many whole graphemes as there is room for. Control codes are left out.
    void insert(std::string_view typed);
    /// Erases the selection, or else as far as `next_position`.
    void erase(bool forward, bool by_word);
    void undo();
    void redo();

private:
    struct Snapshot {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;
    };

    void show(Snapshot snapshot);
    void replace(std::size_t begin, std::size_t end, const std::string& with);
    void step_history(std::vector<Snapshot>& from, std::vector<Snapshot>& to);

    std::size_t most_bytes_;
    render::Typeface typeface_;
    Snapshot now_;
    std::vector<render::Grapheme> graphemes_;
    std::vector<Snapshot> undos_;
    std::vector<Snapshot> redos_;
};

/// The letter in UTF-8, or nothing if it is not a Unicode character.
std::string utf8_of(char32_t letter);

}  // namespace parlor::ui
