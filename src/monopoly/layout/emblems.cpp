#include "monopoly/layout/emblems.hpp"

#include <algorithm>
#include <array>

namespace parlor::monopoly::art {
namespace {

void add_arc(Outline& outline, glm::vec2 centre, float radius, float from_turns, float to_turns) {
    constexpr float steps = 32;
    for (int i = 0; i <= steps; ++i) {
        outline.push_back(centre + heading(std::lerp(from_turns, to_turns, i / steps)) * radius);
    }
}

Outline leaf() {
    Outline outline;
    add_arc(outline, {0.85F, 0.85F}, 1.7F, 0.75F, 1);
    add_arc(outline, {-0.85F, -0.85F}, 1.7F, 0.25F, 0.5F);
    return outline;
}

Outline drop() {
    Outline outline{{0, -1.15F}};
    add_arc(outline, {0, 0.3F}, 0.75F, 0.16F, 0.84F);
    return outline;
}

Outline crescent() {
    Outline outline;
    add_arc(outline, {0.15F, 0}, 1, 0.375F, 1.125F);
    add_arc(outline, {0.65F, 0}, 0.737F, 1.045F, 0.455F);
    return outline;
}

Outline heart() {
    Outline outline{{0, 1}};
    add_arc(outline, {-0.5F, -0.35F}, 0.54F, 0.63F, 1.19F);
    add_arc(outline, {0.5F, -0.35F}, 0.54F, 0.81F, 1.37F);
    return outline;
}

Outline flower(int petals) {
    Outline outline;
    const float share = 1.0F / petals;
    for (int petal = 0; petal < petals; ++petal) {
        add_arc(outline, heading(petal * share) * 0.6F, 0.5F, petal * share - 0.36F, petal * share + 0.36F);
        outline.emplace_back(0, 0);
    }
    return outline;
}

Outline cross() {
    Outline outline;
    for (int arm = 0; arm < 4; ++arm) {
        const glm::vec2 out = heading(arm / 4.0F);
        const glm::vec2 across = heading((arm + 1) / 4.0F) * 0.34F;
        outline.insert(outline.end(), {out - across, out + across, out * 0.34F + across});
    }
    return outline;
}

Square first_of(const Board& board, SquareKind kind) {
    const auto found = std::ranges::find(board.squares, kind, &SquareInfo::kind);
    return found == board.squares.end() ? no_square : static_cast<Square>(found - board.squares.begin());
}

}  // namespace

Square card_destination(const Board& board, const Card& card) {
    switch (card.effect) {
        case Card::Effect::advance: return card.amount;
        case Card::Effect::next_railroad: return first_of(board, SquareKind::railroad);
        case Card::Effect::next_utility: return first_of(board, SquareKind::utility);
        case Card::Effect::go_to_jail: return jail_square;
        default: return no_square;
    }
}

const Outline& group_symbol(int group) {
    static const std::array<Outline, group_count> symbols{
        Outline{{-1, 0.1F}, {0, -0.8F}, {1, 0.1F}, {1, 0.85F}, {0, -0.05F}, {-1, 0.85F}},
        leaf(),
        heart(),
        drop(),
        cross(),
        flower(3),
        crescent(),
        Outline{{-1.05F, -0.65F},
                {-0.45F, 0},
                {0, -0.9F},
                {0.45F, 0},
                {1.05F, -0.65F},
                {0.8F, 0.75F},
                {-0.8F, 0.75F}},
        Outline{{-0.8F, -0.9F}, {0.8F, -0.9F}, {0.15F, 0}, {0.8F, 0.9F}, {-0.8F, 0.9F}, {-0.15F, 0}},
        Outline{
            {0.45F, -1.1F}, {0.15F, -0.2F}, {0.75F, -0.2F}, {-0.45F, 1.1F}, {-0.15F, 0.2F}, {-0.75F, 0.2F}}};
    return symbols.at(group);
}

const std::string& card_emblem(const Edition& edition, Deck deck, int card) {
    const Square square = card_destination(edition.board, edition.board.cards(deck).at(card));
    const bool has_own = square != no_square && !edition.theme.squares.at(square).art.empty();
    return has_own ? edition.theme.squares.at(square).art : edition.theme.deck(deck).art;
}

}  // namespace parlor::monopoly::art
