#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "ui/internal/kit_state.hpp"

namespace parlor::ui {
namespace {

/// How near a widget must be to one that has gone, for the focus to take up from there.
constexpr float resume_reach = 48;

constexpr std::array<std::pair<Key, glm::vec2>, 4> arrows{
    {{Key::left, {-1, 0}}, {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}}};

template <class Value>
const Stop* find_stop(const std::vector<Stop>& stops, Value Stop::* member, const Value& value) {
    const auto found = std::ranges::find(stops, value, member);
    return found == stops.end() ? nullptr : &*found;
}

}  // namespace

void Kit::add_stop(std::string_view id, Stop::Kind kind, Rect rect) {
    stops.push_back({std::string(id), kind, rect, clip(), list});
}

void Kit::focus_on(const Stop* stop) {
    if (stop == nullptr) return;
    focus.on = *stop;
    focus.lost.reset();
    focus.across = 0.5F;
    focus.in_use = focus.points = focus.must_reveal = gliding = true;
}

void Kit::drop_focus() {
    focus.on = {};
    focus.lost.reset();
}

const Stop* Kit::board_stop() const {
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return nearest_stop(stops, focus.last_on_board.value_or(glm::vec2{pixels.x, pixels.y} / (2 * scale)),
                        true);
}

const Stop* Kit::first_stop() const {
    if (!drawn.targets.empty()) return board_stop();
    if (focus.lost) {
        const Stop* near = nearest_stop(stops, focus.lost->centre(), false);
        if (near != nullptr && glm::distance(near->rect.centre(), focus.lost->centre()) < resume_reach)
            return near;
    }
    if (const Stop* preferred = find_stop(stops, &Stop::id, focus.preferred)) return preferred;
    return find_stop(stops, &Stop::kind, Stop::Kind::control);
}

void Kit::move_focus() {
    if (layer != top_layer) {
        // Each modal has a focus of its own, and gives back that of what it covered.
        focus.beneath.resize(top_layer);
        focus.beneath.push_back(focus.on);
        focus.beneath.resize(layer + 1);
        drop_focus();
        focus.on = focus.beneath.back();
        return;
    }
    if (!drawn.targets.empty())
        std::erase_if(stops, [](const Stop& stop) { return stop.kind == Stop::Kind::sight; });
    if (const Stop* same = find_stop(stops, &Stop::id, focus.on.id)) {
        focus.on = *same;
        if (same->on_board()) focus.last_on_board = same->rect.centre();
    } else if (has_focus()) {
        focus.lost = std::exchange(focus.on, {}).rect;
    }

    const bool targets_came =
        !std::exchange(focus.had_targets, !drawn.targets.empty()) && !drawn.targets.empty();
    // One kind of piece can follow another without a frame between them.
    if (focus.in_use && (targets_came || (focus.lost && !drawn.targets.empty()))) focus_on(board_stop());
    if (!pressed.empty())
        follow_focus_keys(find_stop(stops, &Stop::id, typing.empty() ? focus.on.id : typing));
}

void Kit::follow_focus_keys(const Stop* from) {
    if (!typing.empty()) {
        if (pressed.has(Key::enter)) {
            drop_focus();
            if (from != nullptr) focus.lost = from->rect;
        }
        if (!pressed.has(Key::tab) && !pressed.has(Key::up) && !pressed.has(Key::down)) return;
        edited.clear();
    }
    if (pressed.has(Key::tab)) {
        const Stop* next = from == nullptr ? first_stop() : next_stop(stops, *from, held.has(Key::shift));
        focus_on(next != nullptr && next->on_board() ? board_stop() : next);
    }
    for (const auto& [key, direction] : arrows) {
        if (pressed.has(key)) focus_on(from == nullptr ? first_stop() : stop_toward(stops, *from, direction));
    }
    if (pressed.has(Key::b) && !on_field()) focus_on(board_stop());
    if (pressed.has(Key::enter) && from == nullptr && !drawn.targets.empty()) focus_on(board_stop());
    // Where the screen has no use for Space, it does what Enter would.
    if (pressed.has(Key::space) && from != nullptr && from->kind == Stop::Kind::control) {
        for (const bool down : {false, true}) events.push_front({KeyChanged{Key::enter, down}, event_time});
    }
}

const std::string& focus(const Kit& kit) {
    return kit.focus.on.id;
}

void prefer_focus(Kit& kit, std::string_view id) {
    if (kit.live() && kit.focus.preferred.empty()) kit.focus.preferred = id;
}

int take_sideways(Kit& kit) {
    return static_cast<int>(kit.pressed.take(Key::right)) - static_cast<int>(kit.pressed.take(Key::left));
}

void scrub(Kit& kit, int steps) {
    const int way = ui::take_sideways(kit);
    if (way == 0) return;
    Kit::Focus& focus = kit.focus;
    focus.across = std::clamp(focus.across + static_cast<float>(way) / static_cast<float>(steps), 0.0F, 1.0F);
    focus.points = true;
    ui::keep_drawing(kit);
}

}  // namespace parlor::ui
