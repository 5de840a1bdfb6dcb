#include "app/driver.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "catan/table/table.hpp"
#include "core/files.hpp"
#include "match/choice.hpp"
#include "monopoly/table/table.hpp"

namespace parlor::app {
namespace {

std::span<const scene::GameModule> games() {
    static const std::array all{monopoly::game_module(), catan::game_module()};
    return all;
}

Choice choose(const Deals& deals, std::string_view seats, std::uint64_t seed, std::string_view preset) {
    GameFlags flags{std::string(deals.game), std::string(preset)};
    if (!deals.assignment.empty()) flags.assignments.emplace_back(deals.assignment);
    return choose_game(std::array{games().front().kind, games().back().kind}, flags, seats, seed);
}

ui::Rect overlap(const ui::Rect& one, const ui::Rect& other) {
    const float x = std::max(one.x, other.x);
    const float y = std::max(one.y, other.y);
    return {x, y, std::min(one.right(), other.right()) - x, std::min(one.bottom(), other.bottom()) - y};
}

}  // namespace

Driver::Driver(std::unique_ptr<Session> session, ShellOptions options, audio::Output output)
    : mixer(output, resource_path("assets")),
      shell(assets, mixer, games(), std::move(options), std::move(session)) {
    frame(0);
}

const render::Frame& Driver::frame(float seconds) {
    return shell.run_frame(pixels_, seconds);
}

void Driver::settle() {
    for (int count = 0, idle = 0; idle < 2 && !shell.finished(); ++count) {
        if (count == 200'000) throw std::runtime_error("the table never comes to rest");
        frame(0.5F);
        shell.await_disk();
        idle = shell.idle() ? idle + 1 : 0;
    }
}

void Driver::resize(glm::ivec2 pixels) {
    pixels_ = pixels;
    settle();
}

const ui::Widget* Driver::find(std::string_view id) {
    const std::vector<ui::Widget>& widgets = shell.kit().widgets();
    const auto found = std::ranges::find(widgets, id, &ui::Widget::id);
    return found == widgets.end() ? nullptr : &*found;
}

bool Driver::can_click(std::string_view id) {
    return find(id) != nullptr && find(id)->enabled();
}

std::string Driver::refusal(std::string_view id) {
    return find(id) != nullptr ? find(id)->refusal : "(no such widget)";
}

bool Driver::shows(std::string_view part) {
    return std::ranges::any_of(shell.kit().labels(), [&](const ui::Label& label) {
        return label.text.find(part) != std::string::npos;
    });
}

void Driver::send(std::initializer_list<ui::InputEvent> events) {
    for (const ui::InputEvent& event : events) shell.kit().queue(event);
    while (shell.kit().has_input()) frame(0);
    // One for the screen to answer, and one for a dialog that it opens or closes to take or give back input.
    frame(0);
    frame(0);
}

glm::vec2 Driver::reveal(std::string_view id) {
    for (int turns = 0; turns < 100; ++turns) {
        if (!can_click(id)) throw std::runtime_error(fmt::format("cannot click {}: {}", id, refusal(id)));
        const ui::Widget widget = *find(id);
        const float unit = shell.kit().pixels_per_unit();
        if (widget.visible.inset(1).contains(widget.rect.centre())) return widget.rect.centre() * unit;
        send({ui::PointerMoved{widget.visible.centre() * unit},
              ui::WheelTurned{widget.rect.y < widget.visible.y ? 1.0F : -1.0F}});
    }
    throw std::runtime_error(fmt::format("cannot scroll to {}", id));
}

void Driver::click(std::string_view id) {
    click_pixel(reveal(id));
}

void Driver::play(std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        click(id);
        settle();
    }
}

void Driver::point_at(glm::vec2 pixel) {
    send({ui::PointerMoved{pixel}});
}

void Driver::click_pixel(glm::vec2 pixel) {
    if (glm::distance(pixel, last_click_) < 16) frame(0.5F);
    press_and_release(pixel);
}

glm::vec2 Driver::target(std::string_view id) {
    const std::vector<ui::Target>& targets = shell.kit().targets();
    const auto found = std::ranges::find(targets, id, &ui::Target::id);
    if (found == targets.end()) throw std::runtime_error(fmt::format("the board does not offer {}", id));
    return found->pixel;
}

void Driver::double_click(std::string_view id) {
    const glm::vec2 pixel = reveal(id);
    click_pixel(pixel);
    for (int count = 0; count < 5; ++count) frame(0.05F);
    press_and_release(pixel);
    settle();
}

void Driver::press_and_release(glm::vec2 pixel) {
    last_click_ = pixel;
    send({ui::PointerMoved{pixel}, ui::ButtonChanged{ui::Button::left, true},
          ui::ButtonChanged{ui::Button::left, false}});
}

void Driver::drag(ui::Button button, glm::vec2 from, glm::vec2 to) {
    send({ui::PointerMoved{from}, ui::ButtonChanged{button, true}, ui::PointerMoved{to},
          ui::ButtonChanged{button, false}});
}

void Driver::press(ui::Key key) {
    send({ui::KeyChanged{key, true}, ui::KeyChanged{key, false}});
}

void Driver::type(std::string_view id, std::u32string_view text) {
    click(id);
    press(ui::Key::backspace);
    for (const char32_t letter : text) shell.kit().queue(ui::Typed{letter});
    press(ui::Key::enter);
    frame(0);
}

std::vector<std::string> Driver::layout_faults() {
    std::vector<std::string> faults;
    const ui::Rect screen = shell.kit().screen();
    const std::vector<ui::Widget>& widgets = shell.kit().widgets();
    for (auto one = widgets.begin(); one != widgets.end(); ++one) {
        const bool scrolls = one->visible.height < screen.height - 1;
        const ui::Rect on_screen = overlap(one->rect, screen);
        if (!scrolls && (on_screen.width < one->rect.width - 1 || on_screen.height < one->rect.height - 1)) {
            faults.push_back(one->id + " leaves the window");
        }
        for (auto other = widgets.begin(); other != one; ++other) {
            const ui::Rect shared =
                overlap(overlap(one->rect, one->visible), overlap(other->rect, other->visible));
            if (shared.width > 1 && shared.height > 1) faults.push_back(one->id + " overlaps " + other->id);
            if (one->id == other->id) faults.push_back(one->id + " is there twice");
        }
    }
    for (const ui::Label& label : shell.kit().labels()) {
        if (label.shortened) faults.push_back("\"" + label.text + "\" does not fit");
    }
    return faults;
}

std::unique_ptr<Session> Deals::staged(std::string_view seats, std::string_view position,
                                       std::string_view steps, std::string_view preset) const {
    const Choice choice = choose(*this, seats, 1, preset);
    const Json start = parse_json(position);
    const Field field(start);
    std::unique_ptr<Session> session = start_session(*choice.kind, choice.setup, &field);
    Json events = Json::array();
    for (const Json& step : parse_json(steps)) {
        if (step.is_string()) {
            session->act(session->pending().seat, Field(Json{{"type", step}}), events);
        } else if (step.contains("type")) {
            session->act(session->pending().seat, Field(step), events);
        } else {
            session->resolve(Field(step), events);
        }
    }
    return session;
}

std::unique_ptr<Session> Deals::seeded(std::string_view seats, std::uint64_t seed,
                                       std::string_view preset) const {
    const Choice choice = choose(*this, seats, seed, preset);
    return start_session(*choice.kind, choice.setup);
}

}  // namespace parlor::app
