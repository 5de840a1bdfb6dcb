#pragma once

#include "app/screen.hpp"
#include "records/keeper.hpp"

namespace parlor::app {

/// Lists the people who have played, and shows each one's record. The coach judges older games for as long as
/// it is open.
class RecordsDialog {
public:
    /// `saved` must outlive it.
    RecordsDialog(Context& context, std::span<const GameModule> games, const std::vector<KeptGame>& saved,
                  RecordPage page);
    ~RecordsDialog();
    RecordsDialog(const RecordsDialog&) = delete;
    RecordsDialog& operator=(const RecordsDialog&) = delete;

    /// Gives go::Back when it is closed.
    Next run();

private:
    enum class Asking : std::uint8_t { nothing, name, merge, deletion };

    bool at_work() const;
    const records::Person& shown_person();
    const KeptGame* save_of(const records::Showing& game) const;
    /// Returns whether it is closed.
    bool run_without_people();
    void run_people(ui::Rect column, const records::Person& shown);
    void draw_progress(ui::Rect& column) const;
    /// Returns whether the dialog is closed.
    bool run_header(ui::Rect row, const records::Person& person);
    const GameKind& run_tabs(ui::Rect row, const records::Person& person);
    Next run_record(ui::Rect area, const records::Person& person, const GameKind& game);
    Next ask(const records::Person& person);
    Next ask_for_name(const records::Person& person);
    Next rename(const records::Person& person, std::string to);

    Context& context_;
    std::span<const GameModule> games_;
    const std::vector<KeptGame>& saved_;
    RecordPage page_;
    std::shared_ptr<const records::Records> records_;
    bool grading_began_ = false;
    Asking asking_ = Asking::nothing;
    std::string asked_about_;  ///< The person's key.
    std::string new_name_;
    std::string next_person_;  ///< The page turns to this name once the one that it shows is gone.
};

}  // namespace parlor::app
