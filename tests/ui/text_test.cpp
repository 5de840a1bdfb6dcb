#include "ui/text.hpp"

#include "support/catch.hpp"
#include "ui/internal/text_cache.hpp"
#include "ui/test_surface.hpp"
#include "ui/widgets.hpp"

namespace parlor::ui {
namespace {

struct TextSurface : TestSurface {
    TextSurface() {
        frame([] {});
    }

    Label label_of(const std::function<void()>& draw) {
        frame(draw);
        return drawn(kit).labels.at(0);
    }

    const Message words = verbatim("Offer a trade to the harbor master");
};

TEST_CASE_METHOD(TextSurface, "a line shrinks to three quarters before it is shortened") {
    const float whole = text_width(kit, words, Font::body);
    const auto in_room = [&](float share) {
        return label_of([&] { text(kit, {0, 0, share * whole, 30}, words); });
    };
    CHECK(in_room(1).rect.width == Approx(whole));
    CHECK(in_room(0.76F).rect.width == Approx(0.75F * whole));
    CHECK_FALSE(in_room(0.76F).shortened);
    CHECK(in_room(0.7F).shortened);
    CHECK(in_room(0.7F).rect.width <= 0.7F * whole + 1);
}

TEST_CASE_METHOD(TextSurface, "a paragraph shrinks to its height before it is shortened") {
    const Message page = sentences({words, words, words, words, words});
    const float whole = paragraph_height(kit, page, 200, Font::body);
    for (const float share : {1.0F, 0.7F, 0.3F}) {
        const Label label = label_of([&] { paragraph(kit, {0, 0, 200, share * whole}, page); });
        CHECK(label.shortened == (share < 0.5F));
        CHECK(label.rect.bottom() <= share * whole + 1);
        CHECK(label.rect.bottom() > 0.7F * share * whole);
    }
}

TEST_CASE_METHOD(TextSurface, "a button's label takes two lines only where the button is tall enough") {
    const float width = 0.65F * text_width(kit, words, Font::label);
    const Label tall = label_of([&] { button(kit, "id", {0, 0, width, button_height}, words); });
    CHECK_FALSE(tall.shortened);
    CHECK(tall.rect.height > 20);
    CHECK(tall.rect.bottom() < button_height);
    CHECK(label_of([&] { button(kit, "id", {0, 0, width, 24}, words); }).shortened);
}

TEST_CASE_METHOD(TextSurface, "a fitted name keeps its size and loses its end") {
    const Message name =
        verbatim(GENERATE("Wilhelmina Wolkenstein", "小明小明小明小明小明", "عبد الرحمن بن محمد"));
    CHECK(fitted(kit, name, 500, Font::body) == name);
    const Message cut = fitted(kit, name, 70, Font::body);
    CHECK(say(kit, cut).ends_with("…"));
    CHECK(text_width(kit, cut, Font::body) == Approx(60).margin(11));
    CHECK(paragraph_height(kit, in_two_lines(kit, sentences({name, name}), 70, Font::body), 70, Font::body) ==
          2 * paragraph_height(kit, cut, 500, Font::body));
}

TEST_CASE_METHOD(TextSurface, "text can be drawn if any font has its letters") {
    for (const std::string_view name : {"Jose\u0301", "Café €6", "小明", "محمد", "שרה", "\U00010300"})
        CHECK(can_draw(kit, name));
    CHECK_FALSE(can_draw(kit, "Ann \U0003FFFD"));
}

TEST_CASE("an amount is shown as money only if that can be typed back") {
    struct MoneyAs final : Catalog {
        std::string_view find(const MessageKey& key) const override {
            return key.context == "money" ? pattern : "";
        }
        std::string_view pattern;
    } catalog;
    const auto [pattern, shown] = GENERATE(
        table<std::string_view, std::string>({{"{digits} $", "1,200 $"}, {"{digits} Taler", "1200"}}));
    catalog.pattern = pattern;
    render::Assets assets;
    Surface surface(assets, catalog);
    render::Overlay overlay;
    int amount = 1200;
    surface.begin_frame({1280, 720}, 0.01F);
    amount_field(surface.kit(), "amount", {0, 0, 400, 40}, amount, {0, 5000});
    surface.end_frame(overlay);
    CHECK(drawn(surface.kit()).widgets.back().text == shown);
}

TEST_CASE("the cache of shaped text is bounded, and keeps what is on the screen") {
    TextCache cache;
    const render::ShapedText* const kept = &cache.shape("kept", {});
    for (std::size_t count = 0; count < 2 * TextCache::capacity; ++count) {
        cache.begin_frame();
        cache.shape(std::to_string(count), {});
        REQUIRE(&cache.shape("kept", {}) == kept);
    }
    CHECK(cache.size() <= TextCache::capacity + 1);
}

}  // namespace
}  // namespace parlor::ui
