#pragma once

#include "app/setup/saved_rules.hpp"
#include "ui/rows.hpp"

namespace parlor::app {

/// A table's rules and settings in words, and the dialogs in which its host changes them.
class LobbyRules {
public:
    /// `knows_layout` if the board on the screen is the one that will be played.
    LobbyRules(Context& context, guest::Guest& guest, std::optional<RuleSetFile> rule_sets,
               bool knows_layout);

    /// What it needs so as not to scroll.
    float height(float width) const;
    void run(ui::Rect area);
    /// Call it after all else on the screen.
    void run_dialog();

private:
    /// The host's changes, which are sent together.
    struct Draft {
        Draft(ui::Kit& kit, const online::RoomInfo& room, std::optional<RuleSetFile> rule_sets)
            : setup(room.setup),
              random_start(room.settings.random_start),
              saved(kit, *room.kind, setup, std::move(rule_sets)) {}

        Setup setup;
        bool random_start;
        SavedRules saved;
    };

    const online::RoomInfo& room() const { return *guest_.room(); }
    std::vector<Message> words() const;
    ui::Rows rows_of(const std::vector<Message>& lines, float width) const;
    Message board_words() const;

    Context& context_;
    guest::Guest& guest_;
    std::optional<RuleSetFile> rule_sets_;
    bool knows_layout_;
    std::vector<MapChoice> maps_;
    std::optional<Draft> draft_;
    bool setting_table_ = false;
};

}  // namespace parlor::app
