#include "app/setup/length_card.hpp"

#include "app/setup/option_rows.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

Message pace_text(const GameKind& kind, const Setup& setup) {
    const TurnPace pace = turn_pace(kind, setup);
    if (setup.humans() == setup.everyone()) return msg("At {seconds} s a turn.", {{"seconds", pace.person}});
    if (setup.humans().empty()) return msg("At {seconds} s a turn.", {{"seconds", pace.bot}});
    return msg("At {person} s a turn for a person, and {bot} s for a bot.",
               {{"person", pace.person}, {"bot", pace.bot}});
}

void draw_fault(ui::Kit& kit, Rect card, const Message& fault) {
    ui::fill(kit, card, ui::mix(ui::color::well, ui::color::loss, 0.12F), 10);
    ui::explain(kit, card, fault);
    card = card.inset(10, 6);
    ui::text(kit, card.cut_top(30), ui::with_icon(ui::icon::warning, msg("This cannot be played")),
             {Font::strong});
    ui::paragraph(kit, card, ui::in_two_lines(kit, fault, card.width, Font::caption),
                  {Font::caption, ui::color::loss});
}

void offer_limit(ui::Kit& kit, Rect rect, const OptionSpec& spec, int value, Setup& setup) {
    const Message label =
        msg("Set {option} to {value}", {{"option", spec.label}, {"value", value_text(spec, value)}});
    if (ui::button(kit, "length.limit", rect, label, {.tip = spec.help}))
        setup.options.find(spec.name)->second = value;
}

}  // namespace

void LengthCard::follow(ui::Kit& kit, const Setup& setup, const Message& fault) {
    fault_ = fault;
    const bool playable = fault.empty();
    if (!playable) meter_.stop();
    reading_ = playable ? meter_.read(setup) : LengthMeter::Reading{.complete = true};
    if (reading_.length || reading_.complete) shown_ = reading_.length;
    if (!reading_.complete) ui::keep_drawing(kit);
}

Message LengthCard::headline() const {
    if (shown_) return length_headline(*shown_);
    return reading_.complete ? msg("Length unknown") : msg("Timing…");
}

Message LengthCard::detail() const {
    if (!reading_.failure.empty()) return msg("The bots could not play it.");
    return reading_.length ? length_spread(*reading_.length) : msg("Bots are playing by these rules…");
}

void LengthCard::run(ui::Kit& kit, Rect card, Setup& setup) {
    if (!fault_.empty()) return draw_fault(kit, card, fault_);
    const std::optional<GameLength>& length = reading_.length;
    const bool warns = length && length->runs_long();
    ui::fill(kit, card, ui::mix(ui::color::well, ui::color::loss, warns ? 0.12F : 0), 10);
    card = card.inset(10, 6);
    Rect top = card.cut_top(34);
    if (const std::optional<OptionLimit> limit =
            length ? proposed_limit(kind_, setup.options, *length) : std::nullopt)
        offer_limit(kit, top.cut_right(156, ui::gap).inset(0, 1), kind_.options.spec(limit->option),
                    limit->value, setup);
    ui::text(kit, top.cut_left(18, 4), warns ? ui::icon::warning : ui::icon::hourglass,
             {Font::caption, warns ? ui::color::loss : ui::color::accent});
    ui::text(kit, top, headline(), {Font::strong, reading_.complete ? ui::color::text : ui::color::muted});
    if (!reading_.failure.empty()) ui::explain(kit, card, reading_.failure);
    if (length) {
        ui::explain(kit, card,
                    msg_n("Bots played {count} game by these rules, with Medium in the place of a person, "
                          "Hard or Expert. "
                          "Its turns are counted at this pace, and yours may be quicker or slower.",
                          "Bots played {count} games by these rules, with Medium in the place of a person, "
                          "Hard or Expert. "
                          "Their turns are counted at this pace, and yours may be quicker or slower.",
                          length->games));
    }
    ui::text(kit, card.cut_top(17), detail(), {Font::caption, warns ? ui::color::loss : ui::color::muted});
    ui::text(kit, card, pace_text(kind_, setup), {Font::caption, ui::color::muted});
}

}  // namespace parlor::app
