#pragma once

#include "app/screen.hpp"
#include "match/rule_sets.hpp"

namespace parlor::app {

/// The player's named sets of options for one game, and the dialog that saves, chooses and deletes them.
class SavedRules {
public:
    /// Without a file there are none, and none can be saved.
    SavedRules(ui::Kit& kit, const GameKind& kind, Setup& setup, std::optional<RuleSetFile> file);

    /// The button that opens the dialog.
    void run_button(ui::Rect rect);
    /// Call it after all else on the screen.
    void run_dialog();
    /// The set whose options the setup has, or null.
    const RuleSet* in_use() const;

private:
    enum class Change : std::uint8_t { replace, remove };

    struct Unconfirmed {
        Change change;
        std::string name;
    };

    void run_naming(ui::Rect row);
    void run_list(ui::Rect area);
    void run_row(ui::Rect row, const RuleSet& set, int place);
    void run_question();
    Message description_of(const RuleSet& set) const;
    Message news() const;
    void save(const std::string& name);
    void remove(const std::string& name);

    ui::Kit& kit_;
    const GameKind& kind_;
    Setup& setup_;
    std::optional<RuleSetFile> file_;
    RuleSets sets_;
    bool open_ = false;
    std::string typed_name_;
    std::string last_used_;  ///< Of two sets that are alike, this is the one in use.
    std::optional<Unconfirmed> unconfirmed_;
    Message outcome_;  ///< Of the last change, if the list does not show it.
};

}  // namespace parlor::app
