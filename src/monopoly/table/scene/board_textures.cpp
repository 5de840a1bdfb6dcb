#include "monopoly/table/scene/board_textures.hpp"

#include <fmt/core.h>

#include <memory>

#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

std::shared_ptr<render::AssetGroup> group_for(render::Assets& assets, const Edition& edition,
                                              const Language& language, Money salary) {
    // The menu shows the standard board, which would otherwise be painted at each return to it.
    if (edition.fingerprint == standard_edition().fingerprint && language.code().empty() &&
        salary == Options{}.salary)
        return assets.lasting_group();
    return assets.group(fmt::format("edition {} {} {}", edition.fingerprint, language.code(), salary));
}

}  // namespace

BoardTextures::BoardTextures(render::Assets& assets, const Edition& edition, const Language& printed_in,
                             Money salary)
    : language(printed_in), group(group_for(assets, edition, printed_in, salary)) {
    constexpr int board_pixels = 4096;
    // The textures may outlive the game, so they paint from their own copy of its edition.
    const auto kept = std::make_shared<const Edition>(edition);
    const auto printed = [&](std::string_view what, int which, std::function<render::Image()> paint) {
        return assets.texture(*group, fmt::format("print {} {}", what, which), render::Texture::Use::scene,
                              std::move(paint));
    };
    board = printed("board", 0, [kept, printed_in, salary] {
        return paint_board(*kept, board_pixels, printed_in, salary);
    });
    mortgage_veil = printed("veil", 0, [kept] { return paint_mortgage_veil(kept->theme); });
    title = printed("title", 0,
                    [kept, printed_in] { return paint_title(kept->theme, felt_title_size, printed_in); });
    for (const Deck deck : both_decks) {
        const auto at = static_cast<int>(deck);
        card_backs.at(at) = printed(
            "card back", at, [kept, printed_in, deck] { return paint_card_back(*kept, deck, printed_in); });
        for (int card = 0; card < cards_per_deck; ++card) {
            card_faces.at(at).at(card) = printed(
                "card", at * cards_per_deck + card,
                [kept, printed_in, deck, card] { return paint_card_face(*kept, deck, card, printed_in); });
        }
    }
    for (int rank = 0; rank < bill_ranks; ++rank) {
        bills.at(rank) = printed("bill", rank, [kept, printed_in, rank] {
            return paint_bill(kept->theme, rank, bill_values.at(rank), printed_in);
        });
    }
    for (const Square deed : edition.board.deeds) {
        deed_faces.at(deed) = printed(
            "deed", deed, [kept, printed_in, deed] { return paint_deed(*kept, deed, false, printed_in); });
        deed_backs.at(deed) = printed("deed back", deed, [kept, printed_in, deed] {
            return paint_deed(*kept, deed, true, printed_in);
        });
    }
}

render::TextureId BoardTextures::house_count(render::Assets& assets, int houses) const {
    return assets.texture(*group, fmt::format("houses {}", houses), render::Texture::Use::scene,
                          [houses, printed_in = language] { return paint_house_count(houses, printed_in); });
}

render::TextureId BoardTextures::tag(render::Assets& assets, const RentTag& shown) const {
    return assets.texture(
        *group, fmt::format("tag {} {} {}", shown.color, static_cast<int>(shown.kind), shown.figure),
        render::Texture::Use::scene, [shown, printed_in = language] {
            return paint_tag({scene::seat_color(shown.color).rgb, scene::seat_symbol(shown.color), shown.kind,
                              shown.figure},
                             printed_in);
        });
}

}  // namespace parlor::monopoly
