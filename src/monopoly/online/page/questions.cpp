#include "monopoly/online/page/questions.hpp"

#include <nlohmann/json.hpp>

#include "monopoly/online/page/writer.hpp"
#include "monopoly/session/values.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/prompts.hpp"

namespace parlor::monopoly {
namespace {

Thinking<Json> plan_for_page(Money wanted, const Match<Game>& match, const Codec& codec, const Setup& setup,
                             const Catalog& language) {
    return [think = Hosted::think_about(RaisingQuestion{wanted}, match, setup), state = match.state(), codec,
            seating = Seating{.seats = setup.seats}, words = &language](const std::stop_token& stop) {
        const auto answer = std::get<RaisingAnswer>(think(stop));
        const Message text = answer.plan.empty() ? raising_refusal(codec.rules(), state, answer.wanted)
                                                 : explain_raising({seating, codec.rules(), codec.content()},
                                                                   state, answer.plan);
        Json json{{"text", text.in(*words)}, {"plan", Json::array()}};
        for (const Action& step : answer.plan) json["plan"].push_back(codec.write(step));
        return json;
    };
}

Thinking<Json> terms_for_page(const Field& field, const Match<Game>& match, const Codec& codec,
                              const Setup& setup, const Catalog& language) {
    const State& state = match.state();
    const std::optional<Offer> draft = offer_in(state, match.pending().seat, codec.read_action(field));
    const auto think = draft ? Hosted::think_about(TermsQuestion{*draft}, match, setup) : nullptr;
    if (!think) field.fail(msg("expected an offer or a counter to a bot that is still playing"));
    return [think, words = &language](const std::stop_token& stop) {
        const auto answer = std::get<TermsAnswer>(think(stop));
        Json json{{"text", terms_reply(answer).in(*words)}};
        if (answer.terms) json["terms"] = offer_json(*answer.terms);
        return json;
    };
}

}  // namespace

Thinking<Json> answer_for_page(const Field& question, const Match<Game>& match, const Codec& codec,
                               const Setup& setup, const Catalog& language) {
    question.allow_only({"raise", "terms"});
    const std::optional<Field> wanted = question.find("raise");
    const std::optional<Field> draft = question.find("terms");
    if (wanted.has_value() == draft.has_value()) question.fail(msg("expected either raise or terms"));
    return draft ? terms_for_page(*draft, match, codec, setup, language)
                 : plan_for_page(wanted->integer(1, most_cash), match, codec, setup, language);
}

}  // namespace parlor::monopoly
