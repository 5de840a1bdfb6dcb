#include "catan/editor/editor.hpp"

#include <algorithm>

#include "catan/editor/draft_scene.hpp"
#include "catan/editor/palette.hpp"
#include "catan/rules/maps/blueprint.hpp"
#include "catan/rules/maps/land.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/session/maps.hpp"
#include "core/spelling.hpp"
#include "ui/gestures.hpp"
#include "ui/widgets.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float editor_margin = 12;
constexpr float tools_width = 316;
constexpr float tools_height = 516;
constexpr float status_height = 62;
constexpr float widest_status = 820;
constexpr ui::Icon redo_icon{"\uf01e"};

struct EditorPlaces {
    explicit EditorPlaces(Rect screen) : canvas(screen.inset(editor_margin)) {
        tools = canvas.cut_left(tools_width, editor_margin).cut_top(tools_height);
        status = Rect::around(canvas.cut_bottom(status_height).centre(),
                              std::min(canvas.width, widest_status), status_height);
    }

    Rect canvas;
    Rect tools;
    Rect status;
};

Message advice_for(EditorPage page) {
    switch (page) {
        case EditorPage::land:
            return msg("Click or drag on the sea to paint. Shuffled land gets a new terrain in every game.");
        case EditorPage::numbers:
            return msg("Click a hex to give it a number, or to leave that to the shuffle.");
        default: return msg("Click the coast to put a harbor there.");
    }
}

class IslandEditor final : public MapEditor {
public:
    IslandEditor(scene::Stage& stage, const Map& map, std::string own_id)
        : stage_(stage),
          draft_(map),
          canvas_(map),
          painter_(stage.camera(), canvas_, draft_),
          scene_(stage, canvas_),
          saved_(map),
          own_id_(std::move(own_id)),
          seats_follow_land_(map.hexes.empty()) {
        follow_draft();
        saved_ = draft_.map();
    }

    bool run(ui::Kit& kit) override {
        const EditorPlaces places(ui::screen(kit));
        const bool done = run_tools(kit, places.tools);
        run_status(kit, places.status);
        pointed_ = page_ == EditorPage::about ? Spot{} : painter_.run(kit, places.canvas, tool());
        stage_.camera().steer(ui::table_pointer(kit));
        follow_draft();
        return run_question(kit) || done;
    }

    void draw(render::DrawList& list) const override { scene_.draw(list, pointed_, fault_); }
    scene::Extent extent() const override { return scene_.extent(); }
    Rect free_area(Rect screen) const override { return EditorPlaces(screen).canvas; }
    bool has_unsaved_changes() const override { return draft_.map() != saved_; }
    const std::string& map_to_choose() const override { return to_choose_; }

private:
    enum class Asking : std::uint8_t { nothing, leave, remove };

    Brush& tool() { return tools_.at(static_cast<std::size_t>(page_)); }

    /// Brings the scene and the verdict up to date.
    void follow_draft() {
        const Map& map = draft_.map();
        if (judged_ == map) return;
        if (!judged_ || judged_->hexes != map.hexes || judged_->harbors != map.harbors) {
            if (judged_) stage_.play("road");
            if (seats_follow_land_) draft_.set_seats(min_seats, std::max(min_seats, most_seats_for(map)));
            scene_.show(map);
            sampling_ = false;
        }
        news_ = {};
        fault_ = find_map_fault(map);
        judged_ = map;
    }

    bool run_tools(ui::Kit& kit, Rect panel) {
        ui::panel(kit, panel);
        panel = panel.inset(ui::padding);
        run_history(kit, panel.cut_top(ui::small_height, ui::gap));
        auto page = static_cast<int>(page_);
        if (ui::segmented(kit, "editor.page", panel.cut_top(36, ui::gap),
                          {msg("Land"), msg("Numbers"), msg("Harbors"), msg_in("map", "About")}, page)) {
            page_ = static_cast<EditorPage>(page);
            painter_.forget_refusal();
        }
        const Rect play_row = panel.cut_bottom(ui::button_height, ui::gap);
        const Rect save_row = panel.cut_bottom(ui::small_height, ui::padding);
        page_ == EditorPage::about ? run_about(kit, panel) : run_brushes(kit, panel);
        return run_exits(kit, save_row, play_row);
    }

    void run_history(ui::Kit& kit, Rect row) {
        const auto step = [&](std::string_view id, ui::Icon icon, const Message& tip, ui::Key key,
                              Phrase refusal) {
            return ui::button(kit, id, row.cut_left(40, 4), icon,
                              {.refusal = refusal, .tip = tip, .key = key});
        };
        ui::text(kit, row.cut_left(row.width - 84), msg("Map editor"), {Font::heading});
        if (step("editor.undo", ui::icon::undo, msg("Undo"), ui::Key::z,
                 draft_.can_undo() ? Phrase{} : phrase("There is nothing to undo.")))
            draft_.undo();
        if (step("editor.redo", redo_icon, msg("Redo"), ui::Key::y,
                 draft_.can_redo() ? Phrase{} : phrase("There is nothing to redo.")))
            draft_.redo();
    }

    void run_brushes(ui::Kit& kit, Rect area) {
        run_palette(kit, stage_.assets(), area, page_, tool());
        const ui::ButtonStyle needs_land{.refusal = draft_.map().hexes.empty() ? msg("There is no land yet.")
                                                                               : Message{}};
        if (page_ == EditorPage::land &&
            ui::button(kit, "editor.clear", area.cut_top(ui::small_height, ui::gap), msg("Start again"),
                       needs_land))
            draft_.clear();
        if (page_ == EditorPage::harbors &&
            ui::button(kit, "editor.spread", area.cut_top(ui::small_height, ui::gap),
                       msg("Spread harbors round the coast"), needs_land))
            draft_.place_harbors_evenly();
        ui::paragraph(kit, area, advice_for(page_), {Font::caption, ui::color::muted});
    }

    void run_about(ui::Kit& kit, Rect area) {
        const auto field = [&](std::string_view id, const Message& label, std::string& text,
                               std::size_t bytes) {
            ui::text(kit, area.cut_top(22), label, {Font::label, ui::color::accent});
            ui::text_field(kit, id, area.cut_top(38, ui::gap), text, bytes);
        };
        field("editor.title", msg_in("map", "Name"), draft_.title(), longest_map_title_bytes);
        field("editor.blurb", msg("Description"), draft_.blurb(), longest_map_blurb_bytes);
        const auto seats = [&](std::string_view id, const Message& label, int& count, ui::Range range) {
            Rect row = area.cut_top(ui::small_height, 6);
            if (ui::stepper(kit, id, row.cut_right(112, ui::gap), number(count), count, range))
                seats_follow_land_ = false;
            ui::text(kit, row, label);
        };
        int fewest = draft_.map().fewest_seats;
        int most = draft_.map().most_seats;
        seats("editor.fewest", msg("Fewest players"), fewest, {min_seats, most, 1});
        seats("editor.most", msg("Most players"), most, {fewest, max_seats, 1});
        draft_.set_seats(fewest, most);
        if (!own_id_.empty() &&
            ui::button(kit, "editor.delete", area.cut_bottom(ui::small_height),
                       ui::with_icon(ui::icon::trash, msg("Delete this map")), {Tone::quiet}))
            asking_ = Asking::remove;
    }

    bool run_exits(ui::Kit& kit, Rect save_row, Rect play_row) {
        if (ui::button(kit, "editor.close", save_row.column(0, 2), msg("Close")) ||
            (asking_ == Asking::nothing && ui::take_key(kit, ui::Key::escape))) {
            if (!has_unsaved_changes()) return true;
            asking_ = Asking::leave;
        }
        const Message nameless = trimmed(draft_.map().title).empty() ? msg("It needs a name.") : Message{};
        if (ui::button(kit, "editor.save", save_row.column(1, 2), msg("Save"), {.refusal = nameless}) ||
            (nameless.empty() && ui::take_with_control(kit, ui::Key::s)))
            save();
        return ui::button(kit, "editor.play", play_row, msg("Save and play"),
                          {Tone::primary, fault_ ? verdict() : nameless}) &&
               save();
    }

    Message verdict() const {
        if (draft_.map().hexes.empty()) return msg("Paint some land to begin.");
        if (fault_) return msg("It cannot be played yet: {cause}.", {{"cause", fault_->cause}});
        const Map& map = draft_.map();
        const Message size =
            listed({msg_n("{count} hex", "{count} hexes", static_cast<int>(map.hexes.size())),
                    msg_n("{count} harbor", "{count} harbors", static_cast<int>(map.harbors.size()))});
        if (map.fewest_seats == map.most_seats)
            return msg("Ready for {players} players, with {size}.",
                       {{"players", map.most_seats}, {"size", size}});
        return msg("Ready for {fewest} to {most} players, with {size}.",
                   {{"fewest", map.fewest_seats}, {"most", map.most_seats}, {"size", size}});
    }

    void run_status(ui::Kit& kit, Rect bar) {
        ui::panel(kit, bar);
        bar = bar.inset(ui::padding, 4);
        const Rect button = Rect::around(bar.cut_right(136, ui::padding).centre(), 136, ui::button_height);
        if (ui::button(kit, "editor.sample", button, sampling_ ? msg("Show my map") : msg("Try a shuffle"),
                       {.refusal = fault_ && !sampling_ ? verdict() : Message{}}))
            toggle_sample();
        const Message& refused = painter_.refusal();
        const bool bad = !refused.empty() || (news_.empty() ? fault_.has_value() : has_unsaved_changes());
        const bool blank = draft_.map().hexes.empty();
        ui::text(kit, bar.cut_left(26),
                 blank ? ui::icon::pencil
                 : bad ? ui::icon::warning
                       : ui::icon::check,
                 {Font::strong, blank ? ui::color::accent
                                : bad ? ui::color::loss
                                      : ui::color::gain});
        const Message words = !refused.empty() ? refused : !news_.empty() ? news_ : verdict();
        const float height = ui::paragraph_height(kit, words, bar.width, Font::label);
        ui::paragraph(kit, Rect::around(bar.centre(), bar.width, std::min(height, bar.height)), words,
                      {Font::label});
    }

    void toggle_sample() {
        sampling_ = !sampling_;
        if (!sampling_) return scene_.show(draft_.map());
        scene_.show(Blueprint(draft_.map()).shuffled(Random(++samples_)));
        stage_.play("shuffle");
    }

    bool save() {
        painter_.forget_refusal();
        draft_.title() = std::string(trimmed(draft_.title()));
        draft_.blurb() = std::string(trimmed(draft_.blurb()));
        follow_draft();
        try {
            own_id_ = save_own_map(draft_.map(), own_id_);
        } catch (const Error& error) {
            news_ = msg("The map could not be saved: {cause}.", {{"cause", error.message()}});
            return false;
        }
        saved_ = draft_.map();
        to_choose_ = own_id_;
        news_ = fault_ ? msg("Saved, though it cannot be played yet.") : msg("Saved.");
        return true;
    }

    bool run_question(ui::Kit& kit) {
        if (asking_ == Asking::nothing) return false;
        const bool removes = asking_ == Asking::remove;
        const std::optional<bool> answer = ui::confirm(
            kit, removes ? ui::Question{msg("Delete this map?"),
                                        msg("Games that were saved on it will still open."), msg("Delete")}
                         : ui::Question{msg("Close without saving?"),
                                        msg("Your changes to this map will be lost."), msg("Close")});
        if (answer) asking_ = Asking::nothing;
        return answer == true && (!removes || remove());
    }

    bool remove() {
        try {
            delete_own_map(own_id_);
        } catch (const Error& error) {
            news_ = msg("The map could not be deleted: {cause}.", {{"cause", error.message()}});
            return false;
        }
        to_choose_ = automatic_map;
        return true;
    }

    scene::Stage& stage_;
    MapDraft draft_;
    Canvas canvas_;
    Painter painter_;
    DraftScene scene_;
    Map saved_;
    std::string own_id_;  ///< It is empty until the map has a file of the player's.
    std::string to_choose_;
    bool seats_follow_land_;
    std::optional<Map> judged_;
    std::optional<MapFault> fault_;
    Message news_;
    EditorPage page_ = EditorPage::land;
    std::array<Brush, 3> tools_{brush::Land{}, brush::Number{}, brush::Port{}};
    Spot pointed_;
    Asking asking_ = Asking::nothing;
    bool sampling_ = false;
    std::uint64_t samples_ = 0;
};

}  // namespace

std::unique_ptr<MapEditor> make_map_editor(scene::Stage& stage, const std::string& id, int seats) {
    const auto said = [&](const Message& words) { return words.in(stage.language()); };
    if (id.empty()) return std::make_unique<IslandEditor>(stage, Map{.title = said(msg("My island"))}, "");
    Map map = id == automatic_map ? standard_edition(seats).blueprint.map() : load_map(id);
    const std::vector<MapChoice> choices = list_maps();
    const auto choice = std::ranges::find(choices, id, &MapChoice::id);
    if (choice != choices.end() && choice->own) return std::make_unique<IslandEditor>(stage, map, id);
    map.title = said(msg("Copy of {title}", {{"title", from_data(map.title)}}));
    map.blurb.clear();
    return std::make_unique<IslandEditor>(stage, map, "");
}

}  // namespace parlor::catan
