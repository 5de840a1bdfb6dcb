#include "support/catch.hpp"
#include "ui/interact.hpp"
#include "ui/test_surface.hpp"
#include "ui/text.hpp"

namespace parlor::ui {
namespace {

std::string test_clipboard;

/// A field that has been clicked, which selects all of its text.
struct EditedField : TestSurface {
    static constexpr float text_left = 10;

    explicit EditedField(std::string start = "Ann", std::size_t limit = 40)
        : name(std::move(start)), most_bytes(limit) {
        surface.set_clipboard(
            {[] { return test_clipboard.c_str(); }, [](const char* text) { test_clipboard = text; }});
        send({});
        click(250);
    }

    void send(std::initializer_list<InputEvent> events) {
        for (const InputEvent& event : events) surface.queue(event);
        const auto draw = [&] { text_field(kit, "name", {0, 0, 300, 40}, name, most_bytes); };
        while (surface.has_input()) frame(draw);
        frame(draw);
    }
    void click(float x, float y = 20) {
        send({PointerMoved{{x, y}}, ButtonChanged{Button::left, true}, ButtonChanged{Button::left, false}});
    }
    void press(Key key) { send({KeyChanged{key, true}, KeyChanged{key, false}}); }
    void press(Key modifier, Key key) {
        send({KeyChanged{modifier, true}, KeyChanged{key, true}, KeyChanged{key, false},
              KeyChanged{modifier, false}});
    }
    void type(std::u32string_view letters) {
        for (const char32_t letter : letters) surface.queue(Typed{letter});
        send({});
    }
    void paste(std::string text) {
        test_clipboard = std::move(text);
        press(Key::control, Key::v);
    }
    float after(std::string_view text) const {
        return text_left + text_width(kit, verbatim(text), Font::strong);
    }

    std::string name;
    std::size_t most_bytes;
};

TEST_CASE("a name in any script can be typed or pasted") {
    const auto [letters, name] =
        GENERATE(table<std::u32string, std::string>({{U"Café €6", "Café €6"},
                                                     {U"小明", "小明"},
                                                     {U"محمد", "محمد"},
                                                     {U"प्रिया", "प्रिया"},
                                                     {U"\U00020BB7田", "\U00020BB7田"}}));
    EditedField typed;
    typed.type(letters);
    CHECK(typed.name == name);
    EditedField pasted;
    pasted.paste(name);
    CHECK(pasted.name == name);
}

TEST_CASE("two spellings of a name become one") {
    EditedField field;
    field.type(U"Jose\u0301!");
    CHECK(field.name == "Jos\u00E9!");
    field.paste(" Jose\u0301");
    CHECK(field.name == "Jos\u00E9! Jos\u00E9");
}

TEST_CASE("line ends, icons, changes of direction and broken UTF-8 do not get into a name") {
    EditedField field;
    field.paste("A\tn\r\nn\uF00C\u202E\u202C\xFF");
    field.type(std::u32string{char32_t{0xD800}, char32_t{0x110000}, char32_t{0}});
    CHECK(field.name == "Ann\uFFFD");
}

TEST_CASE("the arrows, Backspace and Delete go by graphemes") {
    EditedField field("aq\u0301\U0001F1EB\U0001F1F7q\u0323z");
    field.press(Key::end);
    field.press(Key::left);
    field.press(Key::backspace);
    CHECK(field.name == "aq\u0301\U0001F1EB\U0001F1F7z");
    field.press(Key::home);
    field.press(Key::right);
    field.press(Key::erase);
    CHECK(field.name == "a\U0001F1EB\U0001F1F7z");
    field.press(Key::erase);
    CHECK(field.name == "az");
}

TEST_CASE("in a right-to-left name the arrows and clicks go the way that they look") {
    EditedField field("אבג");
    field.press(Key::home);
    field.press(Key::left);
    field.press(Key::backspace);
    CHECK(field.name == "בג");
    field.click(EditedField::text_left + 1);
    field.type(U"ד");
    CHECK(field.name == "בגד");
}

TEST_CASE("the byte limit never cuts a character") {
    EditedField field("", 8);
    field.type(U"小明小");
    CHECK(field.name == "小明");
    field.paste("aq\u0301");
    CHECK(field.name == "小明a");
    field.press(Key::control, Key::a);
    field.paste(std::string(1'000'000, 'x'));
    CHECK(field.name == "xxxxxxxx");
}

TEST_CASE("a click places the caret, a drag selects, and a double click takes a word") {
    EditedField field("Ann Lee");
    field.click(field.after("An") + 1);
    field.type(U"a");
    CHECK(field.name == "Anan Lee");

    field.send({PointerMoved{{field.after("A"), 20}}, ButtonChanged{Button::left, true},
                PointerMoved{{field.after("Anan"), 20}}});
    field.send({ButtonChanged{Button::left, false}});
    field.type(U"l");
    CHECK(field.name == "Al Lee");

    field.click(field.after("Al Le"));
    field.click(field.after("Al Le"));
    field.type(U"Wu");
    CHECK(field.name == "Al Wu");
}

TEST_CASE("text is selected, copied, cut and pasted, and each change can be undone") {
    EditedField field("Ann Lee");
    field.press(Key::end);
    field.press(Key::shift, Key::left);
    field.press(Key::control, Key::c);
    CHECK(test_clipboard == "e");
    field.press(Key::end);
    field.press(Key::control, Key::left);
    field.press(Key::shift, Key::end);
    field.press(Key::control, Key::x);
    CHECK(field.name == "Ann ");
    field.press(Key::home);
    field.press(Key::control, Key::v);
    CHECK(field.name == "LeeAnn ");
    field.press(Key::control, Key::z);
    field.press(Key::control, Key::z);
    CHECK(field.name == "Ann Lee");
    field.press(Key::control, Key::y);
    CHECK(field.name == "Ann ");
    field.press(Key::end);
    field.press(Key::control, Key::backspace);
    CHECK(field.name.empty());
}

TEST_CASE("Enter or a click elsewhere keeps an edit, and Escape gives it up") {
    EditedField field;
    field.type(U"Bo");
    std::string kept = "Bo";
    SECTION("Enter") {
        field.press(Key::enter);
    }
    SECTION("a click") {
        field.click(600, 300);
    }
    SECTION("Escape") {
        field.press(Key::escape);
        kept = "Ann";
    }
    field.type(U"x");
    CHECK(field.name == kept);
}

TEST_CASE("a long text scrolls to keep the caret in the field") {
    EditedField field(std::string(39, 'W'));
    field.press(Key::end);
    field.click(289);
    field.type(U"!");
    CHECK(field.name.ends_with("W!"));
}

}  // namespace
}  // namespace parlor::ui
