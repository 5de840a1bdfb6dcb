// The action card during a trade.
#include <string>
#include <variant>

#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;
using ui::Tone;

/// What the bot has said of this draft; empty if it was not asked about it.
Message bot_reply_to(const PanelContext& context, const Offer& draft) {
    if (context.open_question == TableTypes::Question{TermsQuestion{draft}}) return msg("Let me think…");
    const std::optional<TermsAnswer>& answer = context.panels.terms;
    if (answer && answer->terms.value_or(answer->draft) == draft) return terms_reply(*answer);
    const std::optional<Remark>& refusal = context.panels.remark;
    return refusal && context.panels.last_offer == draft ? refusal->words : Message{};
}

void add_terms_query(PanelContext& context, PromptSheet& sheet, const Offer& draft) {
    if (const Message reply = bot_reply_to(context, draft); !reply.empty()) sheet.remark({draft.to, reply});
    sheet.row(ui::small_height, [&context, draft](Rect rect) {
        const bool thinking =
            context.open_question && std::holds_alternative<TermsQuestion>(*context.open_question);
        if (ui::button(context.kit, "trade.terms", rect, msg("What would it take?"),
                       {.refusal = thinking ? Message(disabled::bot_is_thinking) : context.busy_or_bad_sum(),
                        .tip = tooltip::ask_for_terms}))
            context.question = TermsQuestion{draft};
    });
}

}  // namespace

void add_draft(PanelContext& context, PromptSheet& sheet) {
    PARLOR_ASSERT(context.panels.draft.has_value());
    const Offer draft = *context.panels.draft;
    const auto* trade = context.live.waiting_for<task::Trade>();
    const bool countering = trade != nullptr;
    const Offer start = countering ? trade->offer.turned_round() : Offer{draft.from, draft.to};
    const bool untouched = draft == start && ui::number_refusal(context.kit).empty();
    ui::prefer_focus(context.kit,
                     countering ? "trade.cancel" : "trade.with." + std::to_string(index(draft.to)));

    sheet.header(draft.from,
                 countering ? msg_n("{count} counter left", "{count} counters left", trade->counters_left)
                            : msg("Making an offer"));
    if (context.game.seating[draft.to].controller.is_bot()) add_terms_query(context, sheet, draft);
    sheet.main_row([&context, draft, countering, untouched](Rect rect) {
        if (!countering) {
            context.button("offer", rect, msg("Make the offer"),
                           {.verb = Verb::offer, .to = draft.to, .give = draft.give, .get = draft.get},
                           Tone::primary);
        } else if (untouched) {
            ui::button(context.kit, "counter", rect, msg("Send the counteroffer"),
                       {Tone::primary, disabled::terms_unchanged});
        } else {
            context.button("counter", rect, msg("Send the counteroffer"),
                           {.verb = Verb::counter, .give = draft.give, .get = draft.get}, Tone::primary);
        }
    });
    sheet.second_row([&context, start, countering, untouched](Rect rect) {
        if (ui::button(context.kit, "trade.cancel", rect.column(0, 2), msg("Cancel")) ||
            ui::take_key(context.kit, ui::Key::escape))
            context.panels.draft.reset();
        const Phrase pointless = countering ? disabled::already_their_terms : disabled::nothing_to_clear;
        if (ui::button(context.kit, countering ? "trade.restore" : "trade.clear", rect.column(1, 2),
                       countering ? msg("Their terms") : msg("Clear"),
                       {.refusal = untouched ? pointless : Phrase{}})) {
            ui::drop_typed_numbers(context.kit);
            context.panels.draft = start;
        }
    });
}

void add_answers(PanelContext& context, PromptSheet& sheet, const task::Trade& trade) {
    sheet.header(trade.offer.to, msg("An offer for you"));
    ui::prefer_focus(context.kit, "reject");
    // Enter, pressed for a roll, must not sign a deal.
    if (!context.paused) ui::take_key(context.kit, ui::Key::enter);
    sheet.main_row([&context](Rect rect) {
        context.button("accept", rect, msg("Accept"), {Verb::accept}, Tone::primary);
    });
    sheet.second_row([&context, trade](Rect rect) {
        context.button("reject", rect.column(0, 2), msg("Decline"), {Verb::reject});
        const Message refusal = trade.counters_left > 0 ? context.busy() : context.refusal({Verb::counter});
        if (ui::button(context.kit, "trade", rect.column(1, 2), msg_in("answer to an offer", "Counter"),
                       {.refusal = refusal, .key = ui::Key::t}))
            context.open_trade(trade.offer.turned_round());
    });
}

}  // namespace parlor::monopoly
