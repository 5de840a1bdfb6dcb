#include "render/assets.hpp"

#include "support/catch.hpp"

using namespace parlor::render;

TEST_CASE("a group's textures last until its last holder has gone and the frame is over") {
    Assets assets;
    auto one = assets.group("theme");
    auto other = assets.group("theme");
    const auto data = std::make_shared<Image>();
    const TextureId board = assets.texture(*one, "board", Texture::Use::scene, [data] { return *data; });
    CHECK(assets.texture(*other, "board", Texture::Use::scene, {}) == board);

    one.reset();
    assets.release_unheld();
    CHECK(assets.has(board));
    other.reset();
    CHECK(assets.has(board));
    assets.release_unheld();
    CHECK_FALSE(assets.has(board));
    CHECK(data.use_count() == 1);
    CHECK(assets.has(white_texture));
}

TEST_CASE("no id is used twice, however many textures come and go") {
    Assets assets;
    TextureId last = white_texture;
    int reused = 0;
    for (int count = 0; count < 70'000; ++count) {
        const TextureId id = assets.texture(*assets.group("save"), "picture", Texture::Use::overlay, {});
        reused += id <= last ? 1 : 0;
        last = id;
        assets.release_unheld();
    }
    CHECK(reused == 0);
    CHECK(assets.texture_count() == 1);
}

TEST_CASE("a group's meshes are built once, and are released with it") {
    Assets assets;
    const std::size_t before = assets.mesh_count();
    auto group = assets.group("map");
    const MeshId beach = assets.mesh(*group, "beach", [] { return Mesh{}; });
    CHECK(assets.mesh(*assets.group("map"), "beach", {}) == beach);
    assets.release_unheld();
    CHECK(assets.has(beach));

    group.reset();
    assets.release_unheld();
    CHECK(assets.mesh_count() == before);
    CHECK(assets.mesh(*assets.group("map"), "beach", [] { return Mesh{}; }) != beach);
}
