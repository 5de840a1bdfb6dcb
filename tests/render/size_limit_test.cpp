#include "render/size_limit.hpp"

#include "support/catch.hpp"

using namespace parlor::render;

TEST_CASE("only the side that is too long is halved, by averaging") {
    const Image column{1, 3, {0, 10, 20, 255, 100, 30, 40, 255, 7, 7, 7, 7}};
    CHECK(fitted(column, 3).pixels == column.pixels);
    const Image half = fitted(column, 2);
    CHECK((half.width == 1 && half.height == 2));
    CHECK(half.pixels == std::vector<std::uint8_t>{50, 20, 30, 255, 7, 7, 7, 7});
    CHECK(fitted({3, 1, column.pixels}, 2).pixels == half.pixels);
    CHECK(fitted(column, 1).pixels.size() == 4);
}

TEST_CASE("the picture of any window fits the limit, and a window that fits is drawn as it is") {
    constexpr int limit = 2048;
    int too_large = 0;
    for (int width = 1; width < 8000; width += 37) {
        for (int height = 1; height < 5000; height += 41) {
            const glm::ivec2 size = drawn_size({width, height}, limit);
            too_large += size.x > limit || size.y > limit ? 1 : 0;
        }
    }
    CHECK(too_large == 0);
    CHECK(drawn_size({1920, 1080}, limit) == glm::ivec2{1920, 1080});
    CHECK(drawn_size({3840, 2160}, limit).x > 1900);
}
