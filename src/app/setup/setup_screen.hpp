#pragma once

#include "app/setup/board_choice.hpp"
#include "app/setup/length_card.hpp"
#include "app/setup/preview.hpp"
#include "app/setup/saved_rules.hpp"
#include "app/setup/seat_list.hpp"

namespace parlor::app {

/// Asks who plays, and by which rules. The NewGame that it edits outlives it, so the next game starts from
/// it.
class SetupScreen final : public Screen {
public:
    /// The game's length is measured over `length_games`. With none, it is not shown.
    SetupScreen(Context& context, NewGame& new_game, std::optional<RuleSetFile> rule_sets, int length_games);

    Next run(float seconds) override;
    const scene::Table& table() const override { return preview_.table(); }
    ui::Rect free_area() const override;
    void draw(render::DrawList& list) const override { preview_.draw(list); }

private:
    struct ButtonPlaces {
        ui::Rect back_and_start;
        ui::Rect help;
    };

    // The two forms of the screen. Each cuts its panels from `content`.
    ButtonPlaces draw_columns(ui::Rect& content);
    ButtonPlaces draw_pages(ui::Rect& content);

    void draw_rules(ui::Rect area);
    Message rules_fault() const;
    Message refusal_of_server() const;
    Message refusal() const;

    Context& context_;
    NewGame& new_game_;
    SeatList seats_;
    SavedRules saved_rules_;
    BoardChoice board_;
    SetupPreview preview_;
    std::optional<LengthCard> length_;
    int page_ = 0;
};

}  // namespace parlor::app
