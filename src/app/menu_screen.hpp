#pragma once

#include "app/screen.hpp"

namespace parlor::app {

class MenuScreen final : public Screen {
public:
    MenuScreen(Context& context, std::span<const scene::GameModule> games, bool can_resume);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *backdrop_; }
    ui::Rect free_area() const override;

private:
    Context& context_;
    std::span<const scene::GameModule> games_;
    bool can_resume_;
    std::unique_ptr<scene::Table> backdrop_;
};

}  // namespace parlor::app
