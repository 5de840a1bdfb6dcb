#include "monopoly/table/table.hpp"

#include <utility>

#include "monopoly/art/layout.hpp"
#include "monopoly/session/kind.hpp"
#include "monopoly/table/beats.hpp"
#include "monopoly/table/board_scene.hpp"
#include "monopoly/table/hud.hpp"
#include "monopoly/table/narrator.hpp"
#include "monopoly/table/tokens.hpp"

namespace parlor::monopoly {
namespace {

using OwnSession = SessionOf<Game, Edition>;

constexpr float die_edge = 0.42F;
/// Above this speed, the small sounds would be a rattle.
constexpr float quiet_speed = 3;

class MonopolyTable final : public scene::Table, private Timeline::Presenter {
public:
    MonopolyTable(scene::Stage& stage, std::unique_ptr<Session> session)
        : stage_(stage),
          session_(std::move(session)),
          match_(dynamic_cast<OwnSession&>(*session_).match()),
          cast_{session_->setup(), match_.rules(), dynamic_cast<OwnSession&>(*session_).content()},
          tray_(stage, layout::tray_centre, die_edge, match_.state().dice),
          board_(stage, cast_),
          narrator_(cast_, log_),
          director_(match_, cast_.setup, tray_, *this) {
        retell_history();
    }

    const Session& session() const override { return *session_; }
    scene::DiceTray& tray() override { return tray_; }
    float reach() const override { return layout::board_half + 0.1F; }

    scene::Viewpoint showcase() const override {
        return {.yaw = 14, .pitch = 46, .zoom = 4.4F, .pan = layout::centre(start_square) - 0.4F};
    }

    void update(float seconds, scene::Pace pace) override {
        speed_ = pace.speed;
        log_.advance(seconds);
        if (const std::optional<Action> move = automatic_move()) {
            director_.act(*move);
        } else {
            director_.update(seconds, pace);
        }
    }

    void skip() override { director_.skip(); }

    void adjourn() override {
        skip();
        panels_ = {};
        require(match_.adjourn());
    }

    bool animating() const override { return !director_.timeline().idle(); }

    bool waiting() const override {
        if (animating()) return director_.timeline().held();
        return session_->over() || (director_.asked() && !automatic_move());
    }

    bool only_bots_left() const override {
        for (int at = 0; at < match_.state().seats; ++at) {
            if (cast_.human(seat_at(at)) && director_.timeline().shown().playing(seat_at(at))) return false;
        }
        return true;
    }

    void draw(render::DrawList& list) const override {
        board_.draw(list, director_.timeline().shown(), director_.timeline().current(), lit_);
        tray_.draw(list);
    }

    void hud(ui::Kit& kit, const scene::HudAreas& areas, bool paused) override {
        if (director_.asked() && prepared_for_ != match_.progress()) {
            prepared_for_ = match_.progress();
            if (std::exchange(last_asked_, director_.asked()) != director_.asked()) kit.change_meaning();
            prepare_panels(panels_, cast_.rules, match_.state());
        }
        Desk desk{
            kit,   stage_.assets(), cast_, director_, panels_, match_.state(), director_.timeline().shown(),
            paused};
        const ui::TablePointer& pointer = kit.table_pointer();
        const bool reading = showing<event::CardDrawn>(director_.timeline().current()) != nullptr;
        run_hud(
            desk, areas, log_,
            pointer.present && !pointer.dragging && !reading ? board_.square_at(pointer.pixel) : no_square);
        lit_ = desk.lit;
    }

private:
    /// Fills the log of a loaded game.
    void retell_history() {
        narrator_.begin(match_.start().state);
        Match<Game> retold(match_.rules(), match_.start(), cast_.setup.seed);
        retold.listen(&narrator_);
        for (const auto& step : match_.log()) retold.redo(step);
    }

    std::optional<Action> automatic_move() const {
        return director_.asked() && !panels_.managing ? panels_.agent.move(cast_.rules, match_.state())
                                                      : std::nullopt;
    }

    scene::Timing timing_of(const Event& event) const override {
        return timing_for(cast_, event, tray_.seconds());
    }

    void on_advance(const Moment& moment, float earlier) override {
        if (showing<event::Rolled>(&moment) != nullptr) tray_.show(moment.time);
        const auto* move = showing<event::Moved>(&moment);
        if (move == nullptr) return;
        const auto hops = static_cast<int>(hops_by(moment, moment.time));
        const bool heard =
            hops == std::abs(move->steps) || (speed_ < quiet_speed && std::abs(move->steps) <= 12);
        if (heard && hops > static_cast<int>(hops_by(moment, earlier))) {
            const glm::vec3 at = token_pose(moment.after, &moment, move->seat).at;
            stage_.play("hop", {at.x, at.z});
        }
    }

    void on_contact(const Moment& moment, bool skipped) override {
        narrator_.tell(moment.event, moment.after, director_.reason());
        if (showing<event::AuctionOpened>(&moment) != nullptr) {
            panels_.agent.forget();
            panels_.bid_of = Seat::none;
        }
        const Cue cue = cue_for(cast_, moment.event, moment.after);
        const bool hushed = speed_ >= quiet_speed && showing<event::TurnStarted>(&moment) != nullptr;
        if (!skipped && !hushed && !cue.name.empty()) {
            stage_.play(cue.name, cue.square == no_square ? glm::vec2{} : layout::centre(cue.square));
        }
    }

    scene::Stage& stage_;
    std::unique_ptr<Session> session_;
    Match<Game>& match_;
    Cast cast_;
    scene::DiceTray tray_;
    BoardScene board_;
    scene::GameLog log_;
    Narrator narrator_;
    scene::Director<Game> director_;
    PanelState panels_;
    std::optional<Progress> prepared_for_;
    std::optional<Seat> last_asked_;
    SquareSet lit_;
    float speed_ = 1;
};

}  // namespace

scene::GameModule game_module() {
    return {&game_kind(),
            [](scene::Stage& stage, std::unique_ptr<Session> session) -> std::unique_ptr<scene::Table> {
                return std::make_unique<MonopolyTable>(stage, std::move(session));
            }};
}

}  // namespace parlor::monopoly
