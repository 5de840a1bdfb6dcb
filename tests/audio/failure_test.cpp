#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "audio/fixtures.hpp"
#include "audio/mixer.hpp"
#include "core/files.hpp"
#include "parlor/core/error.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::audio;
namespace fs = std::filesystem;

namespace {

// OpenAL reads this once, on first use. A driver that cannot open makes any machine one with no
// sound card: the file writer has no file to write to. Loopback needs no driver.
const int no_sound_card = setenv("ALSOFT_DRIVERS", "wave", 1);

void check_refused(const ToneAssets& assets, const fs::path& culprit) {
    for (const Output output : {Output::loopback, Output::none}) {
        CHECK_THROWS_AS(Mixer(output, assets.path()), Error);
        CHECK_THROWS_WITH(Mixer(output, assets.path()), mentions(culprit.string()) && !mentions("\n"));
    }
}

}  // namespace

TEST_CASE("with no device the mixer knows its cues, plays nothing and prints nothing") {
    REQUIRE(no_sound_card == 0);
    const ToneAssets assets;
    const fs::path log = assets / "stderr.txt";
    const int original = dup(STDERR_FILENO);
    const int capture = creat(log.c_str(), 0600);
    dup2(capture, STDERR_FILENO);
    Mixer mixer(GENERATE(Output::device, Output::none), assets.path());
    mixer.set_volumes({.cues = 1, .music = 1});
    mixer.start_music();
    mixer.play("beep");
    mixer.update();
    std::fputs("stderr still works", stderr);
    dup2(original, STDERR_FILENO);
    close(original);
    close(capture);

    CHECK(read_file(log) == "stderr still works");
    CHECK_FALSE(mixer.audible());
    CHECK(mixer.has_cue("beep"));
    CHECK(mixer.mix(1).empty());
}

TEST_CASE("an unknown cue is an error that names it, audible or not") {
    const ToneAssets assets;
    Mixer mixer(GENERATE(Output::loopback, Output::none), assets.path());
    CHECK_FALSE(mixer.has_cue("kazoo"));
    CHECK_THROWS_AS(mixer.play("kazoo"), Error);
    CHECK_THROWS_WITH(mixer.play("kazoo"), mentions("kazoo"));
}

TEST_CASE("a missing or empty folder is an error that names it") {
    const ToneAssets assets;
    const fs::path folder = assets / GENERATE("sounds", "music");
    fs::remove_all(folder);
    check_refused(assets, folder);
    fs::create_directory(folder);
    write_file(folder / "notes.txt", "not a sound");
    check_refused(assets, folder);
}

TEST_CASE("a missing ambience is an error that names it") {
    const ToneAssets assets;
    fs::remove(assets / "ambience/shore.ogg");
    check_refused(assets, assets / "ambience/shore.ogg");
}

TEST_CASE("a bad file is an error that names it") {
    const ToneAssets assets;
    const int channels = GENERATE(1, 2);
    const fs::path file = assets / (channels == 1 ? "sounds/bad_1.ogg" : "music/bad.ogg");
    SECTION("no bytes") {
        write_file(file, "");
    }
    SECTION("not a sound") {
        write_file(file, "This is a shopping list.");
    }
    SECTION("a folder") {
        fs::create_directory(file);
    }
    SECTION("no frames") {
        write_tone(file, {.seconds = 0, .channels = channels});
    }
    SECTION("the wrong channels") {
        write_tone(file, {.channels = 3 - channels});
    }
    SECTION("the wrong rate") {
        write_tone(file, {.channels = channels, .rate = 22'050});
    }
    SECTION("cut short") {
        write_tone(file, {.channels = channels});
        fs::resize_file(file, fs::file_size(file) - 100);
    }
    check_refused(assets, file);
}

TEST_CASE("a piece that goes bad in mid-game is passed over") {
    const ToneAssets assets;
    Mixer mixer(Output::loopback, assets.path());
    write_file(assets / "music/a.ogg", "no longer a sound");
    mixer.start_music();
    const std::vector<float> samples = mixer.mix(3);
    CHECK(frequency(excerpt(samples, 0.3, 0.3)) == Approx(second_piece_hertz).margin(5));
    CHECK(frequency(excerpt(samples, 1.05, 0.3)) == Approx(second_piece_hertz).margin(5));
}

TEST_CASE("a piece that is cut short while it plays gives way to the next") {
    const ToneAssets assets;
    fs::copy_file(resource_path("assets/music/lamplight.ogg"), assets / "music/a.ogg",
                  fs::copy_options::overwrite_existing);
    write_tone(assets / "music/b.ogg", {.hertz = second_piece_hertz, .seconds = 10});
    Mixer mixer(Output::loopback, assets.path());
    mixer.start_music();
    fs::resize_file(assets / "music/a.ogg", 0);
    CHECK(frequency(excerpt(mixer.mix(8), 7, 1)) == Approx(second_piece_hertz).margin(5));
}

TEST_CASE("losing every file in mid-game brings silence, not an error") {
    const ToneAssets assets;
    write_tone(assets / "ambience/shore.ogg", {});
    Mixer mixer(Output::loopback, assets.path());
    mixer.start_music();
    fs::remove_all(assets.path());
    mixer.mix(4);
    mixer.play("beep");
    CHECK(peak(mixer.mix(1)) == 0);
}
