#pragma once

#include <map>

#include "app/screen.hpp"

namespace parlor::app {

class MenuScreen final : public Screen {
public:
    MenuScreen(Context& context, std::span<const scene::GameModule> games, bool can_resume);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *backdrops_.at(shown_); }
    ui::Rect free_area() const override;

private:
    void show_behind(const scene::GameModule& game);
    Next draw_game(ui::Rect card, const scene::GameModule& game);

    Context& context_;
    std::span<const scene::GameModule> games_;
    bool can_resume_;
    std::map<const scene::GameModule*, std::unique_ptr<scene::Table>> backdrops_;
    const scene::GameModule* shown_ = nullptr;  ///< The game last pointed at.
};

}  // namespace parlor::app
