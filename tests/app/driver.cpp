#include "app/driver.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <sstream>
#include <thread>

#include "app/layout_faults.hpp"
#include "catan/module/module.hpp"
#include "core/files.hpp"
#include "match/choice.hpp"
#include "monopoly/module/module.hpp"
#include "ui/focus.hpp"

namespace parlor::app {
namespace {

std::span<const GameModule> games() {
    static const std::array all{monopoly::game_module(), catan::game_module()};
    return all;
}

Choice choose(const Deals& deals, std::string_view seats, std::uint64_t seed, std::string_view preset) {
    GameFlags flags{std::string(deals.game), std::string(preset)};
    std::istringstream words{std::string(deals.assignment)};
    for (std::string word; words >> word;) flags.assignments.push_back(word);
    Choice choice = choose_game(std::array{games().front().kind, games().back().kind}, flags, seats, seed);
    if (deals.longest_names) choice.setup.seats = with_longest_names(choice.setup.seats);
    return choice;
}

/// Whatever a test or the random clicker types, nothing leaves this machine, or reaches a Parlor in real use.
ShellOptions on_loopback(ShellOptions options) {
    if (!options.network.interfaces)
        options.network.interfaces = [] { return std::vector<net::Interface>{{"lo", "127.0.0.1"}}; };
    if (options.network.dial) return options;
    options.network.dial = [](const net::Address& address, net::Bell bell) {
        if ((address.host != "127.0.0.1" && address.host != "127.0.0.2") || address.port == net::usual_port)
            throw Error("network", verbatim("A test dials only its own hosts."));
        return net::dial_to(address, std::move(bell));
    };
    return options;
}

}  // namespace

Driver::Driver(std::unique_ptr<Session> session, ShellOptions options, audio::Output output)
    : mixer(output, resource_path("assets")),
      shell(assets, mixer, games(), on_loopback(std::move(options)), std::move(session)) {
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

void Driver::await_threads() {
    for (frame(1); !shell.idle(); frame(1)) std::this_thread::sleep_for(std::chrono::milliseconds{10});
}

void Driver::resize(glm::ivec2 pixels) {
    pixels_ = pixels;
    settle();
}

const ui::Widget* Driver::find(std::string_view id) {
    const std::vector<ui::Widget>& widgets = ui::drawn(shell.kit()).widgets;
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
    return std::ranges::any_of(ui::drawn(shell.kit()).labels, [&](const ui::Label& label) {
        return label.text.find(part) != std::string::npos;
    });
}

bool Driver::log_tells(std::string_view part) {
    constexpr std::size_t turns_read = 6;
    press(ui::Key::l);
    bool told = shows(part);
    std::vector<std::string> turns;
    for (const ui::Widget& widget : ui::drawn(shell.kit()).widgets) {
        if (widget.id.starts_with("log.turn.")) turns.insert(turns.begin(), widget.id);
    }
    for (std::size_t at = 0; at < std::min(turns.size(), turns_read) && !told; ++at) {
        click(turns[at]);
        told = shows(part);
        if (can_click(turns[at])) click(turns[at]);
    }
    press(ui::Key::l);
    return told;
}

void Driver::send(std::initializer_list<ui::InputEvent> events) {
    for (const ui::InputEvent& event : events) {
        if (!has_mouse_ && !std::holds_alternative<ui::KeyChanged>(event) &&
            !std::holds_alternative<ui::Typed>(event))
            throw std::runtime_error("the mouse has been put away");
        shell.surface().queue(event);
    }
    while (shell.surface().has_input()) frame(0);
    // One for the screen to answer, and one for a dialog that it opens or closes to take or give back input.
    frame(0);
    frame(0);
}

glm::vec2 Driver::reveal(std::string_view id) {
    for (int turns = 0; turns < 100; ++turns) {
        if (!can_click(id)) throw std::runtime_error(fmt::format("cannot click {}: {}", id, refusal(id)));
        const ui::Widget widget = *find(id);
        const float unit = ui::pixels_per_unit(shell.kit());
        if (widget.visible.inset(1).contains(widget.rect.centre())) return widget.rect.centre() * unit;
        send({ui::PointerMoved{widget.visible.centre() * unit},
              ui::WheelTurned{widget.rect.y < widget.visible.y ? 1.0F : -1.0F}});
    }
    throw std::runtime_error(fmt::format("cannot scroll to {}", id));
}

void Driver::tab_to(std::string_view id) {
    ui::Kit& kit = shell.kit();
    const auto place_of = [&](std::string_view one) {
        return std::ranges::find(ui::drawn(kit).widgets, one, &ui::Widget::id);
    };
    bool backward = false;
    for (int presses = 0; ui::focus(kit) != id; ++presses) {
        if (presses < 2) backward = can_click(ui::focus(kit)) && place_of(id) < place_of(ui::focus(kit));
        if (!can_click(id) || presses == 500)
            throw std::runtime_error(fmt::format("Tab does not reach {}: {}", id, refusal(id)));
        shell.surface().queue(ui::KeyChanged{ui::Key::shift, backward});
        for (const bool down : {true, false}) shell.surface().queue(ui::KeyChanged{ui::Key::tab, down});
        shell.surface().queue(ui::KeyChanged{ui::Key::shift, false});
        while (shell.surface().has_input()) frame(0);
    }
}

void Driver::steer_to(std::string_view target_id) {
    constexpr std::array arrows{ui::Key::right, ui::Key::down, ui::Key::left, ui::Key::up};
    const std::string& focus = ui::focus(shell.kit());
    press(ui::Key::b);
    // As a person would: toward it, and another way from a place where that has led round in a circle.
    std::map<std::string, int> visits;
    while (focus != target_id) {
        const int visit = visits[focus]++;
        if (visit == 12) throw std::runtime_error(fmt::format("the arrows do not reach {}", target_id));
        const glm::vec2 way = target(target_id) - target(focus);
        const int toward = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 0 : 2) : (way.y > 0 ? 1 : 3);
        press(arrows.at((toward + visit) % 4));
    }
}

void Driver::focus_on(std::string_view id) {
    const std::vector<ui::Target>& targets = ui::drawn(shell.kit()).targets;
    if (std::ranges::find(targets, id, &ui::Target::id) != targets.end()) return steer_to(id);
    tab_to(id);
}

void Driver::click(std::string_view id) {
    if (has_mouse_) return click_pixel(reveal(id));
    tab_to(id);
    press(ui::Key::enter);
}

void Driver::click_target(std::string_view id) {
    if (has_mouse_) return click_pixel(target(id));
    // The id may be a part of the frame that is about to be replaced.
    steer_to(std::string(id));
    press(ui::Key::enter);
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
    const std::vector<ui::Target>& targets = ui::drawn(shell.kit()).targets;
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

void Driver::press_with(ui::Key modifier, ui::Key key) {
    send({ui::KeyChanged{modifier, true}, ui::KeyChanged{key, true}, ui::KeyChanged{key, false},
          ui::KeyChanged{modifier, false}});
}

void Driver::type(std::string_view id, std::u32string_view text) {
    click(id);
    press_with(ui::Key::control, ui::Key::a);
    press(ui::Key::backspace);
    for (const char32_t letter : text) shell.surface().queue(ui::Typed{letter});
    press(ui::Key::enter);
    frame(0);
}

std::vector<std::string> Driver::layout_faults() {
    for (const SeatSetup& seat : shell.table().status().seating.seats) names_.insert(seat.name);
    return layout_faults_of(shell.kit(), names_);
}

std::vector<std::string> Driver::untranslated_texts() {
    const auto is_english = [&](std::string text) {
        for (const std::string& name : names_) {
            while (!name.empty() && text.find(name) != std::string::npos)
                text.replace(text.find(name), name.size(), " ");
        }
        // These are the Latin letters of the longest names, of which a text may have a part. One letter is a
        // key.
        const auto is_letter = [](char letter) {
            return std::isalpha(static_cast<unsigned char>(letter)) != 0 &&
                   std::string_view("WwMm").find(letter) == std::string_view::npos;
        };
        return std::ranges::adjacent_find(text, [&](char one, char next) {
                   return is_letter(one) && is_letter(next);
               }) != text.end();
    };
    std::vector<std::string> texts;
    for (const ui::Label& label : ui::drawn(shell.kit()).labels) texts.push_back(label.text);
    for (const ui::Widget& widget : ui::drawn(shell.kit()).widgets)
        texts.insert(texts.end(), {widget.text, widget.refusal});
    std::erase_if(texts, std::not_fn(is_english));
    return texts;
}

std::vector<SeatSetup> with_longest_names(std::vector<SeatSetup> seats) {
    constexpr std::array<std::string_view, max_seats> parts{"W", "Щ", "Ωψ Μ ", "Wm Mw ", "ÆŒ", "Ш Ж "};
    for (std::size_t at = 0; at < seats.size(); ++at) {
        std::string& name = seats[at].name = {};
        while (name.size() + parts.at(at).size() <= longest_name_bytes) name += parts.at(at);
        name.resize(longest_name_bytes, 'M');
    }
    return seats;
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
            session->protocol().act(session->pending().seat, Field(Json{{"type", step}}), events);
        } else if (step.contains("type")) {
            session->protocol().act(session->pending().seat, Field(step), events);
        } else {
            session->protocol().resolve(Field(step), events);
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
