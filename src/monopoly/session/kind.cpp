#include "monopoly/session/kind.hpp"

#include "core/files.hpp"
#include "match/coded_session.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/options.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {
namespace {

template <class Source>
std::unique_ptr<Session> open(const GameKind& kind, const Setup& setup, Source source) {
    return std::make_unique<CodedSession<Game, Codec>>(kind, setup, source);
}

}  // namespace

const GameKind& game_kind() {
    static const GameKind kind{.id = "monopoly",
                               .title = standard_edition().theme.title,
                               .blurb = "Buy, build and trade in a harbor town, by the rules of Monopoly.",
                               .options = {option_specs(), resource_path("data/monopoly/presets.json")},
                               .start = open<const Field*>,
                               .resume = open<const Field&>};
    return kind;
}

}  // namespace parlor::monopoly
