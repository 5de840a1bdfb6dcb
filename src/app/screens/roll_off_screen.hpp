#pragma once

#include "app/screen.hpp"
#include "app/screens/roll_off.hpp"

namespace parlor::app {

class RollOffScreen final : public Screen {
public:
    RollOffScreen(Context& context, NewGame new_game);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *preview_->table; }
    ui::Rect free_area() const override;
    bool waiting() const override { return false; }

private:
    void throw_next();
    void count_throw();
    void draw_players(ui::Rect area) const;

    Context& context_;
    NewGame new_game_;
    std::unique_ptr<LocalGame> preview_;
    RollOff roll_off_;
    std::shared_ptr<const dice::Throw> thrown_;
    int throws_ = 0;
    float time_ = 0;
};

}  // namespace parlor::app
